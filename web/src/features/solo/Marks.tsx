/** A round's marks: one for each of the player's turns. */
import { useState } from "preact/hooks";
import { Button, Icon, useLoad } from "../../base/ui";
import { t } from "../../base/words";
import { weekUntil } from "../progress/figures";
import { type Marks, progress } from "../progress/progress";
import { tally } from "./dailyNews";
import { markRound, storedMarks } from "./marking";
import "./marks.css";

export interface Marking {
  marks?: Marks;
  pending: boolean;
  error?: string;
  retry: () => void;
}

export function useMarks(id?: string): Marking {
  const [tries, setTries] = useState(0);
  const { value, error } = useLoad(async () => (id ? markRound(id) : []), [id, tries]);
  const marks = storedMarks(id) ?? value;
  return { marks, error, pending: !marks && !error, retry: () => setTries(tries + 1) };
}

/** Marks the week's other days, whose tabs may have been closed too soon. */
export function useEarlierMarks(day: string): void {
  useLoad(async () => {
    for (const { result } of weekUntil(progress(), day).slice(0, -1).reverse())
      if (result) await markRound(result.id);
  }, [day]);
}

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
