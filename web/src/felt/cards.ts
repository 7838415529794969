import type { Position } from "../protocol";

export type Suit = "S" | "H" | "D" | "C";

export const suitOf = (card: string) => card.match(/[SHDC]$/)?.[0] as Suit | undefined;
export const rankOf = (card: string) => (suitOf(card) ? card.slice(0, -1) : card);

export const same = (a: Position, b: Position) => a[0] === b[0] && a[1] === b[1];
export const among = (at: Position, all: readonly Position[] = []) => all.some((p) => same(p, at));

/** Slots run 0 1 4 6 … along the top, and 2 3 5 7 … along the bottom. */
export const rowOf = (slot: number) => (slot < 4 ? slot >> 1 : slot & 1);
export const columnOf = (slot: number) => (slot < 4 ? slot & 1 : slot >> 1);
export const columnsFor = (slots: number) => Math.max(2, Math.ceil(slots / 2));
