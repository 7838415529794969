import { expect, test, vi } from "vitest";
import stored from "../../../../tests/fixtures/tables-1.json";
import { keptTables } from "./tables";

test("a list of format 1 gives the tables at which the browser still has a place", () => {
  const items: Record<string, unknown> = {
    "cabo/1/tables": stored,
    "cabo/1/table/BCDFGH": { token: "a" },
  };
  vi.stubGlobal("localStorage", { getItem: (key: string) => JSON.stringify(items[key]) });
  expect(keptTables()).toEqual([{ code: "BCDFGH", title: "Thursdays" }]);
});
