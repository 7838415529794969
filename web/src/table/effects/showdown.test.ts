import { describe, expect, test } from "vitest";
import type { Outcome } from "../../protocol";
import { Page, type Scene, wait } from "../testing";
import { countOf, turningOrder } from "./showdown";

const outcome = (caller: number | null, seats = 3): Outcome => ({
  hands: Array(seats).fill(["KH", null, "5S", "2D"]),
  totals: Array(seats).fill(7),
  winners: [0],
  reason: "lowest",
  caller,
  called_on: null,
  emptied: false,
  points: [],
});
const seatsIn = (ended: Outcome) => [...new Set(turningOrder(ended).map(({ at }) => at[0]))];
const lasts = (ended: Outcome) => turningOrder(ended).reduce((ms, { wait }) => ms + wait, 0);

test("hands turn from the caller's left, and the caller's last", () => {
  expect(seatsIn(outcome(1))).toEqual([2, 0, 1]);
  expect(seatsIn(outcome(null))).toEqual([0, 1, 2]);
  expect(turningOrder(outcome(1))).toHaveLength(9);
});

test("sixteen hands take no more than nine seconds", () => {
  expect(lasts(outcome(0, 16))).toBeLessThan(9000);
});

test("a total counts only the cards that have turned, at their value under the rules", () => {
  const legend = { values: { red_king: -1, "5": 5, "2": 2 }, powers: {} };
  const order = turningOrder(outcome(null)).map(({ at }) => at);
  const counts = [0, 1, 2, 3].map((n) => countOf(0, order.slice(0, n), outcome(null), legend));
  expect(counts.map(({ total }) => total)).toEqual([0, -1, 4, 6]);
  expect(counts.map(({ whole }) => whole)).toEqual([false, false, false, true]);
});

describe("at the table", () => {
  const over: Scene = {
    table: { stage: "results", outcome: outcome(1, 2) },
    you: { may_ask: true },
  };
  const ended = () => {
    const page = new Page({}, { motion: true });
    page.update(over);
    return page;
  };

  test("the verdict's buttons come after the last card", () => {
    const page = ended();
    wait(lasts(outcome(1, 2)));
    expect(page.labels).toEqual(["Skip to the result"]);
    wait(1500);
    expect(page.labels).toContain("Next round");
  });

  test("a tap skips it, but not a tap that was meant for the last move", () => {
    const page = ended();
    page.input.skipShowdown();
    expect(page.labels).toEqual(["Skip to the result"]);
    wait(1000);
    page.input.skipShowdown();
    expect(page.labels).toContain("Next round");
  });

  test("the second half of a double tap doesn't skip the verdict too", () => {
    const page = ended();
    wait(1000);
    page.input.skipShowdown();
    page.pressRow(2);
    expect(page.sent).toEqual([]);
  });

  test("the next deal ends it", () => {
    const page = ended();
    page.update({ table: { stage: "ready" } });
    expect(page.session.effects.showdown.showing.value).toBeUndefined();
  });

  test("someone who comes back to a finished round gets the verdict at once", () => {
    const page = ended();
    page.welcome(over);
    expect(page.labels).toContain("Next round");
  });
});
