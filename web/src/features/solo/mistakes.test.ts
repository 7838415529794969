import { expect, test, vi } from "vitest";
import { stubStorage } from "../../base/storage/testing";
import { ApiError } from "../../net/backend/errors";
import type { Annotation } from "../../protocol";
import { daysAfter, today } from "../progress/figures";
import { dueMistakes, marksOf, noteMistakes, noteRetry } from "../progress/mistakes";
import { addProgress, progress } from "../progress/progress";
import { markRound } from "./marking";

const { ownVerdicts } = vi.hoisted(() => ({ ownVerdicts: vi.fn() }));
vi.mock("../review/verdicts", () => ({ ownVerdicts }));
stubStorage();

const moves = "snap draw replace draw discard take replace draw discard call".split(" ");
const record = { players: ["Ann", "Bo"], rounds: [{ actions: moves.map((d) => ({ do: d })) }] };
const judged = (action: number, cost = 0, more = {}) =>
  ({
    ...{ action, seat: 0, best: null, win_chance: 0.5 - cost, best_win_chance: 0.5 },
    verdict: cost > 0.15 ? "blunder" : cost ? "inaccuracy" : "good",
    reason: cost ? "poor_take" : null,
    ...more,
  }) as Annotation;
const judgements = [
  ...[judged(0), judged(1), judged(2), judged(5, 0.1, { missed_snap: true })],
  ...[judged(5, 0.2), judged(6), judged(9)],
];
const note = () => noteMistakes({ id: "a", time: 1, seat: 0 }, { record }, judgements);
const due = () => dueMistakes(progress(), today());

test("a turn's mark is its worst verdict, and a turn that the clock played has none", () => {
  expect(marksOf({ record }, judgements)).toEqual(["inaccuracy", "blunder", "good"]);
  const timedOut = [judged(1, 0, { by: "timeout" }), judged(5, 0.2)];
  expect(marksOf({ record }, timedOut)).toEqual(["blunder"]);
});

test("mistakes come back the costliest first, at growing gaps, until they are learnt", () => {
  vi.useFakeTimers({ now: new Date(2027, 0, 1, 12) });
  note();
  expect(due().map(({ id }) => id)).toEqual(["a-5-move", "a-5-snap"]);
  const gaps = [true, true, false, true, true, true, true].map((solved) => {
    noteRetry("a-5-move", solved);
    note();
    let days = 0;
    for (; due().length < 2 && days < 99; days++) vi.advanceTimersByTime(24 * 3_600_000);
    return days;
  });
  expect(gaps).toEqual([1, 3, 1, 1, 3, 7, 21]);
  noteRetry("a-5-move", true);
  note();
  expect(dueMistakes(progress(), daysAfter(today(), 999))).toHaveLength(1);
  vi.useRealTimers();
});

test("a mistake that couldn't be asked waits a day, and keeps its step", () => {
  note();
  const mistakes = due().map((each) => ({ ...each, step: 2, tried: 1 }));
  addProgress({ mistakes });
  noteRetry("a-5-snap");
  expect(progress().mistakes.at(-1)).toMatchObject({ step: 2, due: daysAfter(today(), 1) });
});

test("a day gains its marks later if asking failed, and practice changes nothing", async () => {
  const result = { id: "a", total: 3, won: true, marks: [] };
  addProgress({ days: { "2027-01-01": { time: 1, table: "A", result } } });
  const before = progress();
  ownVerdicts.mockRejectedValueOnce(new ApiError({ id: "common-unreachable" }, 503));
  await expect(markRound("a")).rejects.toThrow();
  ownVerdicts.mockRejectedValueOnce(new ApiError({ id: "local-no-round" }, 404));
  expect(await markRound("a")).toEqual([]);
  ownVerdicts.mockResolvedValue({ replay: { record }, judgements });
  const marks = await markRound("b");
  expect(progress()).toEqual(before);
  await markRound("a");
  expect(progress().days["2027-01-01"]?.result).toEqual({ ...result, marks });
});

test("a day that was stored with only a total isn't sent to the coach", async () => {
  const result = { id: "c", total: 3, won: true };
  addProgress({ days: { "2026-01-01": { time: 1, table: "A", result } } });
  ownVerdicts.mockResolvedValue({ replay: { record }, judgements });
  expect(await markRound("c")).toEqual([]);
});
