/** A Web Worker with Python in it. It is the host, or the host's thinker. See cabo/browser/. */
import { expose } from "comlink";
import type { PyodideInterface } from "pyodide";

export interface Sources {
  runtime: string;
  stdlib: string;
  cabo: string;
  lock: string;
}

/** A function of the page's that Python awaits. */
export type Port<Texts extends string[]> = (...texts: Texts) => Promise<string>;
/** Is given each message as JSON, and then perhaps a close code. */
export type Deliver = (message: string | number) => void;

export interface Answer {
  status: number;
  text: string;
  isFile: boolean;
}

interface Connection {
  time(trips: number[]): void;
  receive(message: string): Promise<void>;
  end(): void;
  destroy(): void;
}

let pyodide: PyodideInterface;
let host: {
  ask(...request: unknown[]): Promise<Iterable<unknown> & { destroy(): void }>;
  connect(code: string, deliver: Deliver, guest: boolean): Connection;
  wait_for_guests(code: string, slept: boolean): void;
};
const connections = new Map<number, Connection>();

// Python would look for attributes on a Comlink proxy, which seems to have every one.
const plain =
  <A extends unknown[], R>(remote: (...args: A) => R) =>
  (...args: A) =>
    remote(...args);

const python = {
  async start({ runtime, stdlib, cabo, lock }: Sources, touchPoints: number): Promise<void> {
    // On iOS 18, wasm-gc crashes the tab. Pyodide avoids it, but tells an iPad from a Mac by this
    // property, which a worker lacks. It looks as soon as it is imported.
    Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
    const zip = fetch(cabo).then((response) => response.arrayBuffer());
    const { loadPyodide } = await import("pyodide");
    pyodide = await loadPyodide({ indexURL: runtime, stdLibURL: stdlib, lockFileContents: lock });
    pyodide.unpackArchive(await zip, "zip");
    pyodide.runPython(`
from cabo.words.rendering import do_without_english
from cabo.browser.adapter import BrowserHost
from cabo.browser.thinker import run_task
do_without_english()`);
  },

  runTask: (task: string): string => pyodide.globals.get("run_task")(task),

  host(database: Port<[string, string]>, think: Port<[string]>, page: string): void {
    host = pyodide.globals.get("BrowserHost")(plain(database), plain(think), page);
  },

  /** `guestAt` is the table of a guest who asks. */
  async ask(target: string, body: Uint8Array | undefined, token: string, guestAt?: string) {
    const answer = await host.ask(target, body && pyodide.toPy(body), token, guestAt);
    const [status, text, isFile] = answer;
    answer.destroy();
    return { status, text, isFile } as Answer;
  },

  /** Only a guest's connection has round trips. */
  connect(id: number, code: string, deliver: Deliver, trips?: number[]): void {
    connections.set(id, host.connect(code, plain(deliver), !!trips));
    if (trips) python.time(id, trips);
  },

  time: (id: number, trips: number[]): void => connections.get(id)?.time(trips),

  waitForGuests: (code: string, slept: boolean): void => host.wait_for_guests(code, slept),

  receive: async (id: number, message: string) => connections.get(id)?.receive(message),

  end(id: number): void {
    connections.get(id)?.end();
    connections.get(id)?.destroy();
    connections.delete(id);
  },
};

export type Python = typeof python;
expose(python);
