import type { NewTable, Problem, Site, Ticket } from "../protocol";
import { go } from "../router";
import { keepPlace } from "../storage";
import { words } from "../words";

/** GETs, or with a body POSTs. Rejects with an Error whose message is fit to show. */
export async function api<T>(path: string, body?: object): Promise<T> {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api/${path}`, post);
    answer = await response.json();
  } catch {
    throw new Error(words.common.unreachable);
  }
  if (!response.ok)
    throw Object.assign(new Error((answer as Problem).message), { status: response.status });
  return answer as T;
}

let site: Site | undefined;

export async function getSite(): Promise<Site> {
  site ??= await api<Site>("site");
  return site;
}

/** Makes a table and goes to it. */
export async function openTable(table: NewTable, { replace = true } = {}): Promise<void> {
  const { code, token } = await api<Ticket>("tables", table);
  keepPlace(code, { token });
  go(`/t/${code}`, { replace });
}
