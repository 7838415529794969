/** The workers. The host, the experts and the coach each have one, so none waits for another. */
import build from "virtual:site";
import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { msg } from "../../base/words";
import { ApiError } from "../backend/errors";
import { database } from "./database";
import { install, siteUrl } from "./install";
import { canRunPython } from "./support";
import type { Python } from "./worker";

let installed: Promise<void> | undefined;

async function startPython(): Promise<Remote<Python>> {
  installed ??= install().catch((error) => {
    installed = undefined;
    throw error;
  });
  await installed;
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const python = wrap<Python>(worker);
  const [runtime, stdlib, cabo] = [
    siteUrl(build.runtime),
    siteUrl(build.stdlib),
    siteUrl(build.cabo),
  ];
  await new Promise((resolve, reject) => {
    worker.onerror = reject;
    python
      .start({ runtime, stdlib, cabo, lock: build.lock }, navigator.maxTouchPoints)
      .then(resolve, reject);
  }).catch((error) => {
    worker.terminate();
    throw error;
  });
  return python;
}

class PythonWorker {
  readonly state = signal<"loading" | "ready" | "failed" | "unsupported">("loading");
  private python: Promise<Remote<Python>> | undefined;

  constructor(private readonly setUp?: (python: Remote<Python>) => Promise<void>) {}

  /** After a failure it tries afresh, since the network may be back. */
  start(): Promise<Remote<Python>> {
    if (this.python) return this.python;
    if (!canRunPython()) {
      this.state.value = "unsupported";
      return Promise.reject(new ApiError(msg("local-too-old")));
    }
    this.state.value = "loading";
    this.python = startPython().then(
      async (python) => {
        await this.setUp?.(python);
        this.state.value = "ready";
        return python;
      },
      (error) => {
        console.warn(error);
        this.python = undefined;
        this.state.value = "failed";
        throw new ApiError(msg("local-not-loaded"), 503);
      },
    );
    return this.python;
  }

  /** Rejects with an `ApiError`. */
  async call<T>(action: (python: Remote<Python>) => Promise<T>): Promise<T> {
    return action(await this.start()).catch((error) => {
      console.error(error);
      throw new ApiError(msg("local-failed"), 500);
    });
  }
}

/** This one starts only once it is wanted. */
export const coachWorker = new PythonWorker();

const think = (task: string) => coachWorker.call((python) => python.runTask(task));

export const hostWorker = new PythonWorker((python) =>
  python.host(proxy(database), proxy(think), siteUrl("./")),
);

let connections = 0;
/** The number by which the worker knows a connection. It is never 0. */
export const newConnectionId = () => ++connections;

/** Starts loading Python, and again whenever the network comes back. */
export function loadPython(): void {
  // `state` tells of a failure.
  const load = () => hostWorker.start().catch(() => {});
  addEventListener("online", load);
  load();
}
