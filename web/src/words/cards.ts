import { rankOf, suitOf } from "../felt/cards";
import type { Power } from "../protocol";
import { capital, count, type Who, whose } from "./grammar";

const RANKS: Record<string, string> = {
  A: "ace",
  J: "jack",
  Q: "queen",
  K: "king",
  JOKER: "joker",
};
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const CORNERS = ["top left", "top right", "bottom left", "bottom right"];

const rank = (card: string) => RANKS[rankOf(card)] ?? rankOf(card);

function name(card: string): string {
  const suit = suitOf(card);
  return suit ? `${rank(card)} of ${SUITS[suit]}` : rank(card);
}

function position(who: Who, slot: number): string {
  const extra = `${slot % 2 ? "bottom" : "top"} card in column ${Math.floor(slot / 2) + 1}`;
  return `${whose(who)} ${CORNERS[slot] ?? extra}`;
}

export const cards = {
  name,
  rank,
  position,
  aRank: (card: string) => `${/^(a|8|11)/.test(rank(card)) ? "an" : "a"} ${rank(card)}`,
  index: (card: string) => rankOf(card),
  joker: "JOKER",
  slot: (who: Who, slot: number, state: string[]) =>
    [who === null ? capital(position(who, slot)) : position(who, slot), ...state].join(", "),
  faceDown: "face down",
  empty: "empty",
  states: {
    target: "can be chosen",
    snap: "can be snapped",
    chosen: "chosen",
    pending: "snap pending",
    lifted: "being looked at",
    pointed: "in that move",
  },
  hand: (who: Who) => (who === null ? "Your hand" : `${whose(who)} hand`),
  you: "You",
  deck: (left: number) => `Deck, ${count(left, "card")}`,
  deckCaption: (left: number) => `Deck ${left}`,
  pile: (top: string | null) => `Pile, ${top ? name(top) : "empty"}`,
  pileCaption: "Pile",
  openCaption: "Snap!",
  held: (who: Who, card: string | null) =>
    `In ${whose(who)} hand: ${card ? name(card) : "a card, face down"}`,
  powers: {
    none: "no power",
    look_own: "look at your card",
    look_other: "look at their card",
    swap_own: "swap unseen",
    swap_any: "swap any two",
    look_own_swap: "look at yours, then swap",
    look_other_swap: "look at theirs, may swap",
    look_two_swap: "look at two, may swap",
  } satisfies Record<Power, string>,
};
