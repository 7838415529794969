import { expect, test } from "vitest";
import type { Action, Position } from "../../protocol";
import { afterTap, buttonsOf, exactly } from "./picking";

const [A, B, X, Y] = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
] as [Position, Position, Position, Position];
const move = (verb: Action["do"], ...at: Position[]): Action => ({ do: verb, seat: 0, at });

test("a swap takes two taps in either order, and a second tap puts a card down", () => {
  const puzzle = { choices: [move("skip"), move("swap", A, X), move("swap", B, X)], given: [] };
  expect(afterTap(puzzle, [], A)).toEqual({ picked: [A] });
  expect(afterTap(puzzle, [X], B)?.answer).toEqual(move("swap", B, X));
  expect(afterTap(puzzle, [A], A)).toEqual({ picked: [] });
  expect([afterTap(puzzle, [A], B), afterTap(puzzle, [], Y)]).toEqual([undefined, undefined]);
});

test("a card that was looked at needs no tap", () => {
  const choices = [move("skip"), move("swap", A, X)];
  expect(afterTap({ choices, given: [X] }, [], A)?.answer).toEqual(choices[1]);
  expect(buttonsOf({ choices, given: [A, X] })).toEqual(choices);
});

test("a card that may go alone or in a set waits to be confirmed", () => {
  const choices = [move("discard"), move("replace", A), move("replace", A, B)];
  const puzzle = { choices, given: [] };
  expect(afterTap(puzzle, [], A)).toEqual({ picked: [A] });
  expect(exactly(puzzle, [A])).toEqual(choices[1]);
  expect(afterTap(puzzle, [A], B)?.answer).toEqual(choices[2]);
  expect([afterTap(puzzle, [], "pile")?.answer, afterTap(puzzle, [], "deck")]).toEqual([
    choices[0],
    undefined,
  ]);
});
