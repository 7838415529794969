/** What the player does better than before, beyond what luck would explain. */
import { type Message, msg } from "../../base/words";
import type { Rung } from "../../protocol";
import { type Contest, chanceOfWinning, contests, habits } from "../progress/figures";
import { NO_PROGRESS, type Progress } from "../progress/progress";

/** The fewest results, and the most, on each side of a comparison. */
const [FEWEST, MOST] = [8, 60];
/** In standard errors. It is high since several things are compared, after every round. */
const CLEAR_GAIN = 3;

interface Estimate {
  value: number;
  variance: number;
}

const sum = (all: number[]) => all.reduce((total, each) => total + each, 0);

/** A few rounds may all come out alike by chance, so the variance is never taken to be nothing. */
function mean(all: number[]): Estimate {
  const value = sum(all) / all.length;
  const squares = sum(all.map((each) => (each - value) ** 2)) + 0.25;
  return { value, variance: squares / (all.length - 1) / all.length };
}

/** The rating that best explains these results. An Elo rating would rise just by settling. */
function strength(all: Contest[]): Estimate {
  const chances = (rating: number) => all.map((each) => chanceOfWinning(rating, each.opposition));
  // Half a win and half a loss keep a perfect score finite.
  const wins = ((all.filter(({ won }) => won).length + 0.5) * all.length) / (all.length + 1);
  let value = 1000;
  for (let step = 2000; step > 1; step /= 2) value += sum(chances(value)) < wins ? step : -step;
  const information = sum(chances(value).map((p) => p * (1 - p))) * (Math.LN10 / 400) ** 2;
  return { value, variance: 1 / information };
}

/** The first results and the latest, if the latest are clearly higher. */
function gain<T>(all: T[], estimate: (some: T[]) => Estimate) {
  const count = Math.min(MOST, Math.floor(all.length / 2));
  if (count < FEWEST) return undefined;
  const [early, late] = [estimate(all.slice(0, count)), estimate(all.slice(-count))];
  const clear = late.value - early.value > CLEAR_GAIN * Math.sqrt(early.variance + late.variance);
  return clear ? { count, before: early.value, now: late.value } : undefined;
}

export function improvements(done: Progress, ladder: Rung[]): Message[] {
  const { climbs, puzzles, recalls } = done;
  // A review without marks was by an earlier coach, which flagged other moves.
  const reviews = done.reviews.filter(({ marks }) => marks?.length);
  const found: Message[] = [];
  const share = (what: string, shares: number[], args = {}) => {
    const { count, before = 0, now = 0 } = gain(shares, mean) ?? {};
    const [was, is] = [Math.round(before * 100), Math.round(now * 100)];
    if (count) found.push(msg(`solo-better-${what}`, { ...args, count, was, is }));
  };
  for (const [what, played] of Object.entries({ ladder: { climbs }, puzzles: { puzzles } })) {
    const count = gain(contests({ ...NO_PROGRESS, ...played }, ladder), strength)?.count;
    if (count) found.push(msg(`solo-better-${what}`, { count }));
  }
  share(
    "turns",
    reviews.map(({ marks = [] }) => marks.filter((mark) => mark === "good").length / marks.length),
  );
  share(
    "naming",
    recalls.map(({ right, cards }) => right / cards),
  );
  for (const [reason] of habits({ ...done, reviews })) {
    const avoided = reviews.map(({ reasons }) => Number(!reasons.includes(reason)));
    share("habit", avoided, { habit: msg(`solo-reason-${reason}`) });
  }
  return found;
}
