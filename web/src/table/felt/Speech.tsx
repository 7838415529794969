import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { placed } from "./layout/boxes";
import { bubbleFor } from "./layout/bubbles";
import type { Layout } from "./layout/layout";

interface Props {
  layout: Layout;
  seat: number;
  verdict?: boolean;
  colour: string;
  children: ComponentChildren;
}

/** A bubble near the speaker. Where the cards leave no room for one, it is left unsaid. */
export function Speech({ layout, seat, verdict, colour, children }: Props) {
  const bubble = useMemo(() => {
    const speaker = layout.seats[seat];
    return speaker && bubbleFor(layout, speaker, verdict);
  }, [layout, seat, verdict]);
  if (!bubble) return null;
  const style = { ...placed(bubble), fontSize: `${bubble.em}px`, "--seat": colour };
  return (
    <div class={`speech from-${bubble.tail}`} style={style}>
      <p>{children}</p>
    </div>
  );
}
