import * as v from "valibot";
import { beforeEach, expect, test, vi } from "vitest";
import { ownKey } from "./key";
import { preference } from "./prefs";
import { listOf, recordOf } from "./schemas";
import { Store } from "./store";
import { stubStorage } from "./testing";

const items = stubStorage();
const working = localStorage;

beforeEach(() => {
  items.clear();
  vi.stubGlobal("localStorage", working);
});

test.each(["", "{", "null", '"many"', "[3]"])("the damaged value %j reads as empty", (text) => {
  items.set("cabo/1/count", text);
  expect(new Store("count", v.number(), 7).read()).toBe(7);
});

test("a damaged item hides no other, and a field that isn't known is kept", () => {
  const item = v.object({ n: v.number() });
  const good = { n: 1, extra: true };
  items.set("cabo/1/both", JSON.stringify({ list: [null, good], byKey: { a: good, b: {} } }));
  const schema = v.object({ list: listOf(item), byKey: recordOf(item) });
  const both = new Store("both", schema, { list: [], byKey: {} }).read();
  expect(both).toEqual({ list: [good], byKey: { a: good } });
});

test("a value that can't be stored is remembered by `set`, and not by `write`", () => {
  const store = new Store("blocked", v.number(), 0);
  vi.stubGlobal("localStorage", undefined);
  expect([store.write(1), store.read(), store.set(2), store.read()]).toEqual([
    "blocked",
    0,
    "blocked",
    2,
  ]);
  vi.stubGlobal("localStorage", working);
  expect([store.set(3), store.isUnsaved, items.get("cabo/1/blocked")]).toEqual([
    undefined,
    false,
    "3",
  ]);
});

test("a player key in a newer format is never overwritten", () => {
  const newer = '{"format":"cabo-key/2","seed":"abc"}';
  items.set("cabo/1/key", newer);
  vi.stubGlobal("location", { origin: "https://cabo.test" });
  expect(ownKey()).toEqual(ownKey());
  expect(items.get("cabo/1/key")).toBe(newer);
});

test("a preference that can't be read stays stored until the player changes it", () => {
  items.set("cabo/1/theme", '"sepia"');
  const theme = preference("theme", v.picklist(["auto", "dark"]), "auto");
  expect([theme.value, items.get("cabo/1/theme")]).toEqual(["auto", '"sepia"']);
  theme.value = "dark";
  expect(items.get("cabo/1/theme")).toBe('"dark"');
});
