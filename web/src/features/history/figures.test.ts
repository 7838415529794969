import { afterEach, expect, test } from "vitest";
import { loadLanguage } from "../../base/words/current";
import { detailsOf, figures, resultOf, rivalsOf } from "./figures";
import type { PastRound } from "./rounds";

/** As the first release stored it. */
const first: PastRound = JSON.parse(
  `{"id":"0a1b","table":"ABCDE","time":1790000000000,"seat":1,"rivals":["Otter"],"won":true,
    "called":true,"snaps":3,"misses":1,"rules":"Classic","totals":[9,-1]}`,
);
const values = (rounds: PastRound[]) => figures(rounds).map(([, value]) => value);

afterEach(() => loadLanguage("en"));

test("a round from the first release is listed and counted", () => {
  expect([resultOf(first), rivalsOf(first)]).toEqual(["Won −1 to 9", "against Otter"]);
  expect(detailsOf(first)).toMatch(/^Classic · \d+ Sep/);
  expect(values([first])).toEqual(["1 of 1", "1 of 1", "75%"]);
});

test("a round that was played on from a replay is marked, and left out of the figures", () => {
  const tried = { ...first, won: false, misses: 9, resumed: true };
  expect(values([tried, first])).toEqual(values([first]));
  expect(values([tried])).toEqual(["–", "–", "–"]);
  expect(detailsOf(tried)).toMatch(/^Practice · /);
});

test("a round is worded when it is read, not when it is stored", async () => {
  const round = { ...first, preset: "tamalou", houseRules: true, rivals: [..."ABCDE"] };
  await loadLanguage("de");
  expect([resultOf(round), rivalsOf(round)]).toEqual([
    "−1 zu 9 gewonnen",
    "gegen A, B und 3 weitere",
  ]);
  expect(detailsOf(round)).toMatch(/^Tamalou.*Hausregeln/);
});

test.each([
  [false, [21, 6], "call_over_limit", "Lost with 6 (call over the limit)"],
  [true, [6, 21], "call_over_limit", "Won with 21 (call over the limit)"],
  [false, [4, 4], "call_lost_tie", "Lost with 4 (the caller loses a tie)"],
  [true, [4, 4], "lowest", "Won with 4 (a tie)"],
  [true, [3, 50], "kamikaze", "Won with 50 (kamikaze)"],
  [false, [3, 4], "call_beaten", "Lost 4 to 3"],
  [false, [21, 6], "forfeit", "Lost with 6"],
  [false, [21, 6], undefined, "Lost with 6"],
])("a result that the totals don't explain gives its reason: %#", (won, totals, reason, text) => {
  expect(resultOf({ ...first, won, totals, reason })).toBe(text);
});
