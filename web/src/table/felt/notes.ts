/** What a face says besides its rank and suit, under the rules in play. */
import { createContext } from "preact";
import { rankOf, suitOf } from "../../base/cards";
import type { Power, Rules } from "../../protocol";

/** The rules' two tables of cards. */
export type Legend = Pick<Rules, "values" | "powers">;

export const LegendContext = createContext<Legend | undefined>(undefined);

const ROWS: Record<string, string | undefined> = {
  A: "ace",
  J: "jack",
  Q: "queen",
  JOKER: "joker",
};

/** A card's row in those tables. */
function rowOf(card: string): string {
  if (rankOf(card) !== "K") return ROWS[rankOf(card)] ?? rankOf(card);
  return "HD".includes(suitOf(card) ?? "") ? "red_king" : "black_king";
}

export const pointsOf = (card: string, { values }: Legend) =>
  values[card === "KD" ? "king_of_diamonds" : rowOf(card)] ?? 0;

export type Sign = "eye" | "spy" | "swap";

const SIGNS: Record<Power, Sign[]> = {
  none: [],
  look_own: ["eye"],
  look_other: ["spy"],
  swap_own: ["swap"],
  swap_any: ["swap"],
  look_own_swap: ["eye", "swap"],
  look_other_swap: ["spy", "swap"],
  look_two_swap: ["eye", "spy", "swap"],
  look_any_swap: ["spy", "swap"],
};
const LETTERS: Record<string, number | undefined> = { A: 1, J: 11, Q: 12, K: 13 };

export interface Notes {
  signs: Sign[];
  /** Its value, unless that is its rank. */
  points?: number;
}

export function notesOn(card: string, legend: Legend | undefined): Notes {
  const points = legend && pointsOf(card, legend);
  const rank = LETTERS[rankOf(card)] ?? Number(rankOf(card));
  return {
    signs: SIGNS[legend?.powers[rowOf(card)] ?? "none"],
    points: points === rank ? undefined : points,
  };
}
