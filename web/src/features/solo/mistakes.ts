import type { Annotation, Replay } from "../../protocol";
import type { PastRound } from "../history/rounds";
import { addProgress, type Progress } from "./progress";

const loss = ({ best_win_chance, win_chance }: Annotation) => best_win_chance - win_chance;

/** Keeps what a review says of the player's own moves, and the costliest position of each kind. */
export function noteMistakes(own: PastRound, { record }: Replay, judgements: Annotation[]): void {
  const { id, time, seat } = own;
  const mistakes = judgements.filter((each) => each.seat === seat);
  const drills: Progress["drills"] = {};
  for (const { reason, action, best } of mistakes.sort((a, b) => loss(a) - loss(b)))
    if (reason) drills[reason] = { time, record, action, seat, snap: best?.do === "snap" };
  addProgress({
    reviews: [{ id, time, reasons: mistakes.flatMap(({ reason }) => reason ?? []) }],
    drills,
  });
}
