/** Gets the marks of daily deals from the coach. */
import { useState } from "preact/hooks";
import { useLoad } from "../../base/ui";
import { api } from "../../net/api";
import type { Analysis, FinishedRound, Replay } from "../../protocol";
import { weekUntil } from "./figures";
import { marksOf, noteMistakes } from "./mistakes";
import { type Marks, progress } from "./progress";

/** The player of a daily deal has the first seat. */
const SEAT = 0;
const GONE = 404;

async function ownVerdicts(id: string, seat: number) {
  const replay = await api<Replay>("replay", (await api<FinishedRound>(`rounds/${id}`)).record);
  for (;;) {
    const { review } = await api<Analysis>("review", replay.record);
    if (review)
      return { replay, judgements: review.judgements.filter((each) => each.seat === seat) };
    await new Promise((resolve) => setTimeout(resolve, 400));
  }
}

const attemptAt = (id?: string) =>
  Object.values(progress().days).find(({ result }) => result && result.id === id);

/** A round's marks, or none if it is no longer kept. Those of a first attempt are stored. */
export async function markRound(id: string): Promise<Marks> {
  const attempt = attemptAt(id);
  if (attempt?.result?.marks) return attempt.result.marks;
  try {
    const { replay, judgements } = await ownVerdicts(id, SEAT);
    if (attempt) noteMistakes({ id, time: attempt.time, seat: SEAT }, replay, judgements);
    return marksOf(replay, judgements);
  } catch (error) {
    if ((error as { status?: number }).status === GONE) return [];
    throw error;
  }
}

export interface Marking {
  marks?: Marks;
  pending: boolean;
  error?: string;
  retry: () => void;
}

export function useMarks(id?: string): Marking {
  const [tries, setTries] = useState(0);
  const { value, error } = useLoad(async () => (id ? markRound(id) : []), [id, tries]);
  const marks = attemptAt(id)?.result?.marks ?? value;
  return { marks, error, pending: !marks && !error, retry: () => setTries(tries + 1) };
}

/** Marks the week's other days, whose tabs may have been closed too soon. */
export function useEarlierMarks(day: string): void {
  useLoad(async () => {
    for (const { result } of weekUntil(progress(), day).slice(0, -1).reverse())
      if (result) await markRound(result.id);
  }, [day]);
}
