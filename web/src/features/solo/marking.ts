/** Gets the marks of daily deals from the coach. */
import { loadAreas } from "../../base/words";
import { marksOf, noteMistakes } from "../progress/mistakes";
import { type Marks, progress } from "../progress/progress";
import { ownVerdicts } from "../review/verdicts";

/** The player of a daily deal has the first seat. */
const SEAT = 0;
const GONE = 404;

const attemptAt = (id?: string) =>
  Object.values(progress().days).find(({ result }) => result && result.id === id);

/** A first attempt's marks, unless they are still to come. */
export function storedMarks(id?: string): Marks | undefined {
  const result = attemptAt(id)?.result;
  return !result || result.marks?.length === 0 ? undefined : (result.marks ?? []);
}

/** A round's marks, or none if it is no longer kept. Those of a first attempt are stored. */
export async function markRound(id: string): Promise<Marks> {
  const attempt = attemptAt(id);
  const stored = storedMarks(id);
  if (stored) return stored;
  // The coach's refusals are among the review's sentences.
  await loadAreas("review");
  try {
    const { replay, judgements } = await ownVerdicts(id, SEAT);
    if (attempt) noteMistakes({ id, time: attempt.time, seat: SEAT }, replay, judgements);
    return marksOf(
      replay,
      judgements.filter(({ seat }) => seat === SEAT),
    );
  } catch (error) {
    if ((error as { status?: number }).status === GONE) return [];
    throw error;
  }
}
