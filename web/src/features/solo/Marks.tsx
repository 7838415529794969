/** A round's marks: one for each of the player's turns. */
import { Button, Icon } from "../../base/ui";
import { t } from "../../base/words";
import { tally } from "./dailyNews";
import { type Marking, useMarks } from "./marking";
import type { Marks } from "./progress";
import "./marks.css";

export function MarkRow({ marks }: { marks: Marks }) {
  return (
    <ol class="turn-marks">
      {marks.map((mark, turn) => (
        <li key={turn} data-mark={mark} style={{ "--nth": turn }}>
          <span role="img" aria-label={t("solo-mark", { mark })}>
            {mark === "inaccuracy" ? "?" : <Icon name={mark === "good" ? "check" : "cross"} />}
          </span>
        </li>
      ))}
    </ol>
  );
}

export function MarksPanel({ marks, pending, error, retry }: Marking) {
  const score = marks && (marks.length ? t("solo-marks", tally(marks)) : t("solo-unmarked"));
  return (
    <div class="marks-panel">
      <p role="status">{score ?? error ?? t("solo-marking")}</p>
      {!!marks?.length && <MarkRow marks={marks} />}
      {pending && <div class="turn-marks awaited" />}
      {!marks && error && <Button label={t("common-retry")} onClick={retry} />}
    </div>
  );
}

export const RoundMarks = ({ id }: { id: string }) => <MarksPanel {...useMarks(id)} />;
