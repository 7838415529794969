import { expect, test } from "vitest";
import type { Power } from "../../protocol";
import { asInForm, GROUPS, POWERS } from "./groups";
import { choiceName, powerName, type Setting, settingName } from "./labels";
import { presets, words } from "./testing";

const fields = Object.values(GROUPS).flatMap((group) => Object.entries<unknown[]>(group));

test("the form has each of the server's settings once", () => {
  const listed = [...fields.map(([setting]) => setting), "base", "values", "powers"];
  expect(listed.sort()).toEqual(Object.keys(presets.classic).sort());
});

test.each(fields)("%s has a label, and offers each of its words by name", (setting, choices) => {
  expect(settingName(setting as Setting)).not.toContain("rules-");
  // There is no limit while Rounds has a number, which is where the form offers that.
  const offered = setting === "points_limit" ? [...choices, "none"] : choices;
  const named = offered.filter((choice) => typeof choice === "string");
  expect(named.sort()).toEqual(words[setting]?.toSorted());
  for (const word of named) expect(choiceName(setting as Setting, word)).not.toContain("rules-");
});

test("every power is offered, each under a name of its own", () => {
  expect(POWERS.toSorted()).toEqual(words.powers?.toSorted());
  expect(new Set(POWERS.map((power: Power) => powerName(power))).size).toBe(POWERS.length);
});

test("changes are listed with what people argue about first, and the cards last", () => {
  const changed = ["powers.7", "values.ace", "kamikaze", "jokers", "hand_size"];
  expect(changed.toSorted(asInForm)).toEqual(changed.toReversed());
});
