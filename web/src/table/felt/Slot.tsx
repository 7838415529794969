/** One place in a hand. */
import { useContext } from "preact/hooks";
import type { Shape } from "../../base/cards";
import { Icon, type IconName } from "../../base/ui";
import { card, msg, place, t, type Who } from "../../base/words";
import { spell } from "./Card";
import { FlipCard } from "./FlipCard";
import { type Box, placed } from "./layout/boxes";
import { LegendContext, notesOn } from "./notes";

export type Light = "target" | "snap" | "chosen" | "pending" | "lifted" | "pointed";

export interface SlotView {
  there: boolean;
  face?: string;
  light?: Light;
  /** What last happened here. A new `markId` shows it afresh. */
  mark?: IconName;
  markId?: number;
  /** False when a tap would do nothing. */
  live: boolean;
  shortcut?: string;
}

/** Keep these stable between updates, so that an unchanged slot is not redrawn. */
interface Props extends SlotView {
  seat: number;
  slot: number;
  who: Who;
  shape: Shape;
  box?: Box;
  within: Box;
  tabStop: boolean;
  onTap: (slot: number) => void;
}

/** What a screen reader says of it. */
function describe({ who, slot, shape, there, face, light }: Props): string {
  const lying = there ? (face ? card(face) : msg("felt-face-down")) : msg("felt-empty");
  const plain = msg("felt-slot", { place: place(who, slot, shape), card: lying });
  return light ? t("felt-slot-lit", { slot: plain, state: msg(`felt-state-${light}`) }) : t(plain);
}

export function Slot(props: Props) {
  const { slot, box, there, face, light, mark, shortcut } = props;
  const legend = useContext(LegendContext);
  const squat = box && box.h < box.w * 1.2;
  return (
    <button
      type="button"
      class={`spot ${there ? "" : "hole"} ${squat ? "squat" : ""} ${light ?? ""}`}
      style={box && placed(box, props.within)}
      data-seat={props.seat}
      data-slot={slot}
      tabIndex={props.tabStop ? 0 : -1}
      aria-label={describe(props)}
      aria-description={face && spell(notesOn(face, legend))}
      aria-disabled={!props.live}
      aria-keyshortcuts={shortcut}
      onClick={() => props.onTap(slot)}
    >
      {there && <FlipCard card={face} />}
      {there && shortcut && <kbd data-key={shortcut} />}
      {mark && (
        <span key={props.markId} class={`mark ${mark}`}>
          <Icon name={mark} />
        </span>
      )}
    </button>
  );
}
