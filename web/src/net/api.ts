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

/** GETs, or with a body POSTs. Rejects with an `ApiError`. */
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
    throw new ApiError(t("common-unreachable"));
  }
  if (response.ok) return answer as T;
  const { says, message } = answer as Problem;
  throw new ApiError(told(says, message), response.status, says);
}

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

/** Makes a table and goes to it. */
export async function openTable(table: Wanted, { replace = true } = {}): Promise<void> {
  const { code, token } = await api<Ticket>("tables", { ...prefs.likeness.value, ...table });
  keepPlace(code, { token });
  go(`/t/${code}`, { replace });
}
