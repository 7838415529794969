import { useEffect, useState } from "preact/hooks";
import { api } from "../../net/api";
import type { Analysis, Annotation, Replay, Review } from "../../protocol";

const POLL_MS = 400;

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

/** Asks for the round's analysis, and goes on asking until it is done. */
export function useAnalysis({ record }: Replay): AnalysisState {
  const [state, setState] = useState(NOTHING_YET);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    const ask = async () => {
      let known = state;
      while (wanted) {
        known = advanced(known, await api(`review?have=${known.judgements.length}`, record));
        setState(known);
        if (known.review) return;
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    };
    ask().catch(({ message }: Error) => setState((before) => ({ ...before, error: message })));
    return () => {
      wanted = false;
    };
  }, [record, tries]);
  return { ...state, retry: () => setTries(tries + 1) };
}

/** The reader's most important moment, or anyone's if the reader didn't play. */
export function keyMoment({ moments }: Review, me: number | null) {
  return moments
    .flatMap((own, seat) => own.map((moment) => ({ ...moment, seat })))
    .filter(({ seat }) => seat === (me ?? seat))
    .sort((a, b) => b.weight - a.weight)[0];
}
