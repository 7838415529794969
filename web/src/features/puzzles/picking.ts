/** Matches taps against the answers that a puzzle lists. */
import { among, same } from "../../base/cards";
import type { Action, Position, Puzzle } from "../../protocol";
import type { Target } from "../../table/felt/Felt";

export type Choice = Action | null;
type Offered = Pick<Puzzle, "choices" | "given">;

const tapsOf = (choice: Choice, { given }: Offered) =>
  (choice?.at ?? []).filter((at) => !among(at, given));

/** The answers that need no card to be tapped. */
export const buttonsOf = (puzzle: Offered) =>
  puzzle.choices.filter((choice) => !tapsOf(choice, puzzle).length);

/** The answers that name all of these cards. */
const including = (puzzle: Offered, picked: Position[]) =>
  puzzle.choices.filter((choice) => picked.every((at) => among(at, tapsOf(choice, puzzle))));

/** The answer that names these cards and no others. */
export const exactly = (puzzle: Offered, picked: Position[]) =>
  including(puzzle, picked).find(
    (choice) => picked.length > 0 && tapsOf(choice, puzzle).length === picked.length,
  ) ?? undefined;

/** The cards that are picked after a tap, and the answer if it settles one. Undefined if it is idle. */
export function afterTap(
  puzzle: Offered,
  before: Position[],
  target: Target,
): { picked: Position[]; answer?: Action } | undefined {
  if (!Array.isArray(target)) {
    const verbs = target === "deck" ? ["draw"] : ["take", "discard"];
    const answer = puzzle.choices.find((choice) => choice && verbs.includes(choice.do));
    return answer ? { picked: [], answer } : undefined;
  }
  if (among(target, before)) return { picked: before.filter((at) => !same(at, target)) };
  const picked = [...before, target];
  const { length } = including(puzzle, picked);
  if (length) return { picked, answer: length === 1 ? exactly(puzzle, picked) : undefined };
}
