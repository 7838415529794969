/** Asks the coach about a round, for one seat or for all. */
import { useEffect, useState } from "preact/hooks";
import { api } from "../../net/api";
import type { Analysis, Annotation, Replay, Review } from "../../protocol";

/** The wait between questions doubles up to the longest, since most answers come soon. */
const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [50, 400];

interface Progress {
  done: number;
  total: number;
  /** These two grow, in the order of play, until `review` is there. */
  judgements: Annotation[];
  chances: number[][];
  review: Review | null;
  error?: string;
}

export interface AnalysisState extends Progress {
  retry: () => void;
}

const NOTHING_YET: Progress = { done: 0, total: 1, judgements: [], chances: [], review: null };

const finished = new WeakMap<Replay, Map<number | null, Review>>();

export function keepReview(replay: Replay, seat: number | null, review: Review): void {
  finished.set(replay, (finished.get(replay) ?? new Map()).set(seat, review));
}

function kept(replay: Replay, seat: number | null): Progress | undefined {
  const review = finished.get(replay)?.get(seat);
  return review && { ...review, done: 1, total: 1, review };
}

/** Behind a load balancer each node has its own progress, so an answer may be behind the last. */
function advanced(before: Progress, { done, total, review, arrived, chances }: Analysis): Progress {
  if (review) return { ...review, done, total, review };
  return {
    done: Math.max(before.done, done),
    total,
    judgements: [...before.judgements, ...arrived],
    chances: chances.length > before.chances.length ? chances : before.chances,
    review,
  };
}

/** Goes on asking until the review is done, or with no result until `carryOn` says to stop. */
export async function analyse(
  replay: Replay,
  seat: number | null,
  carryOn: (soFar: Progress) => boolean,
): Promise<Review | null> {
  let known = kept(replay, seat) ?? NOTHING_YET;
  for (let wait = FIRST_WAIT_MS; !known.review; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    const query = `${seat === null ? "" : `seat=${seat}&`}have=${known.judgements.length}`;
    known = advanced(known, await api(`review?${query}`, replay.record));
    if (known.review) keepReview(replay, seat, known.review);
    else if (carryOn(known)) await new Promise((resolve) => setTimeout(resolve, wait));
    else break;
  }
  return known.review;
}

/** The seat's analysis as it grows, or with null the whole round's. Give each seat its own key. */
export function useAnalysis(replay: Replay, seat: number | null): AnalysisState {
  const [state, setState] = useState(() => kept(replay, seat) ?? NOTHING_YET);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    const show = (progress: Progress) => {
      setState(progress);
      return wanted;
    };
    analyse(replay, seat, show).then(
      () => setState((before) => kept(replay, seat) ?? before),
      ({ message }: Error) => setState((before) => ({ ...before, error: message })),
    );
    return () => {
      wanted = false;
    };
  }, [tries]);
  return { ...state, retry: () => setTries(tries + 1) };
}
