/** A Web Worker with Python in it. cabo/local/worker.py has what it can be asked. */
import { expose } from "comlink";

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
  async start({ runtime, stdlib, cabo, lock }: Sources, touchPoints: number): Promise<void> {
    // On iOS 18, wasm-gc crashes the tab. Pyodide avoids it, but tells an iPad from a Mac by this
    // property, which a worker lacks. It looks as soon as it is imported.
    Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
    const zip = fetch(cabo).then((response) => response.arrayBuffer());
    const { loadPyodide } = await import("pyodide");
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
