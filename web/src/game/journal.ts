/** The round's public moves, in words. */
import { signal } from "@preact/signals";
import type { Event, Notice, Position } from "../protocol";
import { words } from "../words";
import type { Who } from "../words/grammar";

export type WhoSits = (seat: number) => Who;

export interface Line {
  id: number;
  text: string;
  event?: Event;
  /** Whether it happened while this player was away. */
  missed: boolean;
}

/** These cards go back face down, so the log must not do the remembering. */
const FLEETING: Event["kind"][] = ["take", "miss", "mismatch"];

export const positionName = (who: WhoSits, [seat, slot]: Position) =>
  words.cards.position(who(seat), slot);

/** The event as a sentence, if it needs one. */
export function tell(event: Event, who: WhoSits, withFaces = true): string | undefined {
  const actor = who(event.seat ?? 0);
  const name = (at: Position) =>
    at[0] === event.seat ? words.log.own(positionName(who, at), actor) : positionName(who, at);
  return words.log.events[event.kind]?.({
    who: actor,
    at: (event.at ?? []).map(name),
    cards: withFaces ? (event.cards ?? []).map(words.cards.name) : [],
  });
}

/** The wrong snaps, misuses and failed sets among `events`, each with its cost. */
export function tellSlips(events: Event[], who: WhoSits): string {
  const told = events.flatMap(({ kind, seat }) => {
    const slip = words.table.slips[kind];
    const penalties = events.filter((each) => each.kind === "penalty" && each.seat === seat);
    return slip ? [words.table.slipped(slip, who(seat ?? 0), penalties.length)] : [];
  });
  return [...new Set(told)].join(" ");
}

export function tellNotice(notice: Notice, member: number): string | undefined {
  return words.log.notices[notice.kind]?.(
    notice.member === member ? null : (notice.name ?? ""),
    notice,
  );
}

export class Journal {
  readonly lines = signal<Line[]>([]);
  private written = 0;
  /** The line that named each card on the pile, top card last. */
  private pile: (Line | undefined)[] = [];

  clear(): void {
    this.lines.value = [];
    this.pile = [];
  }

  note(text: string | undefined, missed: boolean, event?: Event): Line | undefined {
    if (!text) return undefined;
    const line = { id: this.written++, text, event, missed };
    this.lines.value = [...this.lines.value, line];
    return line;
  }

  record(event: Event, who: WhoSits, missed: boolean): void {
    // Once a discard is taken into a hand, the line that named it would give it away.
    const source = event.kind === "take" ? this.pile.pop() : undefined;
    if (source?.event) source.text = tell(source.event, who, false) ?? "";
    const line = this.note(tell(event, who, !FLEETING.includes(event.kind)), missed, event);
    if (["open", "discard", "replace", "snap"].includes(event.kind))
      this.pile.push(...(event.at ?? [null]).map(() => line));
  }
}
