/** Streaks, ratings and habits, worked out from the progress. */
import type { Reason, Rung } from "../../protocol";
import type { Progress } from "./progress";

export const FIRST_RATING = 800;
const ELO_STEP = 24;
/** The first puzzles move the rating further, so that it soon finds the player's level. */
const FIRST_PUZZLE_STEP = 64;
const DAY_MS = 24 * 60 * 60 * 1000;

/** The date on the player's own calendar. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const daysAfter = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const dayBefore = (day: string) => daysAfter(day, -1);

/** Rounded up. */
export function hoursToMidnight(): number {
  const now = new Date();
  return Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now.getTime()) / (DAY_MS / 24));
}

/** The seven days that end with `last`. A day whose deal wasn't finished has no `result`. */
export function weekUntil({ days }: Progress, last: string) {
  const week = [last];
  while (week.length < 7) week.unshift(dayBefore(week[0] as string));
  return week.map((day) => ({ day, result: days[day]?.result }));
}

/** The days in a row whose deals were finished. Today's may be yet to come. */
export function streak({ days }: Progress, until = today()): number {
  let count = 0;
  let day = days[until]?.result ? until : dayBefore(until);
  for (; days[day]?.result; day = dayBefore(day)) count++;
  return count;
}

export function bestStreak({ days }: Progress): number {
  const runs = new Map<string, number>();
  for (const day of Object.keys(days).sort())
    if (days[day]?.result) runs.set(day, (runs.get(dayBefore(day)) ?? 0) + 1);
  return [...runs.values()].reduce((best, run) => Math.max(best, run), 0);
}

/** How many rounds on the ladder, daily deals and puzzles have been played since `time`. */
export const playedSince = ({ climbs, days, puzzles }: Progress, time: number) =>
  [...climbs, ...puzzles, ...Object.values(days).filter(({ result }) => result)].filter(
    (each) => each.time > time,
  ).length;

export const rungsWon = ({ climbs }: Progress) =>
  new Set(climbs.filter(({ cleared }) => cleared).map(({ rung }) => rung));

/** The highest rung that has been won, or 0. Those below it count as climbed, even if skipped. */
export const highestRung = ({ climbs }: Progress) =>
  climbs.reduce((top, { cleared, rung }) => (cleared ? Math.max(top, rung) : top), 0);

/** A round on the ladder or a puzzle. A rung that the ladder lacks has no rating. */
export interface Contest {
  id: string;
  time: number;
  opposition?: number;
  won: boolean;
  step: number;
}

/** All that moves the rating, the oldest first. */
export const contests = ({ climbs, puzzles }: Progress, ladder: Rung[]): Contest[] =>
  [
    ...climbs.map((each) => ({
      ...each,
      opposition: ladder[each.rung - 1]?.rating,
      step: ELO_STEP,
    })),
    ...puzzles.map((each, n) => ({
      ...each,
      opposition: each.rating,
      won: each.solved,
      step: Math.max(ELO_STEP, FIRST_PUZZLE_STEP - 2 * n),
    })),
  ].sort((a, b) => a.time - b.time);

export const chanceOfWinning = (rating: number, opposition = rating) =>
  1 / (1 + 10 ** ((opposition - rating) / 400));

/** The Elo rating before the first contest, and after each. */
export function ratings(done: Progress, ladder: Rung[]): number[] {
  let rating = FIRST_RATING;
  const after = contests(done, ladder).map(({ opposition, won, step }) => {
    rating += step * (Number(won) - chanceOfWinning(rating, opposition));
    return Math.round(rating);
  });
  return [FIRST_RATING, ...after];
}

export const ratingOf = (done: Progress, ladder: Rung[]) => ratings(done, ladder).at(-1) as number;

/** The rating before a round on the ladder or a puzzle and after it, if the progress has that id. */
export function ratingsAround(done: Progress, ladder: Rung[], contest: string | null) {
  const at = contests(done, ladder).findIndex(({ id }) => id === contest);
  return at < 0 ? undefined : (ratings(done, ladder).slice(at, at + 2) as [number, number]);
}

/** The player's kinds of mistake with their counts, the commonest first. */
export function habits({ reviews }: Progress): [Reason, number][] {
  const counts = new Map<Reason, number>();
  for (const reason of reviews.flatMap(({ reasons }) => reasons))
    if (reason !== "other") counts.set(reason, (counts.get(reason) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
