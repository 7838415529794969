import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Card } from "./Card";
import { reducedMotion } from "./motion";

const TURN_MS = 300;
/** The part of a turn at which the card is edge on. */
const EDGE = 0.35;

const turned = (degrees: number, scale: number) =>
  `perspective(500px) rotateY(${degrees}deg) scale(${scale})`;

/** The second half of a turn, from edge on to flat. */
export const settle = (element: Element, delay = 0) =>
  element.animate(
    { transform: [turned(-90, 1.18), turned(0, 1)] },
    { duration: TURN_MS * (1 - EDGE), delay, easing: "ease-out" },
  );

/** A card that is seen to turn over. A face that is put away goes at once, and only the back turns. */
export function FlipCard({ card }: { card?: string | null }) {
  const element = useRef<HTMLSpanElement>(null);
  const before = useRef(card);
  const [rising, setRising] = useState(false);
  useLayoutEffect(() => {
    const turner = element.current as HTMLSpanElement;
    const was = before.current;
    before.current = card;
    if (!(was || card) || was === card || reducedMotion() || document.hidden) return;
    if (was) return void settle(turner);
    setRising(true);
    const rise = turner.animate(
      { transform: [turned(0, 1), turned(90, 1.18)] },
      { duration: TURN_MS * EDGE, easing: "ease-in" },
    );
    rise.onfinish = () => {
      setRising(false);
      settle(turner);
    };
    return () => {
      rise.cancel();
      setRising(false);
    };
  }, [card]);
  return (
    <span class="turner" ref={element}>
      <Card card={rising ? null : card} />
    </span>
  );
}
