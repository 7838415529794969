import { beforeEach, expect, test } from "vitest";
import fixture from "../../../../tests/fixtures/progress-1.json?raw";
import second from "../../../../tests/fixtures/progress-2.json?raw";
import { stubStorage } from "../../base/storage/testing";
import { t } from "../../base/words";
import type { Rung } from "../../protocol";

const items = stubStorage();
const { bestStreak, habits, highestRung, ratings, streak } = await import("../progress/figures");
const { addProgress, progress } = await import("../progress/progress");
const { importProgress, exported } = await import("./transfer");
const { pastRounds } = await import("../history/rounds");

const said = async (...parts: BlobPart[]) => {
  const problem = await importProgress(new Blob(parts), 10);
  return problem && t(problem);
};

/** Format 1's fixture as format 2 has it. */
const upgraded = {
  ...JSON.parse(fixture, (key, value) => (key === "par" ? undefined : value)),
  ...{ format: "cabo-progress/2", puzzles: [], mistakes: [], learnt: [], memory: [], recalls: [] },
};

beforeEach(() => {
  items.clear();
});

test("a file of format 1 opens whole, as an editor may have saved it", async () => {
  expect(await said("\uFEFF", fixture.replaceAll("\n", "\r\n"))).toBeUndefined();
  expect(JSON.parse(await exported().text())).toEqual(upgraded);
  const done = progress();
  expect([highestRung(done), bestStreak(done)]).toEqual([1, 2]);
  expect(["2026-12-30", "2026-12-31", "2027-01-01"].map((day) => streak(done, day))).toEqual([
    2, 2, 0,
  ]);
  expect(habits(done)).toEqual([
    ["unseen_card_kept", 2],
    ["early_call", 1],
  ]);
  const ladder = [{ rating: 800 }, { rating: 1200 }] as Rung[];
  expect(ratings(done, ladder)).toEqual([800, 812, 824, 835, 832, 854]);
});

test("what format 1 stored is read whole, and the next change stores it as format 2", () => {
  const { rounds: _, ...stored } = JSON.parse(fixture);
  items.set("cabo/1/progress", JSON.stringify(stored));
  const memory = [{ id: "1", time: 1, level: 1, right: true }];
  addProgress({ memory });
  const { rounds: __, ...expected } = upgraded;
  expect(JSON.parse(items.get("cabo/1/progress") ?? "")).toEqual({ ...expected, memory });
});

test.each([[second], [second, second], [fixture, second], [second, fixture]])(
  "a file of format 2 opens whole, alone or with an older one (%#)",
  async (...files) => {
    for (const file of files) expect(await said(file)).toBeUndefined();
    expect(JSON.parse(await exported().text())).toEqual(JSON.parse(second));
  },
);

test("the earlier attempt at a puzzle stands, and the later answer to a mistake", async () => {
  const { puzzles, mistakes } = JSON.parse(second);
  const [early, late] = [1, 2e12].map((time, i) => ({ ...puzzles[i], time }));
  const retried = { ...mistakes[0], step: 2, tried: 2e12 };
  addProgress({ puzzles: [early, late], mistakes: [retried] });
  await said(second);
  expect(progress().puzzles).toEqual([early, ...puzzles.slice(1)]);
  expect(progress().mistakes).toEqual([retried]);
});

test("importing adds to what is here, once, and the earlier finished attempt at a day counts", async () => {
  const result = { id: "d", total: 0, won: true };
  const later = { time: 2e12, table: "ZZZZZZ", result };
  addProgress({
    climbs: [{ id: "e", time: 1, rung: 1, won: false, cleared: false }],
    days: { "2026-12-29": later, "2026-12-28": later, "2027-05-01": later },
  });
  await said(fixture);
  const once = progress();
  await said(fixture);
  expect(progress()).toEqual(once);
  expect([once.climbs.length, pastRounds().length]).toEqual([6, 1]);
  expect(
    Object.entries(once.days)
      .map(([day, { result }]) => [day, result?.total])
      .sort(),
  ).toEqual([
    ["2026-12-28", 0],
    ["2026-12-29", 9],
    ["2026-12-30", 0],
    ["2027-05-01", 0],
  ]);
});

test.each([
  ["", "isn’t exported"],
  ["null", "isn’t exported"],
  ['{"format":"cabo/1"}', "isn’t exported"],
  [fixture.slice(0, 500), "cut short"],
  [fixture.replace("progress/1", "progress/3"), "newer Cabo"],
  [fixture.replace('"rung": 2', '"rung": "2"'), "damaged at “climbs.3.rung”"],
  [fixture.replace('"rung": 2', '"rung": 11'), "damaged at “climbs.3.rung”"],
  [fixture.replace("2026-12-29", "2026-02-31"), "damaged at “days"],
  [fixture.replace("c".repeat(24), "../new"), "damaged at “rounds.0.id”"],
  [fixture.replace('"do": "replace"', '"do": null'), "damaged at “drills.unseen_card_kept.record"],
  [fixture.replace('"players"', '"player"'), "record.players”"],
  [second.slice(0, 500), "cut short"],
  [second.replace('"blunder"', '"bad"'), "result.marks.4”"],
  [second.replace('"solved": true', '"solved": 1'), "damaged at “puzzles.0.solved”"],
  [second.replace("2027-01-01", "soon"), "damaged at “mistakes.0.due”"],
  [second.replace('"right": 3', '"right": 5'), "damaged at “recalls.0”"],
  [" ".repeat(5e6), "over 4 MB"],
])("a bad file says why, and changes nothing (%#)", async (text, why) => {
  expect(await said(text)).toContain(why);
  expect(items.size).toBe(0);
});

test("the best of many streaks is found, in a file of 20,000 days", async () => {
  const attempt = JSON.parse(fixture).days["2026-12-30"];
  const dates = Array.from({ length: 20_000 }, (_, n) => new Date(n * 864e5).toJSON().slice(0, 10));
  const days = Object.fromEntries(dates.reverse().map((day) => [day, attempt]));
  days[dates[4_000] as string] = { ...attempt, result: undefined };
  expect(await said(JSON.stringify({ ...JSON.parse(fixture), days }))).toBeUndefined();
  expect(bestStreak(progress())).toBe(15_999);
});

test("a full store leaves both the rounds and the progress as they were", async () => {
  items.refused = "cabo/1/progress";
  expect(await said(fixture)).toContain("full or blocked");
  expect([pastRounds(), progress().climbs]).toEqual([[], []]);
});

test("what a newer Cabo stored is left alone", async () => {
  const newer = '{"format":"cabo-progress/3"}';
  items.set("cabo/1/progress", newer);
  addProgress({ reviews: [{ id: "a", time: 1, reasons: [] }] });
  expect(items.get("cabo/1/progress")).toBe(newer);
  expect(progress().reviews).toHaveLength(1);
});
