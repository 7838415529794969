/** The kept tables at which this browser has a place. */
import { useLayoutEffect } from "preact/hooks";
import { keep, placeAt, recall } from "../../base/storage/store";
import type { TableView } from "../../protocol";

const KEY = "tables";
const FORMAT = "cabo-tables/1";

interface KeptTable {
  code: string;
  title: string;
}

type Stored = { format: string; tables: KeptTable[] } | undefined;

/** The last visited first. */
export function keptTables(): KeptTable[] {
  const stored = recall<Stored>(KEY);
  return stored?.format === FORMAT ? stored.tables.filter(({ code }) => placeAt(code)) : [];
}

/** Puts a table first in the list, or with no title takes it off. */
export function listTable(code: string, title: string | null): void {
  if ((recall<Stored>(KEY)?.format ?? FORMAT) !== FORMAT) return;
  const others = keptTables().filter((each) => each.code !== code);
  keep(KEY, { format: FORMAT, tables: title ? [{ code, title }, ...others] : others });
}

export function useKeptTable({ code, title }: TableView): void {
  useLayoutEffect(() => listTable(code, title), [title]);
}
