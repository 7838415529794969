/** Which puzzle comes next. */
import { type ListedPuzzle, THEMES } from "../../protocol";
import { dueMistakes } from "../progress/mistakes";
import type { Mistake, Progress } from "../progress/progress";

export const FILTERS = ["all", "mistakes", ...THEMES] as const;
export type Filter = (typeof FILTERS)[number];
export type Served = ListedPuzzle | Mistake;

/** How far from the player's rating a puzzle is sought. Puzzles of one rating tend to be alike. */
const REACH = 120;
/** While any are due, one puzzle in this many is a mistake of the player's own. */
const MISTAKE_EVERY = 3;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export const isMistake = (served: Served): served is Mistake => "record" in served;

/** All that the filter has left to ask. */
export function remaining(listed: ListedPuzzle[], done: Progress, filter: Filter, day: string) {
  const tried = new Set(done.puzzles.map(({ id }) => id));
  return {
    mistakes: filter === "all" || filter === "mistakes" ? dueMistakes(done, day) : [],
    fresh: listed.filter(({ id, theme }) => !tried.has(id) && ["all", theme].includes(filter)),
  };
}

/** The same number gives the same fraction, and successive ones spread evenly from 0 to 1. */
export const luckOf = (n: number) => (0.5 + n * GOLDEN_RATIO) % 1;

/** `asked` counts the puzzles of this sitting. Those of presets that aren't `known` come last. */
export function nextPuzzle(
  { mistakes, fresh }: ReturnType<typeof remaining>,
  { rating, known }: { rating: number; known: (string | undefined)[] },
  asked: number,
  luck: number,
): Served | undefined {
  if (!fresh.length || (mistakes.length && asked % MISTAKE_EVERY === 1)) return mistakes[0];
  const familiar = fresh.filter(({ preset }) => known.includes(preset));
  const sought = rating + (2 * luck - 1) * REACH;
  const distance = (puzzle: ListedPuzzle) => Math.abs(puzzle.rating - sought);
  return (familiar.length ? familiar : fresh).reduce((nearest, each) =>
    distance(each) < distance(nearest) ? each : nearest,
  );
}
