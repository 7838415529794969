/** The two workers. The table has its own, so that a snap never waits for anybody's thinking. */
import build from "virtual:site";
import { signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import { ApiError, problemIn } from "../net/problems";
import { msg } from "../words";
import { install, within } from "./install";
import { canRunPython } from "./support";
import type { Python } from "./worker";

let installed: Promise<void> | undefined;

async function start(): Promise<Remote<Python>> {
  installed ??= install().catch((error) => {
    installed = undefined;
    throw error;
  });
  await installed;
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const python = wrap<Python>(worker);
  const [runtime, stdlib, cabo] = [within(build.runtime), within(build.stdlib), within(build.cabo)];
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

class Helper {
  readonly state = signal<"loading" | "ready" | "failed" | "unsupported">("loading");
  private python: Promise<Remote<Python>> | undefined;

  /** After a failure it tries afresh, since the network may be back. */
  wake(): Promise<Remote<Python>> {
    if (this.python) return this.python;
    if (!canRunPython()) {
      this.state.value = "unsupported";
      return Promise.reject(new ApiError(msg("local-too-old")));
    }
    this.state.value = "loading";
    this.python = start().then(
      (python) => {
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

  /** Calls a method of cabo/local/worker.py. Rejects with an `ApiError`. */
  async call<T>(name: string, args: unknown[], file?: Uint8Array): Promise<T> {
    const python = await this.wake();
    const [status, body] = await python.call(name, JSON.stringify(args), file).catch((error) => {
      console.error(error);
      throw new ApiError(msg("local-failed"), 500);
    });
    if (status !== 200) throw problemIn(JSON.parse(body), status);
    return JSON.parse(body);
  }
}

export const table = new Helper();
/** It starts only once it is wanted: for an expert, a hint or a review. */
export const thinker = new Helper();

export function begin(): void {
  // `state` tells of a failure.
  const load = () => table.wake().catch(() => {});
  addEventListener("online", load);
  load();
}
