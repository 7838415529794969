/** The kept tables at which this browser has a place. */
import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import { listOf, placeAt, Store } from "../../base/storage";
import type { TableView } from "../../protocol";

const tables = listOf(v.object({ code: v.string(), title: v.string() }));
const store = new Store("tables", v.object({ tables }), { tables: [] }, "cabo-tables/1");

/** The last visited first. */
export const keptTables = () => store.read().tables.filter(({ code }) => placeAt(code));

/** Puts a table first in the list, or with no title takes it off. */
export function listTable(code: string, title: string | null): void {
  const others = keptTables().filter((each) => each.code !== code);
  store.write({ tables: title ? [{ code, title }, ...others] : others });
}

export function useKeptTable({ code, title }: TableView): void {
  useLayoutEffect(() => listTable(code, title), [title]);
}
