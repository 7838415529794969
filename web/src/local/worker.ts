/** A Web Worker with Python in it. cabo/local/worker.py has what it can be asked. */
import { expose } from "comlink";
import { loadPyodide } from "pyodide";

export interface Sources {
  runtime: string;
  stdlib: string;
  cabo: string;
  lock: string;
}

const START = `
from cabo.words.rendering import do_without_english
from cabo.local.worker import Worker
do_without_english()
Worker().call
`;

let call: (name: string, args: string, file?: Uint8Array) => [number, string];

const python = {
  async start({ runtime, stdlib, cabo, lock }: Sources): Promise<void> {
    const zip = fetch(cabo).then((response) => response.arrayBuffer());
    const pyodide = await loadPyodide({
      indexURL: runtime,
      stdLibURL: stdlib,
      lockFileContents: lock,
    });
    pyodide.unpackArchive(await zip, "zip");
    const method = pyodide.runPython(START);
    call = (name, args, file) => {
      const answer = method(name, args, file);
      const [status, body] = answer;
      answer.destroy();
      return [status, body];
    };
  },
  call: (...request: Parameters<typeof call>) => call(...request),
};

export type Python = typeof python;
expose(python);
