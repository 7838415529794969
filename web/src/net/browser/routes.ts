/** Asks the host in this browser what the page would ask of a server. */
import { msg } from "../../base/words";
import { MAX_RECORD_BYTES, type Problem } from "../../protocol";
import { ApiError, problemIn } from "../backend/errors";
import { coachWorker, hostWorker } from "../runtime/python";
import type { Answer } from "../runtime/worker";

/** Errors whose usual wording speaks of a server. */
const REWORDED: Record<string, string> = {
  no_table: "local-no-table",
  no_round: "local-no-round",
  unreadable: "local-unreadable",
  not_saved: "local-failed",
};

async function bytesOf(body: object): Promise<Uint8Array> {
  const file = body instanceof Blob ? body : new Blob([JSON.stringify(body)]);
  // One byte too many is enough for the host to refuse it.
  return new Uint8Array(await file.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer());
}

/** What a route's answer holds. Throws the `ApiError` of a refusal. */
export function unpack({ status, text, isFile }: Answer): unknown {
  if (status < 400) return isFile ? new Blob([text], { type: "text/csv" }) : JSON.parse(text);
  const problem: Problem = JSON.parse(text);
  const noCoach = problem.code === "failed" && coachWorker.state.value === "failed";
  const reworded = noCoach ? "local-not-loaded" : REWORDED[problem.code];
  throw reworded ? new ApiError(msg(reworded), status) : problemIn(problem, status);
}

export async function ask(path: string, body?: object, token = ""): Promise<unknown> {
  const bytes = body && (await bytesOf(body));
  return unpack(await hostWorker.call((host) => host.ask(path, bytes, token)));
}
