import { expect, test } from "vitest";
import type { Board } from "../../protocol";
import { turnsOf } from "./turns";

const board = (more: Partial<Board>) =>
  ({ hands: Array(4).fill([true]), caller: null, last_turns: [], ...more }) as Board;

test("the next seat is the same before and after the draw", () => {
  const before = turnsOf(board({ phase: "turn", actor: 3, next_seat: 3 }), [3]);
  expect(before.indexOf("next")).toBe(0);
  expect(turnsOf(board({ phase: "place", actor: 3, next_seat: 0 }), [3])).toEqual(before);
});

test("in the last lap, nobody is next after the last turn, and those who have played are done", () => {
  const last = board({ phase: "turn", actor: 2, next_seat: 2, caller: 3, last_turns: [2] });
  expect(turnsOf(last, [2])).toEqual(["done", "done", undefined, undefined]);
});
