import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Position } from "../protocol";
import { Icon, type IconName } from "../ui/Icon";
import { seatColour } from "../ui/parts";
import { words } from "../words";
import type { Who } from "../words/grammar";
import { Card } from "./Card";
import { placed, type SeatLayout } from "./layout";
import { calm } from "./motion";

export type Light = keyof typeof words.cards.states;

export interface SlotView {
  there: boolean;
  face?: string;
  light?: Light;
  /** What last happened here. A new `id` shows it afresh. */
  mark?: { icon: IconName; id: number };
  /** False when a tap would do nothing. */
  live: boolean;
  shortcut?: string;
}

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

interface Props {
  seat: number;
  who: Who;
  layout: SeatLayout;
  slots: SlotView[];
  classes: string;
  badges: ComponentChildren;
  onTap?: (at: Position) => void;
}

export function Hand({ seat, who, layout, slots, classes, badges, onTap }: Props) {
  const { cards } = words;
  const style = { ...placed(layout.box), "--head": `${layout.head}px`, "--seat": seatColour(seat) };
  // Tab stops once at another player's hand, and the arrow keys do the rest.
  const stop = Math.max(
    0,
    slots.findIndex((slot) => slot.there),
  );
  return (
    <section class={`seat ${classes}`} style={style} aria-label={cards.hand(who)}>
      <header>
        <bdi class="name">{who ?? cards.you}</bdi>
        {badges}
      </header>
      {slots.map(({ there, face, light, mark, live, shortcut }, slot) => {
        const box = layout.slots[slot];
        const state = there ? (face ? cards.name(face) : cards.faceDown) : cards.empty;
        return (
          <button
            key={slot}
            type="button"
            class={`spot ${there ? "" : "hole"} ${light ?? ""}`}
            style={box && placed(box, layout.box)}
            data-seat={seat}
            data-slot={slot}
            tabIndex={who === null || slot === stop ? 0 : -1}
            aria-label={cards.slot(who, slot, light ? [state, cards.states[light]] : [state])}
            aria-disabled={!live}
            aria-keyshortcuts={shortcut}
            onClick={() => onTap?.([seat, slot])}
          >
            {there && <Turner card={face} />}
            {there && shortcut && <kbd data-key={shortcut} />}
            {mark && (
              <span key={mark.id} class={`mark ${mark.icon}`}>
                <Icon name={mark.icon} />
              </span>
            )}
          </button>
        );
      })}
    </section>
  );
}
