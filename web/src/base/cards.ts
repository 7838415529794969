import type { Position, Rules } from "../protocol";

export type Suit = "S" | "H" | "D" | "C";

export const suitOf = (card: string) => card.match(/[SHDC]$/)?.[0] as Suit | undefined;
export const rankOf = (card: string) => (suitOf(card) ? card.slice(0, -1) : card);

export const same = (a: Position, b: Position) => a[0] === b[0] && a[1] === b[1];
export const among = (at: Position, all: readonly Position[] = []) => all.some((p) => same(p, at));

/** How hands lie: how many cards are dealt, and in how many rows. */
export interface Shape {
  dealt: number;
  rows: 1 | 2;
}

export const SQUARE: Shape = { dealt: 4, rows: 2 };

/** Two cards make no grid. */
export function shapeOf({ hand_size: dealt = SQUARE.dealt, layout }: Rules): Shape {
  return { dealt, rows: layout === "row" || dealt === 2 ? 1 : 2 };
}

/** A slot's row and column. In a grid, slots run 0 1 4 6 … along the top, and 2 3 5 7 … below. */
export function cellOf(slot: number, { rows }: Shape): [number, number] {
  if (rows === 1) return [0, slot];
  return slot < 4 ? [slot >> 1, slot & 1] : [slot & 1, slot >> 1];
}

export const columnsFor = (slots: number, { rows }: Shape) => Math.max(2, Math.ceil(slots / rows));
