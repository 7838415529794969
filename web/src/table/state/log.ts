/** The round's public moves, as messages. cabo/record/narration.py picks the same ones. */
import { signal } from "@preact/signals";
import type { Shape } from "../../base/cards";
import { card, msg, place, YOU } from "../../base/words";
import type { Event, Message, Moment, Notice, Position } from "../../protocol";
import type { WhoSits } from "./state";

export interface LogLine {
  id: number;
  /** The moment that it is part of. */
  seq: number;
  message: Message;
  event?: Event;
  notice?: Notice;
  /** The event's key, as `Moment.forget` names it. */
  key?: string;
  /** Whether it happened while this player was away. */
  missed: boolean;
}

const NAME_FACES = ["open", "take", "discard", "replace", "mismatch", "snap", "miss"];

export const isMistake = ({ kind }: Event) => ["miss", "misuse", "mismatch"].includes(kind);

/** The event as a sentence, if it needs one. */
export function eventMessage(event: Event, who: WhoSits, shape: Shape): Message | undefined {
  const { kind, seat, cards = [] } = event;
  if (kind === "see" || kind === "power") return undefined;
  const name = ([owner, slot]: Position) => place(who(owner), slot, shape, owner === seat);
  const at = (event.at ?? []).map(name);
  const [first = "", second = ""] = at;
  const args = { who: who(seat ?? 0), cards: cards.map(card), at, first, second };
  if (event.emptied) return msg("log-emptied", args);
  const faceless = NAME_FACES.includes(kind) && !cards.length;
  return msg(faceless ? `log-faceless-${kind}` : `log-${kind}`, args);
}

/** The wrong snaps, misuses and failed sets among `events`, each with its cost. */
export function mistakeMessages(events: Event[], who: WhoSits): Message[] {
  const slips = new Map<string, Message>();
  for (const { kind, seat } of events.filter(isMistake)) {
    const penalties = events.filter((each) => each.kind === "penalty" && each.seat === seat).length;
    const args = { slip: msg(`log-slip-${kind}`), who: who(seat ?? 0), penalties };
    slips.set(`${kind} ${seat}`, msg("log-slipped", args));
  }
  return [...slips.values()];
}

/** The notice as `member` reads it. Chat is not part of the log, so it has no sentence here. */
export function noticeMessage(notice: Notice, member: number): Message | undefined {
  const { kind, name, rival, ms, text, by } = notice;
  if (kind === "say" || kind === "react" || kind === "deleted") return undefined;
  if (notice.head_start) return msg("helps-beaten", { rival: rival ?? "" });
  return msg(kind === "too_late" && rival ? "log-notice-beaten" : `log-notice-${kind}`, {
    who: notice.member === member ? YOU : (name ?? ""),
    name: name ?? "",
    rival: rival ?? "",
    ms: ms ?? 0,
    text: text ?? "",
    by: by ?? "",
  });
}

export class MoveLog {
  readonly lines = signal<LogLine[]>([]);
  private written = 0;

  /** `shown` gives a notice as this device shows it, if it does. */
  constructor(private readonly shown = (notice: Notice): Notice | undefined => notice) {}

  clear(): void {
    this.lines.value = [];
  }

  /** Adds what one moment did, as `member` reads it. A deal starts the log afresh. */
  write(moment: Moment, who: WhoSits, shape: Shape, member: number, missed: boolean): void {
    const { seq, events = [], notices = [], forget = [] } = moment;
    const noted = (afterward: boolean) =>
      notices
        .filter(({ kind }) => afterward === (kind === "too_late"))
        .map((notice) => ({ message: this.told(notice, member), notice }));
    const told = events
      .filter(({ kind }) => kind !== "see")
      .map((event, index) => ({
        message: eventMessage(event, who, shape),
        event,
        key: `${[seq, index]}`,
      }));
    const added: LogLine[] = [...noted(false), ...told, ...noted(true)].flatMap(
      ({ message, ...rest }) =>
        message ? [{ ...rest, id: this.written++, seq, message, missed }] : [],
    );
    const kept = notices.some(({ kind }) => kind === "deal") ? [] : this.lines.value;
    const forgotten = new Set<string | undefined>(forget.map(String));
    this.lines.value = [...kept, ...added].map((line) => {
      if (!line.event || !forgotten.has(line.key)) return line;
      const event = { ...line.event, cards: [] };
      return { ...line, event, message: eventMessage(event, who, shape) as Message };
    });
  }

  /** Words every line again, with the names as they now are. */
  reword(who: WhoSits, shape: Shape, member: number): void {
    this.lines.value = this.lines.value.flatMap((line) => {
      const { event, notice } = line;
      const message = event ? eventMessage(event, who, shape) : notice && this.told(notice, member);
      return message ? { ...line, message } : [];
    });
  }

  private told(notice: Notice, member: number): Message | undefined {
    const shown = this.shown(notice);
    return shown && noticeMessage(shown, member);
  }
}
