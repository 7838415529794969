import { describe, expect, test } from "vitest";
import type { Rules } from "../../protocol";
import {
  applies,
  cardsIn,
  differing,
  edit,
  offeredAs,
  pointsIn,
  rulesOf,
  type SuspendedValues,
  type Value,
} from "./editing";
import { form, presets } from "./testing";

const { classic, cambio, numbers, piggyback } = presets;

type Change = [setting: string, value: Value];

const after = (start: Rules, changes: Change[], suspended: SuspendedValues = new Map()) =>
  changes.reduce((rules, change) => edit(form, suspended, rules, ...change), start);

describe("a setting that others depend on", () => {
  const ours = after(cambio, [
    ["values.ace", 20],
    ["values.joker", -5],
    ["powers.2", "swap_any"],
    ["penalty_cards", 3],
    ["empty_hand", "end"],
    ["rounds", "none"],
    ["points_limit", 50],
    ["exact_limit_reset", true],
  ]);
  const trips: [setting: string, away: Value, back: Value][] = [
    ["pack", "numbered", "standard"],
    ["rounds", 3, "none"],
    ["snapping", "off", "first"],
    ["jokers", 0, 2],
  ];

  test.each(trips)("%s to %s and back restores them", (setting, away, back) => {
    const suspended = new Map();
    const there = after(ours, [[setting, away]], suspended);
    expect(differing(ours, there).length).toBeGreaterThan(1);
    expect(after(there, [[setting, back]], suspended)).toEqual(ours);
  });

  test("restores them when two such trips overlap", () => {
    for (const [first, away, back] of trips)
      for (const [second, further, home] of trips) {
        // The form hides jokers while the pack has none.
        if (first === second || (first === "jokers" && second === "pack")) continue;
        if (first === "pack" && second === "jokers") continue;
        const changes: Change[] = [
          [first, away],
          [second, further],
          [first, back],
          [second, home],
        ];
        expect(after(ours, changes)).toEqual(ours);
      }
  });

  test("leaves them as the server requires meanwhile", () => {
    const changes: Change[] = [
      ["pack", "numbered"],
      ["rounds", 3],
      ["snapping", "off"],
    ];
    expect(after(ours, changes)).toEqual({
      ...cambio,
      ...form.packs.numbered,
      ...Object.fromEntries(changes),
      jokers: 0,
    });
  });

  test("gives them their usual values when nothing was chosen before", () => {
    expect(after(classic, [["rounds", "none"]]).points_limit).toBe(100);
    const counted = after(numbers, [["rounds", 3]]);
    expect(after(counted, [["rounds", "none"]])).toEqual(numbers);
    const numbered = after(cambio, [["pack", "numbered"]]);
    expect(after(numbered, [["pack", "standard"]])).toEqual(cambio);
  });

  test("hides them", () => {
    expect(applies(form, numbers, "penalty_cards")).toBe(false);
    expect(applies(form, numbers, "points_limit")).toBe(true);
    expect(applies(form, classic, "points_limit")).toBe(false);
    expect(cardsIn(form, classic)).not.toContain("joker");
    expect(cardsIn(form, cambio)).toContain("joker");
  });
});

test("the king of diamonds follows the red king unless it was set apart", () => {
  expect(after(classic, [["values.red_king", -2]]).values.king_of_diamonds).toBe(-2);
  expect(after(piggyback, [["values.red_king", -2]]).values.king_of_diamonds).toBe(0);
});

test("stored settings are written out in full, and known from those on offer", () => {
  const rules = rulesOf(form, { base: "cambio", pack: "numbered", jokers: 0, values: { 13: 0 } });
  expect(rules).toEqual(
    after(cambio, [
      ["pack", "numbered"],
      ["values.13", 0],
    ]),
  );
  expect(offeredAs(form, rules as Rules)).toBeUndefined();
  expect(offeredAs(form, rulesOf(form, "cambio") as Rules)?.name).toBe("cambio");
  expect(rulesOf(form, { base: "gone" })).toBeUndefined();
});

test("points are whole numbers from −100 to 100", () => {
  expect(["0", "-100", "100", " 7 "].map(pointsIn)).toEqual([0, -100, 100, 7]);
  for (const text of ["", " ", "-", "150", "-101", "1.5", "x"])
    expect(pointsIn(text)).toBeUndefined();
});

test("a setting of the opening can be changed, and another then has no effect", () => {
  expect(offeredAs(form, classic)?.name).toBe("classic");
  expect(after(presets.classic, [["hand_size", 6]]).hand_size).toBe(6);
  expect(applies(form, presets.classic, "opening_choice")).toBe(true);
  expect(applies(form, after(classic, [["opening_looks", 0]]), "opening_choice")).toBe(false);
});
