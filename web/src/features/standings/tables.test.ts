import { expect, test } from "vitest";
import stored from "../../../../tests/fixtures/tables-1.json";
import { stubStorage } from "../../base/storage/testing";
import { keptTables } from "./tables";

test("a list of format 1 gives the tables at which the browser still has a place", () => {
  stubStorage({ "cabo/1/tables": stored, "cabo/1/table/BCDFGH": { token: "a" } });
  expect(keptTables()).toEqual([{ code: "BCDFGH", title: "Thursdays" }]);
});
