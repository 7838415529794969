/** Events as a screen reader says them. Speech is slow, so the log has much that this leaves out. */
import { rankOf, shapeOf } from "../../base/cards";
import { card, msg, place, rank } from "../../base/words";
import type { Event, Message } from "../../protocol";
import { eventMessage } from "./log";
import { type TableState, whoSits } from "./state";

/** Events that are not spoken, since the next event or the prompt implies them. */
const UNSPOKEN: Event["kind"][] = ["draw", "skip", "bury"];
const BRIEF: Event["kind"][] = ["take", "discard", "replace", "snap"];

/** "Top left", or in a row "first", without whose it is. */
const spot = ({ args }: Message) => (args?.spot ?? args?.nth) as Message;

export function spokenMessage(event: Event, now: TableState): Message | undefined {
  const { kind, seat, at = [], cards = [] } = event;
  if (UNSPOKEN.includes(kind)) return undefined;
  const shape = shapeOf(now.table.rules);
  const brief = BRIEF.includes(kind) && seat !== now.seat && at.every(([owner]) => owner === seat);
  if (!brief) return eventMessage(event, whoSits(now), shape);
  const who = whoSits(now)(seat ?? 0);
  return msg(`log-brief-${kind}`, {
    who,
    // Only a king's suit can change what it is worth.
    cards: cards.map((face) => (rankOf(face) === "K" ? card(face) : rank(face))),
    spots: at.map(([, slot]) => spot(place(who, slot, shape))),
  });
}
