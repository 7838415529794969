import { expect, test } from "vitest";
import { seeded } from "../memory/testing";
import { chanceOfWinning, ratingOf } from "../progress/figures";
import { NO_PROGRESS, type Progress } from "../progress/progress";
import { improvements } from "./improvement";

/** Someone whose `skill` at each time runs from 0 to 1, and who gets puzzles of their rating. */
function played(rounds: number, skill: (time: number) => number, random: () => number): Progress {
  const done: Progress = structuredClone(NO_PROGRESS);
  for (let time = 0; time < rounds; time++) {
    const [id, rating] = [`${time}`, ratingOf(done, [])];
    const manages = () => random() < skill(time);
    const solved = random() < chanceOfWinning(1600 * skill(time), rating);
    const marks = [1, 2, 3, 4, 5].map(() => (manages() ? "good" : "blunder"));
    done.puzzles.push({ id, time, rating, solved });
    done.recalls.push({ id, time, cards: 4, right: [1, 2, 3, 4].filter(manages).length });
    done.reviews.push({ id, time, marks, reasons: manages() ? [] : ["early_call"] });
  }
  return done;
}

const said = (done: Progress) => improvements(done, []).map(({ id }) => id.split("-").at(-1));

test("a good player who stays the same is seldom told otherwise, though the rating rises", () => {
  const random = seeded(1);
  const players = Array.from({ length: 200 }, () => played(40, () => 0.8, random));
  expect(players.every((done) => ratingOf(done, []) > 950)).toBe(true);
  expect(players.filter((done) => said(done).length).length).toBeLessThanOrEqual(4);
});

test("a real gain is told, but not from a few rounds, and a loss is no gain", () => {
  const from = (rounds: number, before: number, after: number) =>
    said(played(rounds, (time) => (time < rounds / 2 ? before : after), seeded(2)));
  expect(from(60, 0.3, 0.9)).toEqual(["puzzles", "turns", "naming", "habit"]);
  expect([from(14, 0, 1), from(60, 0.9, 0.3)]).toEqual([[], []]);
});
