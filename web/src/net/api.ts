import type { Message, NewTable, Options, Problem, Site, Ticket } from "../protocol";
import { go } from "../router";
import { keepPlace, prefs } from "../storage";
import { t, told } from "../words";

/** Its message is fit to show. It has no status if the server wasn't reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status?: number,
    readonly says?: Message | null,
  ) {
    super(message);
  }
}

function unreachable(): never {
  throw new ApiError(t("common-unreachable"));
}

/** GETs, or with a body POSTs. Rejects with an `ApiError`. `token` is a member's. */
export async function answerTo(path: string, body?: object, token?: string): Promise<Response> {
  const headers = new Headers(body && { "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const post = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, { headers, ...post }).catch(unreachable);
  if (response.ok) return response;
  const { says, message }: Problem = await response.json().catch(unreachable);
  throw new ApiError(told(says, message), response.status, says);
}

export const api = async <T>(...request: Parameters<typeof answerTo>): Promise<T> =>
  (await answerTo(...request)).json().catch(unreachable);

let site: Promise<Site> | undefined;

export function getSite(): Promise<Site> {
  site ??= api<Site>("site").catch((error: ApiError) => {
    site = undefined;
    throw error;
  });
  return site;
}

/** The server fills in the options that are left out. */
type Wanted = Omit<NewTable, "options"> & { options?: Partial<Options> };

interface Opening {
  replace?: boolean;
  /** Is given the table's code first. */
  noted?: (code: string) => void;
}

/** Makes a table and goes to it. */
export async function openTable(table: Wanted, { replace = true, noted }: Opening = {}) {
  const { code, token } = await api<Ticket>("tables", { ...prefs.likeness.value, ...table });
  keepPlace(code, { token });
  noted?.(code);
  go(`/t/${code}`, { replace });
}
