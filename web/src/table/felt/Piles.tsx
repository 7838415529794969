import { Icon } from "../../base/ui";
import { card, msg, t, YOU } from "../../base/words";
import { Card } from "./Card";
import type { FeltProps } from "./Felt";
import { FlipCard } from "./FlipCard";
import { type Box, placed } from "./layout/boxes";
import type { Layout } from "./layout/layout";
import { Name } from "./Name";

const Caption = ({ text }: { text: string }) => <span class="caption" data-text={text} />;

/** The deck, the discard pile, and beside them the card that is held or the power that is due. */
export function Piles({ layout, ...props }: FeltProps & { layout: Layout }) {
  const { board, names, me, light, live, onTap } = props;
  const held = props.held ?? board.taken;
  const [power] = board.powers;
  const who = (seat: number) => (seat === me ? YOU : (names[seat] ?? ""));
  const stack = (target: "deck" | "pile", box: Box, size: number) => ({
    class: `spot ${target} ${size ? "" : "hole"} ${size > 2 ? "thick" : ""} ${light?.(target) ?? ""}`,
    style: placed(box),
    "aria-disabled": !live?.(target),
    "aria-pressed": light?.(target) === "chosen" || undefined,
    onClick: () => onTap?.(target),
  });
  return (
    <>
      <button
        type="button"
        {...stack("deck", layout.deck, board.deck)}
        aria-label={t("felt-deck", { left: board.deck })}
      >
        {board.deck > 0 && <Card />}
        <span class="left" data-text={board.deck} />
        <Caption text={t("felt-caption-deck")} />
      </button>
      <button
        type="button"
        {...stack("pile", layout.pile, board.top ? board.pile : 0)}
        aria-label={board.top ? t("felt-pile", { card: card(board.top) }) : t("felt-pile-empty")}
        data-open={board.open && !!board.top}
      >
        {props.timer}
        {board.top && <Card card={board.top} />}
        <Caption text={t(board.open && board.top ? "felt-caption-snap" : "felt-caption-pile")} />
      </button>
      {board.holder !== null ? (
        <div
          key="held"
          class="spot held"
          style={placed(layout.held)}
          role="img"
          aria-label={t("felt-held", {
            who: who(board.holder),
            card: held ? card(held) : msg("felt-hidden-card"),
          })}
        >
          <FlipCard card={held} />
          <Name class="caption" who={who(board.holder)} among={names} />
        </div>
      ) : (
        <div
          class={`spot rest ${power ? "power" : ""}`}
          style={placed(layout.held)}
          aria-hidden="true"
        >
          {power && (
            <>
              <Icon name={power[1].includes("look") ? "eye" : "swap"} />
              <Name class="caption" who={who(power[0])} among={names} />
            </>
          )}
        </div>
      )}
    </>
  );
}
