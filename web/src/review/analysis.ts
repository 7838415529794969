import { useEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import type { Analysis, Replay } from "../protocol";

const POLL_MS = 400;

export interface Coaching extends Analysis {
  error?: string;
  retry: () => void;
}

/** Asks for the round's analysis, and goes on asking until it is done. */
export function useCoaching({ record }: Replay): Coaching {
  const [state, setState] = useState<Omit<Coaching, "retry">>({ done: 0, total: 1, review: null });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    const ask = async () => {
      while (wanted) {
        const analysis = await api<Analysis>("review", record);
        // Behind a load balancer, each node has its own progress.
        setState(({ done }) => ({ ...analysis, done: Math.max(done, analysis.done) }));
        if (analysis.review) return;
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
