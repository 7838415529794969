/** How hard the memory exercise is, and which level comes next. */
import type { Progress } from "../progress/progress";

export interface Level {
  /** Each has four cards. */
  seats: number;
  /** The cards that are looked at, besides the two that open the exercise. */
  looks: number;
  swaps: number;
  replacements: number;
}

export const LEVELS: Level[] = (
  [
    [1, 0, 1, 0],
    [1, 1, 1, 1],
    [1, 2, 2, 1],
    [2, 2, 2, 1],
    [2, 3, 3, 1],
    [2, 3, 4, 2],
    [3, 4, 4, 2],
    [3, 5, 5, 2],
    [4, 5, 5, 3],
    [4, 6, 6, 3],
    [5, 7, 7, 4],
    [6, 8, 8, 4],
  ] as const
).map(([seats, looks, swaps, replacements]) => ({ seats, looks, swaps, replacements }));

/** Counts from 1. A miss goes down, and two right answers go up: one, until the first miss. */
export function memoryLevel({ memory }: Pick<Progress, "memory">): number {
  const [last, before] = [memory.at(-1), memory.at(-2)];
  if (!last) return 1;
  const earned = (before?.right && before.level === last.level) || memory.every((m) => m.right);
  const level = last.level + (last.right ? Number(earned) : -1);
  return Math.max(1, Math.min(LEVELS.length, level));
}
