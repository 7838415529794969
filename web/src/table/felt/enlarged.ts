/**
 * A hand whose cards are too small to hit is enlarged by a first tap, and played by a second.
 * Since a wrong snap is penalised, cards take no taps while they may have moved under a finger.
 */
import { useLayoutEffect, useState } from "preact/hooks";
import { useTimeout } from "../../base/ui";

/** Longer than the gap in a double tap. */
const SETTLE_MS = 350;
/** How long a hand stays large after a card is tapped: time to see it taken, or to tap another. */
const LINGER_MS = 900;

interface State {
  seat?: number;
  /** How many of its cards have been tapped. */
  taps: number;
  settled: boolean;
}

/** Tracks the enlarged hand. One in `reading`, where the viewer is looking at a card, stays large. */
export function useEnlarged(reading: number[], roundOver: boolean) {
  const [state, setState] = useState<State>({ taps: 0, settled: true });
  const { seat, taps, settled } = state;
  const show = (next?: number) =>
    setState((old) => (old.seat === next ? old : { seat: next, taps: 0, settled: false }));
  const close = () => show(undefined);
  const done = taps > 0 && !reading.some((each) => each === seat);

  useTimeout(() => setState((old) => ({ ...old, settled: true })), !settled && SETTLE_MS, [seat]);
  useTimeout(close, done && LINGER_MS, [taps]);
  useLayoutEffect(close, [roundOver]);
  useLayoutEffect(() => {
    if (seat === undefined) return;
    const listening = new AbortController();
    const { signal } = listening;
    const outside = ({ target }: Event) => !(target as Element).closest(".enlarged, .lens");
    addEventListener("click", (event) => outside(event) && close(), { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), { signal });
    return () => listening.abort();
  }, [seat]);

  const use = () => setState((old) => ({ ...old, taps: old.taps + 1 }));
  return { seat, settled, open: show, close, use };
}
