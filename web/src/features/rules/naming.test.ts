import { afterEach, expect, test, vi } from "vitest";
import released from "../../../../tests/fixtures/browser-rules-1.json";
import fixture from "../../../../tests/fixtures/saved-rules-1.json";
import { stubStorage } from "../../base/storage/testing";
import { chosenChanges, rulesOf, type Settings } from "./editing";
import { form } from "./testing";

const KEY = "cabo/1/saved-rules";

afterEach(() => vi.unstubAllGlobals());

/** A page that has just been opened, in a browser that holds `before`. */
async function opened(before: Record<string, unknown> = {}, { blocked = false } = {}) {
  const store = stubStorage(before);
  if (blocked) store.refused = "cabo/";
  vi.stubGlobal("document", { documentElement: { dataset: {} } });
  vi.stubGlobal("addEventListener", () => {});
  vi.resetModules();
  const { saved } = await import("./saved");
  const names = () => saved.value.map(({ name }) => name);
  const stored = () => JSON.parse(store.get(KEY) ?? "null");
  return { ...(await import("./naming")), saved, names, store, stored };
}

const changesIn = (settings: Settings) => {
  const rules = rulesOf(form, settings);
  return rules && [rules.base, ...chosenChanges(form, rules)];
};

test("the first format opens, and is what is written", async () => {
  const { saved } = await opened({ [KEY]: fixture });
  expect(saved.value.map(({ rules }) => changesIn(rules))).toEqual([
    ["dutch", "hand_size", "layout", "powers.queen"],
    ["tamalou"],
  ]);
  const { save, stored } = await opened();
  for (const { name, rules } of fixture.sets) expect(save(name, rules)).toBeUndefined();
  expect(stored()).toEqual(fixture);
});

test("the rules that the first release remembered still open, and can be given a name", async () => {
  const { save, saved, store } = await opened({ "cabo/1/rules": released });
  const { prefs } = await import("../../base/storage/prefs");
  expect(changesIn(prefs.rules.value)).toEqual(["cambio", "rounds", "values.ace"]);
  save("Ours", prefs.rules.value);
  expect(saved.value).toEqual([{ name: "Ours", rules: released }]);
  expect(store.get("cabo/1/rules")).toBe(JSON.stringify(released));
});

test("a name is tidied, and names one set however it is typed", async () => {
  const { save, saved } = await opened({ [KEY]: fixture });
  expect(save("  ", "classic")).toBe("unnamed");
  save(" friday   NIGHT ", "kaboo");
  expect(saved.value).toEqual([{ name: "friday NIGHT", rules: "kaboo" }, fixture.sets[1]]);
});

test("renaming never takes another set's name, and deleting takes only one", async () => {
  const { rename, forget, names, stored } = await opened({ [KEY]: fixture });
  expect(rename("Friday night", "chez mamie")).toBe("taken");
  expect(rename("Friday night", "")).toBe("unnamed");
  expect(rename("Friday night", "Friday Night")).toBeUndefined();
  expect(names()).toEqual(["Friday Night", "Chez Mamie"]);
  forget("Friday Night");
  expect(stored().sets).toEqual([fixture.sets[1]]);
});

test("what another tab has saved meanwhile is kept", async () => {
  const { save, names, store } = await opened();
  store.set(KEY, JSON.stringify(fixture));
  save("Ours", "classic");
  expect(names()).toEqual(["Friday night", "Chez Mamie", "Ours"]);
});

test("a newer format is left as it is", async () => {
  const newer = { format: "cabo-saved-rules/2", groups: [] };
  const { save, stored } = await opened({ [KEY]: newer });
  expect([save("Ours", "classic"), stored()]).toEqual(["newer", newer]);
});

test("a damaged entry doesn't hide the others", async () => {
  const sets = [null, { name: 3 }, ...fixture.sets];
  expect((await opened({ [KEY]: { ...fixture, sets } })).saved.value).toEqual(fixture.sets);
});

test("with storage blocked, it says so and remembers for as long as it can", async () => {
  const { save, names } = await opened({}, { blocked: true });
  expect([save("One", "dutch"), save("Two", "kaboo")]).toEqual(["blocked", "blocked"]);
  expect(names()).toEqual(["One", "Two"]);
});
