import { useLayoutEffect, useRef } from "preact/hooks";
import { Card } from "./Card";
import { calm } from "./motion";

/** A card that is seen to turn over when its face comes or goes. */
export function Turner({ card }: { card?: string | null }) {
  const element = useRef<HTMLSpanElement>(null);
  const before = useRef(card);
  useLayoutEffect(() => {
    if (before.current !== card && !calm())
      element.current?.animate(
        { transform: ["perspective(400px) rotateY(80deg)", "perspective(400px)"] },
        { duration: 220, easing: "ease-out" },
      );
    before.current = card;
  }, [card]);
  return (
    <span class="turner" ref={element}>
      <Card card={card} />
    </span>
  );
}
