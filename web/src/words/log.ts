import type { Event, Notice } from "../protocol";
import { list, object, subject, type Who, whose } from "./grammar";

/** An event's parts, already named. `cards` is empty where the faces must not be told. */
export interface Told {
  who: Who;
  at: string[];
  cards: string[];
}

const the = (cards: string[]) => (cards.length ? `the ${list(cards)}` : "a card");
const showing = (cards: string[]) => (cards.length ? `, showing ${the(cards)}` : "");

const events: Partial<Record<Event["kind"], (told: Told) => string>> = {
  open: ({ cards }) => `The pile starts with ${the(cards)}.`,
  draw: ({ who }) => `${subject(who)} drew a card.`,
  take: ({ who, cards }) => `${subject(who)} took ${cards.length ? the(cards) : "the discard"}.`,
  discard: ({ who, cards }) => `${subject(who)} discarded ${the(cards)}.`,
  replace: ({ who, at, cards }) =>
    `${subject(who)} replaced ${list(at)}${cards.length ? `, discarding ${the(cards)}` : ""}.`,
  mismatch: ({ who, at, cards }) =>
    `${subject(who)} tried to trade ${list(at)}${showing(cards)}: not a set.`,
  look: ({ who, at }) => `${subject(who)} looked at ${list(at)}.`,
  swap: ({ who, at }) => `${subject(who)} swapped ${at[0]} with ${at[1]}.`,
  skip: ({ who }) => `${subject(who)} let the power go.`,
  misuse: ({ who, at }) => `${subject(who)} misused the power on ${list(at)}.`,
  drop: ({ who }) => `There was no card for ${whose(who)} power, so it is dropped.`,
  snap: ({ who, at, cards }) => `${subject(who)} snapped ${the(cards)} from ${at[0]}!`,
  miss: ({ who, at, cards }) => `${subject(who)} snapped ${at[0]}${showing(cards)}: wrong!`,
  refill: ({ at }) => `An unseen card took the place of ${at[0]}.`,
  penalty: ({ who, at }) => `${subject(who)} got a penalty card: ${at[0]}.`,
  waive: ({ who }) => `There was no card for ${object(who)} to get or give.`,
  give: ({ who, at }) => `${subject(who)} handed over ${at[0]}: now ${at[1]}.`,
  call: ({ who }) => `${subject(who)} called Cabo!`,
  out: ({ who }) => `${subject(who)} ran out of cards.`,
  deck_out: () => "The deck is empty: no new turn starts.",
  reshuffle: () => "The pile was shuffled into a new deck.",
  reveal: () => "The cards were turned up.",
};

const notices: Partial<Record<Notice["kind"], (who: Who, notice: Notice) => string>> = {
  joined: (who) => `${subject(who)} joined.`,
  left: (who) => `${subject(who)} left.`,
  removed: (who) => `The host removed ${object(who)}.`,
  host: (who) => `${subject(who)} became the host.`,
  deal: () => "The cards were dealt.",
  stand_in: (who) => `A bot is playing for ${object(who)}.`,
  back: (who) => `${subject(who)} came back.`,
  timeout: (who) => `Time ran out for ${object(who)}.`,
  race: (who, { ms, rival }) =>
    `${subject(who)} beat ${rival} ${ms == null ? "on seat order" : `by ${ms} ms`}.`,
  too_late: (who) => `${subject(who)} snapped too late. No penalty.`,
  paused: () => "The game was paused.",
  resumed: () => "The game goes on.",
};

export const log = {
  events,
  notices,
  /** A player's own card, in a sentence that has already named them. */
  own: (position: string, who: Who) => (who ? position.replace(whose(who), "their") : position),
  said: (name: string, text: string) => `${name}: ${text}`,
  away: "While you were away",
};
