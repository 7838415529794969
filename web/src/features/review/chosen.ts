/** Which of a seat's mistakes its lessons are about. */
import type { Annotation, Review } from "../../protocol";

const MOST = 3;
/** With less than this share of the decisions judged, the chief mistake is too often still to come. */
const ENOUGH_JUDGED = 0.5;

const loss = ({ best_win_chance, win_chance }: Annotation) => best_win_chance - win_chance;

/** What to begin with while the coach is still at work: the costliest of the mistakes so far. */
export function earlyLesson(judgements: Annotation[], total: number): Annotation | undefined {
  if (judgements.length < ENOUGH_JUDGED * total) return undefined;
  return judgements.filter(({ lesson, by }) => lesson && !by).sort((a, b) => loss(b) - loss(a))[0];
}

/** An `early` lesson stays first, so that nothing changes under its reader's eyes. */
export function lessonsOf(review: Review | null, seat: number, early?: Annotation): Annotation[] {
  const chosen = review?.lessons[seat]?.flatMap((n) => review.judgements[n] ?? []) ?? [];
  if (!early) return chosen;
  return [early, ...chosen.filter(({ reason }) => reason !== early.reason)].slice(0, MOST);
}
