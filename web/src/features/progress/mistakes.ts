/** What the coach says of the player's own rounds: marks, habits, and mistakes that come back. */
import type { Action, Annotation, Replay } from "../../protocol";
import type { PastRound } from "../history/rounds";
import { daysAfter, today } from "./figures";
import { addProgress, type Marks, type Mistake, type Progress, progress } from "./progress";

/** The days until a mistake comes back, each time that it is put right. After that it is learnt. */
const GAPS = [1, 3, 7, 21];
const MISTAKES_A_ROUND = 3;
/** In characters. Fifty longer records would crowd the browser's storage and the export. */
const LONGEST_RECORD = 30_000;

const MILDEST_FIRST: Marks = ["good", "inaccuracy", "blunder"];
const BEGINS_A_TURN: Action["do"][] = ["draw", "take", "call"];

const loss = ({ best_win_chance, win_chance }: Annotation) => best_win_chance - win_chance;

/** One seat's worst verdict in each turn. A snap joins the turn before it, so none is given away. */
export function marksOf({ record }: Pick<Replay, "record">, own: Annotation[]): Marks {
  const [{ actions }] = record.rounds as [{ actions: Action[] }];
  const marks: Marks = [];
  let begun = 0;
  for (const { action, verdict, missed_snap, missed_call, by } of own) {
    const move = missed_snap || missed_call ? undefined : actions[action];
    if (move && BEGINS_A_TURN.includes(move.do)) begun++;
    // A move that the clock or a stand-in made is not the player's.
    if (by) continue;
    const turn = Math.max(0, begun - 1);
    if (MILDEST_FIRST.indexOf(verdict) >= MILDEST_FIRST.indexOf(marks[turn] ?? "good"))
      marks[turn] = verdict;
  }
  return marks.filter(Boolean);
}

/** Keeps what a review says of the player's own moves. Keeping it again changes nothing. */
export function noteMistakes(
  { id, time, seat }: Pick<PastRound, "id" | "time" | "seat">,
  { record }: Pick<Replay, "record">,
  judgements: Annotation[],
): void {
  const own = judgements.filter((each) => each.seat === seat);
  const marks = marksOf({ record }, own);
  const drills: Progress["drills"] = {};
  const mistakes: Mistake[] = [];
  for (const each of own.sort((a, b) => loss(a) - loss(b))) {
    const { reason, action, best } = each;
    if (!reason || each.by) continue;
    const position = { time, record, action, seat };
    const missed = each.missed_snap ? "snap" : each.missed_call ? "call" : undefined;
    const cost = Math.max(0, loss(each));
    const name = `${id}-${action}-${missed ?? "move"}`;
    drills[reason] = { ...position, snap: best?.do === "snap" };
    mistakes.push({ ...position, id: name, cost, reason, best, missed, step: 0, due: today() });
  }
  const { days } = progress();
  const marked = Object.entries(days).flatMap(([day, { result, ...attempt }]) =>
    result?.id === id ? [[day, { ...attempt, result: { ...result, marks } }]] : [],
  );
  addProgress({
    days: Object.fromEntries(marked),
    reviews: [{ id, time, reasons: mistakes.map(({ reason }) => reason), marks }],
    drills,
    mistakes:
      JSON.stringify(record).length > LONGEST_RECORD ? [] : mistakes.slice(-MISTAKES_A_ROUND),
  });
}

/** The mistakes to ask again, the costliest first. */
export const dueMistakes = ({ mistakes }: Progress, day: string) =>
  mistakes.filter(({ due }) => due <= day);

/** Keeps the answer to a mistake that was due. One that had no answer only waits a day. */
export function noteRetry(id: string, solved?: boolean): void {
  const mistake = dueMistakes(progress(), today()).find((each) => each.id === id);
  if (!mistake) return;
  const tried = Date.now();
  const step = solved === false ? 0 : mistake.step + Number(!!solved);
  const gap = solved ? GAPS[mistake.step] : 1;
  if (gap) addProgress({ mistakes: [{ ...mistake, step, tried, due: daysAfter(today(), gap) }] });
  else addProgress({ learnt: [{ id, time: tried }] });
}
