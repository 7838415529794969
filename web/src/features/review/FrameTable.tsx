/** One frame of a round, on the table that the game is played on. */
import { shapeOf } from "../../base/cards";
import { t } from "../../base/words";
import type { Face, Frame, Outcome } from "../../protocol";
import { Felt, type FeltProps } from "../../table/felt/Felt";
import { Total } from "../../table/view/Badges";
import { type Cast, portraitOf } from "./cast";

interface Props
  extends Pick<FeltProps, "prompt" | "controls" | "cue" | "light" | "live" | "onTap" | "over"> {
  cast: Cast;
  frame: Frame;
  /** The seat whose knowledge is shown, or null for every card. */
  seenBy: number | null;
  /** The seat at the bottom. By default it is `seenBy`, or else the reader's. */
  viewpoint?: number;
  /** How the round ends. It shows once the frame is the last. */
  outcome?: Outcome | null;
}

/** The faces that a seat has seen, or with null all of them. */
export function facesOf({ hands, known }: Frame, seenBy: number | null): Face[] {
  return hands.flatMap((hand, seat) =>
    hand.flatMap((card, slot): Face[] => {
      const seen = seenBy === null || ((known[seat]?.[slot] ?? 0) >> seenBy) & 1;
      return card && seen ? [{ at: [seat, slot], card }] : [];
    }),
  );
}

/** It fills its parent, which must have a height. */
export function FrameTable({ cast, frame, seenBy: asked, outcome: ending, ...felt }: Props) {
  const { board, held, totals } = frame;
  const outcome = board.phase === "over" ? ending : null;
  const seenBy = outcome ? null : asked;
  const badges = (seat: number) => (
    <>
      {board.caller === seat && !outcome && (
        <span class="badge called">{t("play-badge-cabo")}</span>
      )}
      {seenBy === null && <Total total={totals[seat] ?? 0} won={outcome?.winners.includes(seat)} />}
    </>
  );
  return (
    <Felt
      {...felt}
      board={board}
      shape={shapeOf(cast.rules)}
      legend={cast.rules}
      names={cast.players}
      animal={(seat) => portraitOf(cast, seat).animal}
      colour={(seat) => portraitOf(cast, seat).colour}
      viewpoint={felt.viewpoint ?? asked ?? cast.me ?? 0}
      me={cast.me}
      faces={facesOf(frame, seenBy)}
      held={(seenBy ?? board.holder) === board.holder ? held : null}
      verdict={!!outcome}
      active={outcome?.winners}
      badges={badges}
    />
  );
}
