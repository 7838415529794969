/** Holds a round's end back from the session while the player names their cards. */
import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import { preference, Store } from "../../base/storage";
import type { Connect } from "../../net/backend/connection";
import type { Rules, ServerMessage } from "../../protocol";
import { againstBots, type TableState } from "../../table/state/state";

export const namesCards = preference("name-cards", v.boolean(), false);

/** The question that is open, so that a reload asks it again and doesn't show the answer. */
const unanswered = new Store(
  "naming",
  v.optional(v.object({ id: v.string(), hand: v.array(v.nullable(v.string())) })),
  undefined,
);

export interface Question {
  /** The round's id. */
  id: string;
  hand: (string | null)[];
  rules: Rules;
}

/** What to ask, if this message ends an ordinary round against bots that was played from memory. */
function questionOn(message: ServerMessage, now: TableState | null): Question | undefined {
  if (!now && message.type === "welcome") {
    const asked = unanswered.read();
    if (asked && asked.id === message.table.review) return { ...asked, rules: message.table.rules };
  }
  if (!namesCards.peek() || now?.table.stage !== "play" || now.seat === null) return undefined;
  const { mode, rules } = now.table;
  if (mode.kind !== "ordinary" || !againstBots(now) || now.you.known?.length) return undefined;
  const { outcome, review: id } = ("table" in message && message.table) || {};
  const hand = outcome?.hands[now.seat];
  return id && hand?.some(Boolean) ? { id, hand, rules } : undefined;
}

/** The session never hears what is held, so no part of the page can show or speak it. */
export class RevealHold {
  readonly question = signal<Question | undefined>(undefined);
  private held: (() => void)[] = [];

  around(connect: Connect, now: () => TableState | null): Connect {
    return (place, receive) =>
      connect(place, (message) => {
        const question = this.question.value ?? questionOn(message, now());
        if (!question) return receive(message);
        if (!this.held.length) unanswered.write({ id: question.id, hand: question.hand });
        this.question.value = question;
        this.held.push(() => receive(message));
      });
  }

  readonly release = () =>
    batch(() => {
      this.question.value = undefined;
      unanswered.write(undefined);
      for (const deliver of this.held.splice(0)) deliver();
    });
}
