import { batch, signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { ExpiringList } from "../../base/expiring";
import { prefs } from "../../base/storage/prefs";
import type { Command } from "../../net/backend/types";
import type { Options, Rules, TableView } from "../../protocol";
import type { Session } from "../../table/session";
import { draftOf } from "./draft";
import { chosenChanges, edit, type Value, valueIn } from "./editing";
import { rulesEditor } from "./editor";
import { changeOptions } from "./options";
import { form, presets } from "./testing";

vi.hoisted(() => vi.stubGlobal("addEventListener", () => {}));

/** A host's lobby, whose server answers one command at a time, when the test says. */
function lobby(rules = presets.classic) {
  const now = signal({ table: { rules, options: {} as Options }, pace: { prompt: 1 } });
  const unanswered = signal(new Map<number, Command>());
  const problems = new ExpiringList<string>(6000);
  const sent: Command[] = [];
  const send = (command: Command) => {
    problems.clear();
    unanswered.value = new Map(unanswered.value).set(sent.push(command), command);
  };
  const session = { now, problems, send, connection: { unanswered } } as unknown as Session;
  const draft = draftOf(session);
  const change = (setting: string, value: Value) =>
    draft.add({
      setting,
      apply: (rules, suspended) => edit(form, suspended, rules, setting, value),
    });
  async function answer(refusal?: string) {
    const [[, command], ...rest] = [...unanswered.value] as [[number, Command]];
    batch(() => {
      unanswered.value = new Map(rest);
      if (refusal) problems.add(refusal);
    });
    if (!refusal && command.type === "set_rules") {
      const rules = command.rules as unknown as Rules;
      const changed = chosenChanges(form, rules).map((name) => [name, valueIn(rules, name)]);
      const table = { ...now.value.table, rules, changes: Object.fromEntries(changed) };
      now.value = { ...now.value, table };
    }
    await new Promise((settled) => setTimeout(settled));
  }
  const confirmed = () => chosenChanges(form, now.value.table.rules);
  return {
    session,
    draft,
    change,
    answer,
    confirmed,
    sent,
    types: () => sent.map(({ type }) => type),
  };
}

test("changes show at once, and all arrive before the deal", async () => {
  const { draft, change, answer, confirmed, types } = lobby();
  change("jokers", 2);
  change("hand_size", 6);
  draft.start();
  expect(draft.rules).toMatchObject({ jokers: 2, hand_size: 6 });
  await answer();
  expect(types()).not.toContain("start");
  await answer();
  expect(confirmed()).toEqual(["jokers", "hand_size"]);
  expect(types()).toEqual(["set_rules", "set_rules", "start"]);
});

test("a refused change says why at its field, and those behind it go through", async () => {
  const { draft, change, answer, confirmed } = lobby();
  change("opening_looks", 5);
  change("jokers", 2);
  await answer("Deal more.");
  expect(draft.rules).toMatchObject({ opening_looks: 2, jokers: 2 });
  await answer();
  expect(confirmed()).toEqual(["jokers"]);
  expect(draft.refusal.value).toEqual({ setting: "opening_looks", text: "Deal more." });
  change("hand_size", 6);
  expect(draft.refusal.value).toBeUndefined();
});

test("a Start behind a refused change doesn't deal, but the next one does", async () => {
  const { draft, change, answer, types } = lobby();
  change("opening_looks", 5);
  draft.start();
  await answer("Deal more.");
  expect(types()).not.toContain("start");
  await draft.start();
  expect(types()).toContain("start");
});

test("another command's refusal isn't laid on the change behind it", async () => {
  const { session, draft, change, answer, confirmed } = lobby();
  session.send({ type: "say", text: "" });
  change("jokers", 2);
  await answer("Say something.");
  await answer();
  expect([draft.refusal.value, confirmed()]).toEqual([undefined, ["jokers"]]);
});

test("what was put aside for a hidden setting outlasts a refusal", async () => {
  const { draft, change, answer } = lobby({ ...presets.classic, penalty_cards: 3 });
  const refusals = [undefined, "No.", undefined];
  for (const snapping of ["off", "everyone", "first"]) change("snapping", snapping);
  for (const refusal of refusals) await answer(refusal);
  expect(draft.rules).toMatchObject({ snapping: "first", penalty_cards: 3 });
});

test("rules that are saved at once wait for every change, and leave out a refused one", async () => {
  const { session, answer } = lobby();
  const editor = rulesEditor(session, form);
  editor.change("jokers", 2);
  editor.change("opening_looks", 5);
  editor.change("kamikaze", true);
  const saving = editor.settled();
  expect(rulesEditor(session, form).pending).toBe(true);
  for (const refusal of [undefined, "Deal more.", undefined]) await answer(refusal);
  expect(await saving).toEqual({ base: "classic", jokers: 2, kamikaze: true });
  expect(rulesEditor(session, form).pending).toBe(false);
});

test.each([
  ["follow the host's changes to them", "dutch", { base: "dutch", jokers: 2 }],
  ["stay when the host changes a table that has others", "cambio", "cambio"],
])("the usual rules %s", async (_, usual, after) => {
  prefs.rules.value = usual;
  const { session, answer } = lobby(presets.dutch);
  rulesEditor(session, form).change("opening_looks", 5);
  await answer("Deal more.");
  expect(prefs.rules.value).toBe(usual);
  rulesEditor(session, form).change("jokers", 2);
  await answer();
  expect(prefs.rules.value).toEqual(after);
});

test("each change of options builds on those still unanswered", () => {
  const { session, sent } = lobby();
  const table = session.now.value?.table as TableView;
  changeOptions(session, table, { strict: true });
  changeOptions(session, table, { locked: true });
  expect(sent.at(-1)).toEqual({ type: "set_options", options: { strict: true, locked: true } });
});
