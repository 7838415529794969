import { useLayoutEffect, useRef } from "preact/hooks";
import type { HoldView } from "../../protocol";

/**
 * A line round the pile that runs out as the hold does. It is two blades that turn out of sight
 * behind the card, since a stroke that shortens would be painted afresh for every frame.
 */
export function HoldTimer({ hold, paused }: { hold: HoldView; paused: boolean }) {
  const ring = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const { ms, left_ms } = hold;
    if (!ms || left_ms === null) return;
    const blades = [...(ring.current?.querySelectorAll("i") ?? [])].map((blade, i) =>
      blade.animate(
        { transform: ["none", "rotate(180deg)"] },
        { duration: ms / 2, delay: left_ms - ms + (i * ms) / 2, fill: "both" },
      ),
    );
    if (paused) for (const blade of blades) blade.pause();
    return () => {
      for (const blade of blades) blade.cancel();
    };
  }, [hold, paused]);
  return (
    <span class="hold" ref={ring}>
      <span>
        <i />
      </span>
      <span>
        <i class="second" />
      </span>
    </span>
  );
}
