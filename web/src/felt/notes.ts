/** What a face says besides its rank and suit, under the rules in play. */
import { createContext } from "preact";
import type { Legend, Power } from "../protocol";
import { rankOf } from "./cards";

export const LegendContext = createContext<Legend | null | undefined>(undefined);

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

export function notesOn(card: string, legend: Legend | null | undefined): Notes {
  const points = legend?.points[card];
  const rank = LETTERS[rankOf(card)] ?? Number(rankOf(card));
  return {
    signs: SIGNS[legend?.powers[card] ?? "none"],
    points: points === rank ? undefined : points,
  };
}
