import type { Board } from "../../protocol";

/** Where a seat stands in the order of play. It is "done" once it has no turn left after a call. */
export type Turn = "active" | "next" | "done";

/** The seat whose turn comes after those that are `active`, if any does. */
function nextUp(board: Board, active: number[]): number | undefined {
  const { hands, actor, caller, last_turns } = board;
  if (board.cut_short) return undefined;
  // The board moves on to the next seat only once a turn has started.
  const begun = board.phase === "turn" && actor !== null && active.includes(actor);
  const from = begun ? actor + 1 : board.next_seat;
  return hands
    .map((_, i) => (from + i) % hands.length)
    .filter((seat) => !(begun && seat === actor))
    .find((seat) => hands[seat]?.includes(true) && (caller === null || last_turns.includes(seat)));
}

export function turnsOf(board: Board, active: number[]): (Turn | undefined)[] {
  if (board.phase === "over") return [];
  const next = board.phase === "reveal" ? undefined : nextUp(board, active);
  return board.hands.map((hand, seat) => {
    if (active.includes(seat)) return undefined;
    if (seat === next) return "next";
    if (board.caller === null || seat === board.caller) return undefined;
    const owed = board.last_turns.includes(seat) && hand.includes(true) && !board.cut_short;
    return owed ? undefined : "done";
  });
}
