import type { ComponentChildren } from "preact";
import { useCallback, useRef } from "preact/hooks";
import type { Shape } from "../../base/cards";
import { Icon } from "../../base/ui";
import { t, type Who, YOU } from "../../base/words";
import type { Position } from "../../protocol";
import { placed } from "./layout/boxes";
import type { SeatLayout } from "./layout/hands";
import { Name } from "./Name";
import { Slot, type SlotView } from "./Slot";
import type { Turn } from "./turns";

/** On a plate narrower than this, in pixels, the name needs all the room that it can get. */
const NARROW = 124;
/** Below this, the face gives way too. */
const FACELESS = 64;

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
  reaction: ComponentChildren;
  badges: ComponentChildren;
  /** Whether they have called Cabo. */
  caller: boolean;
  enlarged: boolean;
  /** Enlarges the hand, or puts an enlarged one back. */
  onEnlarge: () => void;
  onTap: (at: Position) => void;
}

function Nameplate({ who, names, layout, own, turn, portrait, reaction, badges }: Props) {
  const { plate, mat, box, upright, foot = 2 } = layout;
  // Badges that would crowd the name go to the foot of the hand, if that isn't the screen's edge.
  const reach = upright || own ? plate : { ...plate, h: mat.y + mat.h - plate.y + foot };
  // Where the word would lie on the cards, an arrow on the portrait stands for it.
  const next = turn === "next" && (upright || own || layout.foot ? "word" : "arrow");
  return (
    <header style={{ ...placed(reach, box), "--face": `${layout.face.w}px` }}>
      <span class="portrait" aria-hidden="true">
        {portrait}
        {next === "arrow" && (
          <span class="up-next arrow">
            <Icon name="next" />
          </span>
        )}
      </span>
      {reaction && (
        <span class="reaction" style={placed(layout.face, plate)} aria-hidden="true">
          {reaction}
        </span>
      )}
      <Name class="name" who={who} among={names} />
      {next === "arrow" && <span class="spoken">{t("felt-next")}</span>}
      <span class="badges">
        {next === "word" && <span class="up-next">{t("felt-next")}</span>}
        {badges}
      </span>
    </header>
  );
}

export function Hand(props: Props) {
  const { seat, who, layout, slots, enlarged } = props;
  const latest = useRef(props);
  latest.current = props;
  const onTap = useCallback((slot: number) => latest.current.onTap([seat, slot]), [seat]);
  const plate = layout.upright ? "upright" : layout.plate.w < NARROW ? "narrow" : "";
  const classes = [
    "seat",
    props.own && "own",
    props.turn,
    props.caller && "caller",
    enlarged && "enlarged",
    plate,
  ];
  if (!layout.upright && layout.plate.w < FACELESS) classes.push("faceless");
  // Tab stops once at another player's hand, and the arrow keys do the rest.
  const firstCard = slots.findIndex((slot) => slot.there);
  return (
    <section
      class={classes.filter(Boolean).join(" ")}
      style={{ ...placed(layout.box), "--seat": props.colour }}
      aria-label={t("felt-hand", { who })}
    >
      <div class="mat" style={placed(layout.mat, layout.box)} />
      <Nameplate {...props} />
      {slots.map((view, slot) => (
        <Slot
          key={slot}
          {...view}
          seat={seat}
          slot={slot}
          who={who}
          shape={props.shape}
          box={layout.slots[slot]}
          within={layout.box}
          tabStop={who === YOU || slot === Math.max(0, firstCard)}
          onTap={onTap}
        />
      ))}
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
