/** Sentences before they have a language, and the cards and places that they take as arguments. */
import type { Message } from "../../protocol";
import { cellOf, columnsFor, rankOf, type Shape, suitOf } from "../cards";

export type Args = NonNullable<Message["args"]>;
/** A player's name, or YOU for the reader. So a player may be called "you". */
export type Who = string | Message;

export const msg = (id: string, args: Args = {}): Message => ({ id, args });

export const YOU = msg("common-you");

/** The rank alone: queen. */
export function rank(face: string): Message {
  const name = rankOf(face);
  return /^\d/.test(name) ? msg("card-rank-number", { n: Number(name) }) : msg(`card-rank-${name}`);
}

/** The card in full: queen of spades. */
export function card(face: string): Message {
  const suit = suitOf(face);
  if (!suit) return rank(face);
  return msg("card-suited", { rank: rank(face), suit: msg(`card-suit-${suit}`) });
}

/** What the corner of a face shows: Q, or D in French. */
export const cardIndex = (face: string) => msg("card-index", { rank: rank(face) });

function inGrid(slot: number, shape: Shape): Message {
  const [lower, column] = cellOf(slot, shape);
  const row = lower ? "bottom" : "top";
  const last = columnsFor(shape.dealt, shape) - 1;
  if (!column || column === last) return msg(`place-corner-${row}-${column ? "right" : "left"}`);
  if (column * 2 === last) return msg("place-middle", { row });
  return msg("place-extra", { row, column: column + 1 });
}

/**
 * Bo’s top left. With `own` it is "their top left", for a sentence that has named Bo.
 * cabo/words/places.py picks the same names.
 */
export function place(who: Who, slot: number, shape: Shape, own = false): Message {
  const named = own && typeof who === "string";
  if (shape.rows === 1) {
    const nth = msg("place-nth", { n: slot + 1 });
    return named ? msg("place-row-own", { nth }) : msg("place-row-whose", { who, nth });
  }
  const spot = inGrid(slot, shape);
  return named ? msg("place-own", { spot }) : msg("place-whose", { who, spot });
}
