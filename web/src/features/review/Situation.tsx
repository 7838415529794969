/** The part of a table that one decision is about, for a screen with no room for all of it. */
import type { ComponentChildren } from "preact";
import { cellOf, columnsFor, same, shapeOf } from "../../base/cards";
import { Avatar } from "../../base/faces";
import { card, msg, nameOf, place, t } from "../../base/words";
import type { Frame } from "../../protocol";
import { Card } from "../../table/felt/Card";
import { LegendContext } from "../../table/felt/notes";
import { includes, type NamedSpot } from "../../table/state/spots";
import { type Cast, portraitOf, whoIn } from "./cast";
import { facesOf } from "./FrameTable";
import "./reason.css";

interface Props {
  cast: Cast;
  frame: Frame;
  /** The seat that decides. Only the faces that it has seen are shown. */
  seat: number;
  lit: NamedSpot[];
}

function Shown(props: { face?: string | null; says: string; lit: boolean; cell?: number[] }) {
  const { face, says, lit, cell } = props;
  const gridArea = cell?.map((n) => n + 1).join(" / ");
  return (
    <li class={`spot ${lit ? "pointed" : ""}`} style={{ gridArea }}>
      <span aria-hidden="true">
        <Card card={face} />
      </span>
      <span class="spoken">
        {lit ? t("felt-slot-lit", { slot: says, state: msg("felt-state-pointed") }) : says}
      </span>
    </li>
  );
}

function Group(props: { single?: boolean; caption: ComponentChildren; cards: ComponentChildren }) {
  return (
    <li class={props.single ? "single" : ""}>
      <ul>{props.cards}</ul>
      <span class="whose">{props.caption}</span>
    </li>
  );
}

export function Situation({ cast, frame, seat, lit }: Props) {
  const { board } = frame;
  const { hands } = board;
  const [shape, who, faces] = [shapeOf(cast.rules), whoIn(cast), facesOf(frame, seat)];
  const named = lit.flatMap((spot) => (Array.isArray(spot) ? spot[0] : []));
  const seats = [...new Set([seat, ...named, board.caller ?? seat])];
  const held = board.holder === seat && frame.held;
  const top = (!held || includes(lit, "pile")) && board.top;
  const single = (spot: NamedSpot, face: string, caption: string) => (
    <Group
      single
      caption={caption}
      cards={<Shown face={face} says={t(card(face))} lit={includes(lit, spot)} />}
    />
  );
  const slotOf = (owner: number, slot: number) => {
    const face = faces.find(({ at }) => same(at, [owner, slot]))?.card;
    const lying = face ? card(face) : msg("felt-face-down");
    const says = t("felt-slot", { place: place(who(owner), slot, shape), card: lying });
    const cell = cellOf(slot, shape);
    return <Shown key={slot} {...{ face, says, cell }} lit={includes(lit, [owner, slot])} />;
  };
  const across = seats.reduce(
    (sum, each) => sum + columnsFor(hands[each]?.length ?? 0, shape),
    1.35 * (Number(!!held) + Number(!!top)),
  );
  return (
    <LegendContext.Provider value={cast.rules}>
      <ul class="situation" style={{ "--across": across }}>
        {top && single("pile", top, t("felt-caption-pile"))}
        {held && single("held", held, t(board.taken ? "review-taken" : "review-drawn"))}
        {seats.map((owner) => (
          <Group
            key={owner}
            cards={hands[owner]?.map((there, slot) => there && slotOf(owner, slot))}
            caption={
              <>
                <Avatar {...portraitOf(cast, owner)} />
                <bdi>{nameOf(who(owner))}</bdi>
                {owner === board.caller && <b class="badge called">{t("play-badge-cabo")}</b>}
              </>
            }
          />
        ))}
      </ul>
    </LegendContext.Provider>
  );
}
