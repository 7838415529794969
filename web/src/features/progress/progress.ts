/** What a lone player has done, as this browser keeps it. docs/solo.md has the format. */
import * as v from "valibot";
import {
  Count,
  Day,
  Integer,
  listOf,
  RoundId,
  recordOf,
  Store,
  TableCode,
  Time,
} from "../../base/storage";
import { type Action, REASONS } from "../../protocol";

export const FORMAT = "cabo-progress/2";
/** The schemas read it too. It lacks `marks` and the lists of training, and its `par` is dropped. */
export const FORMAT_1 = "cabo-progress/1";

const Name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(80));
const Reason = v.picklist(REASONS);

/** For each of the player's turns in a round, the coach's worst verdict. */
const Marks = v.array(v.picklist(["good", "inaccuracy", "blunder"]));
export type Marks = v.InferOutput<typeof Marks>;

export const LadderRound = v.object({
  id: RoundId,
  time: Time,
  rung: Count,
  won: v.boolean(),
  /** Whether it won the rung. */
  cleared: v.boolean(),
});

/** The first attempt at a daily deal. Its `marks` are empty until they come. Format 1 had none. */
export const Attempt = v.object({
  time: Time,
  table: TableCode,
  result: v.optional(
    v.object({ id: RoundId, total: Integer, won: v.boolean(), marks: v.optional(Marks) }),
  ),
});
export type Attempt = v.InferOutput<typeof Attempt>;
export type Result = NonNullable<Attempt["result"]>;

/** The player's own mistakes in a round that they have reviewed. */
export const Reviewed = v.object({
  id: RoundId,
  time: Time,
  reasons: v.array(Reason),
  marks: v.optional(Marks),
});

// Only a record's outline is checked here. The table checks the rest when the drill opens.
const Move = v.looseObject({ do: v.pipe(v.string(), v.nonEmpty()) });
const actions = v.array(Move);
const RecordOutline: v.GenericSchema<Record<string, unknown>> = v.looseObject({
  players: v.array(v.string()),
  rounds: v.pipe(v.array(v.looseObject({ actions })), v.nonEmpty()),
});

/** A position in which the player made a mistake. */
export const Drill = v.object({
  time: Time,
  record: RecordOutline,
  action: Count,
  seat: Count,
  snap: v.boolean(),
});
export type Drill = v.InferOutput<typeof Drill>;

/** The first attempt at a puzzle, with the puzzle's rating. */
export const PuzzleAttempt = v.object({
  id: Name,
  time: Time,
  rating: v.pipe(v.number(), v.finite()),
  solved: v.boolean(),
  theme: v.optional(Name),
});

/** A mistake that no longer comes back. */
export const Learnt = v.object({ id: Name, time: Time });

/** A mistake of the player's own, which comes back as a puzzle. */
export const Mistake = v.object({
  id: Name,
  time: Time,
  /** The chance of winning that it lost. */
  cost: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  reason: Reason,
  record: RecordOutline,
  action: Count,
  seat: Count,
  /** Null if it was better not to snap, or not to call. */
  best: v.nullable(Move as unknown as v.GenericSchema<Action>),
  missed: v.optional(v.picklist(["snap", "call"])),
  /** How many times running it has been put right. */
  step: Count,
  due: Day,
  tried: v.optional(Time),
});
export type Mistake = v.InferOutput<typeof Mistake>;

/** An answer in the memory exercise. */
export const MemoryAnswer = v.object({ id: Name, time: Time, level: Count, right: v.boolean() });

/** How many of their `cards` the player named before a round's reveal. */
export const Recall = v.pipe(
  v.object({ id: RoundId, time: Time, right: Count, cards: Count }),
  v.check(({ right, cards }) => cards > 0 && right <= cards),
);

const laterList = <T>(item: v.GenericSchema<T>) => v.optional(listOf(item), []);

const Progress = v.object({
  /** The oldest first, as in every list but `mistakes`. */
  climbs: listOf(LadderRound),
  /** By date, as in 2026-12-31. */
  days: v.pipe(recordOf(Attempt), v.record(v.string(), Attempt)),
  reviews: listOf(Reviewed),
  /** By the kind of mistake. */
  drills: recordOf(Drill),
  puzzles: laterList(PuzzleAttempt),
  /** The costliest first. */
  mistakes: laterList(Mistake),
  learnt: laterList(Learnt),
  memory: laterList(MemoryAnswer),
  recalls: laterList(Recall),
});
export type Progress = v.InferOutput<typeof Progress>;

export const NO_PROGRESS = v.parse(Progress, { climbs: [], days: {}, reviews: [], drills: {} });
const [REVIEWS_KEPT, MISTAKES_KEPT, ANSWERS_KEPT] = [50, 50, 500];

export const progressStore = new Store("progress", Progress, NO_PROGRESS, FORMAT, [FORMAT_1]);
export const progress = () => progressStore.read();

export function addProgress(news: Partial<Progress>): void {
  progressStore.set(merged(progress(), { ...NO_PROGRESS, ...news }));
}

/** Both lists together, with each id once and the oldest first. */
export const mergeById = <T extends { id: string; time: number }>(ours: T[], theirs: T[]): T[] =>
  [...new Map([...theirs, ...ours].map((each) => [each.id, each])).values()].sort(
    (a, b) => a.time - b.time,
  );

/** Both records together. Where both have a key, `better` says whether their value wins. */
function mergeByKey<T>(
  ours: Record<string, T>,
  theirs: Record<string, T>,
  better: (their: T, our: T) => boolean,
) {
  const taken = Object.entries(theirs).filter(([key, their]) => {
    const our = ours[key];
    return !our || better(their, our);
  });
  return { ...ours, ...Object.fromEntries(taken) };
}

/** The earlier finished attempt at a day stands, and gains its marks from either copy. */
const standsBefore = ({ result, time }: Attempt, our: Attempt) =>
  !!result &&
  (!our.result ||
    time < our.time ||
    (result.id === our.result.id && !!result.marks?.length && !our.result.marks?.length));

/** Each mistake as it was last tried, but for those that have been learnt. */
function mergeMistakes(all: Mistake[], learnt: Progress["learnt"]): Mistake[] {
  const latest = new Map(
    all.sort((a, b) => (a.tried ?? 0) - (b.tried ?? 0)).map((each) => [each.id, each]),
  );
  for (const { id } of learnt) latest.delete(id);
  return [...latest.values()]
    .sort((a, b) => b.cost - a.cost || a.id.localeCompare(b.id))
    .slice(0, MISTAKES_KEPT);
}

/** Merges two sets of progress. Merging the same one twice changes nothing. */
export function merged(ours: Progress, theirs: Progress): Progress {
  const learnt = mergeById(ours.learnt, theirs.learnt);
  // Two browsers may both have been given a puzzle, and only the earlier attempt was a first one.
  const puzzles = [...theirs.puzzles, ...ours.puzzles].sort((a, b) => b.time - a.time);
  return {
    climbs: mergeById(ours.climbs, theirs.climbs),
    days: mergeByKey(ours.days, theirs.days, standsBefore),
    reviews: mergeById(ours.reviews, theirs.reviews).slice(-REVIEWS_KEPT),
    drills: mergeByKey(ours.drills, theirs.drills, (their, our) => their.time > our.time),
    puzzles: mergeById(puzzles, []),
    mistakes: mergeMistakes([...theirs.mistakes, ...ours.mistakes], learnt),
    learnt: learnt.slice(-ANSWERS_KEPT),
    memory: mergeById(ours.memory, theirs.memory).slice(-ANSWERS_KEPT),
    recalls: mergeById(ours.recalls, theirs.recalls).slice(-ANSWERS_KEPT),
  };
}
