import { backend } from "#backend";
import { address, go } from "../base/router";
import { siteKey } from "../base/storage/key";
import { keepPlace, prefs } from "../base/storage/store";
import type { NewTable, Options, Site, Ticket } from "../protocol";
import type { ApiError } from "./backend/errors";

export const api = <T>(...request: Parameters<typeof backend.ask>) =>
  backend.ask(...request) as Promise<T>;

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
  /** The screen that asked, if it has had to wait since. */
  from?: URL;
}

let opening = false;

/** Makes a table and goes to it. */
export async function openTable(table: Wanted, how: Opening = {}) {
  const { replace = true, noted, from = address.peek() } = how;
  // A button that is tapped twice makes one table. An address is only ever opened once.
  if (opening && !replace) return;
  opening = true;
  const { code, token } = await api<Ticket>("tables", {
    ...prefs.appearance.value,
    key: siteKey(),
    ...table,
  }).finally(() => {
    opening = false;
  });
  // Somebody who tired of waiting has gone elsewhere, and isn't to be pulled back.
  if (address.peek().href !== from.href) return;
  keepPlace(code, { token });
  noted?.(code);
  go(`/t/${code}`, { replace });
}
