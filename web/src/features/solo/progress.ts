/** What a lone player has done, as this browser keeps it. docs/solo.md has the format. */

import { keep, recall } from "../../base/storage/store";
import type { Reason } from "../../protocol";

const KEY = "progress";
export const FORMAT = "cabo-progress/1";

/** A round on the ladder. */
export interface LadderRound {
  id: string;
  time: number;
  rung: number;
  won: boolean;
  /** Whether it won the rung. */
  cleared: boolean;
}

/** The first attempt at a daily deal. */
export interface Attempt {
  time: number;
  table: string;
  result?: { id: string; total: number; par: number; won: boolean };
}

/** The player's own mistakes in a round that they have reviewed. */
export interface Reviewed {
  id: string;
  time: number;
  reasons: Reason[];
}

/** A position in which the player made a mistake. */
export interface Drill {
  time: number;
  record: Record<string, unknown>;
  action: number;
  seat: number;
  /** Whether the better move is a snap. */
  snap: boolean;
}

export interface Progress {
  format: typeof FORMAT;
  /** The oldest first, as are `reviews`. */
  climbs: LadderRound[];
  /** By date, as in 2026-12-31. */
  days: Record<string, Attempt>;
  reviews: Reviewed[];
  drills: Partial<Record<Reason, Drill>>;
}

export const NO_PROGRESS: Progress = {
  format: FORMAT,
  climbs: [],
  days: {},
  reviews: [],
  drills: {},
};
const REVIEWS_KEPT = 50;

/** What storage refused, which then lasts until the page closes. */
let unsaved: Progress | undefined;

export function progress(): Progress {
  const stored = recall<Progress | null>(KEY);
  return unsaved ?? (stored?.format === FORMAT ? stored : NO_PROGRESS);
}

/** Whether it was stored. What a newer Cabo wrote is never written over. */
export function store(next: Progress): boolean {
  const ours = (recall<Progress | null>(KEY)?.format ?? FORMAT) === FORMAT;
  const stored = ours && keep(KEY, next);
  if (stored) unsaved = undefined;
  return stored;
}

export function add(news: Partial<Progress>): void {
  const next = merged(progress(), { ...NO_PROGRESS, ...news });
  if (!store(next)) unsaved = next;
}

export const isUnsaved = () => !!unsaved;

/** Each once, the oldest first. */
export const mergeById = <T extends { id: string; time: number }>(ours: T[], theirs: T[]): T[] =>
  [...new Map([...theirs, ...ours].map((each) => [each.id, each])).values()].sort(
    (a, b) => a.time - b.time,
  );

function chosen<T, R extends Partial<Record<string, T>>>(
  ours: R,
  theirs: R,
  better: (their: T, our: T) => boolean,
): R {
  const taken = Object.entries(theirs).filter(([key, their]) => {
    const our = ours[key];
    return their && (!our || better(their, our));
  });
  return { ...ours, ...Object.fromEntries(taken) };
}

/** Nothing is lost or counted twice, however often the same news is added. */
export function merged(ours: Progress, theirs: Progress): Progress {
  const first = (their: Attempt, our: Attempt) =>
    !!their.result && (!our.result || their.time < our.time);
  return {
    format: FORMAT,
    climbs: mergeById(ours.climbs, theirs.climbs),
    days: chosen(ours.days, theirs.days, first),
    reviews: mergeById(ours.reviews, theirs.reviews).slice(-REVIEWS_KEPT),
    drills: chosen(ours.drills, theirs.drills, (their: Drill, our) => their.time > our.time),
  };
}
