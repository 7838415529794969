/** The words in the middle of a table that is being replayed. */
import { shapeOf } from "../../base/cards";
import { t } from "../../base/words";
import type { Frame, Outcome } from "../../protocol";
import { eventMessage } from "../../table/state/log";
import { verdictOf } from "../../table/view/verdict";
import { type Cast, whoIn } from "./cast";

interface Props {
  cast: Cast;
  frame: Frame;
  outcome: Outcome | null;
  /** Said before what led to the frame. */
  opening?: string | false;
  /** Said after it. */
  closing?: string | false;
}

export function Caption({ cast, frame, outcome, opening, closing }: Props) {
  const who = whoIn(cast);
  if (frame.board.phase === "over" && outcome) {
    const { title, reason } = verdictOf(outcome, cast.rules, who);
    return (
      <div class="verdict">
        <h2>{title}</h2>
        <p>{reason}</p>
      </div>
    );
  }
  const told = frame.events.flatMap((event) => eventMessage(event, who, shapeOf(cast.rules)) ?? []);
  const [first, ...rest] = [opening, ...told.map((each) => t(each)), closing].filter(Boolean);
  return (
    <div class="prompt">
      {first && <h2>{first}</h2>}
      <p>{rest.join(" ")}</p>
    </div>
  );
}
