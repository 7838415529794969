import type { ComponentChildren } from "preact";
import type { Position } from "../protocol";
import { Icon, type IconName } from "../ui/Icon";
import { card, msg, place, t, type Who, YOU } from "../words";
import { placed } from "./boxes";
import type { Shape } from "./cards";
import type { SeatLayout } from "./hands";
import { Name } from "./Name";
import { Turner } from "./Turner";
import type { Turn } from "./turns";

/** On a plate narrower than this, in pixels, the name needs all the room that it can get. */
const NARROW = 124;

export type Light = "target" | "snap" | "chosen" | "pending" | "lifted" | "pointed";

export interface SlotView {
  there: boolean;
  face?: string;
  /** The face's power and value, in words. */
  notes?: string;
  light?: Light;
  /** What last happened here. A new `id` shows it afresh. */
  mark?: { icon: IconName; id: number };
  /** False when a tap would do nothing. */
  live: boolean;
  shortcut?: string;
}

/** What a screen reader says of one place in a hand. */
function describe(who: Who, slot: number, shape: Shape, { there, face, light }: SlotView): string {
  const lying = there ? (face ? card(face) : msg("felt-face-down")) : msg("felt-empty");
  const plain = msg("felt-slot", { place: place(who, slot, shape), card: lying });
  return light ? t("felt-slot-lit", { slot: plain, state: msg(`felt-state-${light}`) }) : t(plain);
}

interface Props {
  seat: number;
  who: Who;
  /** Everyone at the table, from whom this name must be told apart. */
  names: string[];
  layout: SeatLayout;
  shape: Shape;
  slots: SlotView[];
  /** Whether this is the hand at the bottom. */
  own: boolean;
  turn?: Turn;
  colour: string;
  portrait: ComponentChildren;
  badges: ComponentChildren;
  enlarged: boolean;
  /** Enlarges the hand, or puts an enlarged one back. */
  onEnlarge: () => void;
  onTap: (at: Position) => void;
}

function Nameplate({ who, names, layout, own, turn, portrait, badges }: Props) {
  const { plate, mat, box, upright } = layout;
  // Badges that would crowd the name go to the foot of the hand, if that isn't the screen's edge.
  const reach = upright || own ? plate : { ...plate, h: mat.y + mat.h - plate.y + 2 };
  return (
    <header style={{ ...placed(reach, box), "--face": `${layout.face.w}px` }}>
      <span class="portrait" aria-hidden="true">
        {portrait}
      </span>
      <Name class="name" who={who} among={names} />
      <span class="badges">
        {turn === "next" && <span class="up-next">{t("felt-next")}</span>}
        {badges}
      </span>
    </header>
  );
}

export function Hand(props: Props) {
  const { seat, who, layout, slots, enlarged, onTap } = props;
  const plate = layout.upright ? "upright" : layout.plate.w < NARROW ? "narrow" : "";
  const classes = ["seat", props.own && "own", props.turn, enlarged && "enlarged", plate];
  // Tab stops once at another player's hand, and the arrow keys do the rest.
  const stop = Math.max(
    0,
    slots.findIndex((slot) => slot.there),
  );
  return (
    <section
      class={classes.filter(Boolean).join(" ")}
      style={{ ...placed(layout.box), "--seat": props.colour }}
      aria-label={t("felt-hand", { who })}
    >
      <div class="mat" style={placed(layout.mat, layout.box)} />
      <Nameplate {...props} />
      {slots.map((view, slot) => {
        const { there, face, light, mark, live, shortcut } = view;
        const box = layout.slots[slot];
        const squat = box && box.h < box.w * 1.2;
        return (
          <button
            key={slot}
            type="button"
            class={`spot ${there ? "" : "hole"} ${squat ? "squat" : ""} ${light ?? ""}`}
            style={box && placed(box, layout.box)}
            data-seat={seat}
            data-slot={slot}
            tabIndex={who === YOU || slot === stop ? 0 : -1}
            aria-label={describe(who, slot, props.shape, view)}
            aria-description={view.notes}
            aria-disabled={!live}
            aria-keyshortcuts={shortcut}
            onClick={() => onTap([seat, slot])}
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
      {(layout.cramped || enlarged) && (
        <button
          type="button"
          class="lens"
          aria-label={t("felt-enlarge", { who })}
          aria-expanded={enlarged}
          onClick={props.onEnlarge}
        >
          <Icon name={enlarged ? "cross" : "plus"} />
        </button>
      )}
    </section>
  );
}
