import { expect, test } from "vitest";
import { loadAreas } from "../../base/words";
import type { Rung } from "../../protocol";
import { highestRung, ratingsAround, rungsWon, weekUntil } from "../progress/figures";
import { type Marks, NO_PROGRESS as NONE } from "../progress/progress";
import { dailyNews } from "./dailyNews";

const finished = (won: boolean, total = 0, marks?: Marks) => ({
  time: 0,
  table: "AAAAAA",
  result: { id: "a", won, total, marks },
});

test("a rung that is won by skipping is the height, and only it counts as beaten", () => {
  const round = (id: string, won: boolean, cleared = false) => ({
    id,
    time: 0,
    rung: 2,
    won,
    cleared,
  });
  const done = { ...NONE, climbs: [round("a", true), round("b", false), round("c", true, true)] };
  expect([highestRung(done), ...rungsWon(done)]).toEqual([2, 2]);
  const ladder = [{ rating: 400 }, { rating: 800 }] as Rung[];
  expect(["a", "b", "unknown"].map((id) => ratingsAround(done, ladder, id))).toEqual([
    [800, 812],
    [812, 800],
    undefined,
  ]);
});

test("a week ends on its day, across a new year, and has gaps where no deal was finished", () => {
  const begun = { time: 0, table: "AAAAAA" };
  const days = { "2026-12-27": finished(false), "2027-01-01": begun, "2027-01-02": finished(true) };
  const week = weekUntil({ ...NONE, days }, "2027-01-02");
  expect(week.map(({ result }) => result?.won)).toEqual([false, ...Array(5), true]);
});

test("what is shared of a day has its marks, and is the same whatever the total", async () => {
  await loadAreas("solo");
  const news = (total: number, marks?: Marks) =>
    dailyNews(NONE, "2027-01-02", finished(true, total, marks).result);
  const marks: Marks = ["good", "blunder", "good", "inaccuracy"];
  expect(news(3, marks)).toEqual(news(5, marks));
  expect(news(3, marks).text).toEqual(["🟩🟥🟩🟨", "2 of 4 turns well played"]);
  expect(news(3).text).toEqual([]);
});

test("the daily picture is a challenge, whether the deal was won or lost", async () => {
  await loadAreas("solo");
  const challenge = (won: boolean) => dailyNews(NONE, "2027-01-02", finished(won).result).challenge;
  expect([true, false].map(challenge)).toEqual(["I won! Can you?", "Can you do better?"]);
});
