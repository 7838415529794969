/** Answers what the page would ask of a server. */
import build from "virtual:site";
import { ApiError } from "../net/problems";
import { MAX_RECORD_BYTES, type Opened } from "../protocol";
import { msg } from "../words";
import { append, find, read } from "./logbook";
import { table, thinker } from "./python";

async function bytesOf(body: object = {}): Promise<Uint8Array> {
  const file = body instanceof Blob ? body : new Blob([JSON.stringify(body)]);
  if (file.size > MAX_RECORD_BYTES)
    throw new ApiError(msg("server-too-large", { size: MAX_RECORD_BYTES / 1024 }), 413);
  return new Uint8Array(await file.arrayBuffer());
}

async function newTable(request?: object) {
  const { code, token, first } = await table.call<Opened>("open", [request]);
  await append(code, [first]);
  return { code, token };
}

async function finishedRound(mark: string) {
  const deal = await find(mark);
  const first = deal && (await table.call<number | null>("match_opened_at", [deal.body]));
  const log = deal && first ? await read(deal.code, first) : [];
  const next = log.findIndex((entry) => entry.mark && entry.seq > (deal?.seq ?? 0));
  const record = first && (await table.call("record", [next < 0 ? log : log.slice(0, next), mark]));
  if (!record) throw new ApiError(msg("local-no-round"), 404);
  return { record, keep_days: 0 };
}

export async function ask(path: string, body?: object): Promise<unknown> {
  const { pathname, searchParams: query } = new URL(path, location.origin);
  const [, route, name = "", action] = pathname.split("/");
  if (route === "site") return JSON.parse(build.site);
  if (route === "rules") return table.call("rules", [body]);
  if (route === "tables" && !name) return newTable(body);
  if (route === "rounds") return finishedRound(name);
  if (route === "replay") return table.call("replay", [query.get("round")], await bytesOf(body));
  if (route === "review")
    return thinker.call("review", [Number(query.get("have"))], await bytesOf(body));
  if (route === "links")
    return body ? table.call("to_link", [], await bytesOf(body)) : table.call("from_link", [name]);
  if (action === "hint")
    return thinker.call("advise", [await table.call("dilemma", [Object(body).token])]);
  throw new ApiError(msg("local-no-table"), 404);
}
