/** Says when the browser can't be relied on to keep the progress. */
import { useEffect } from "preact/hooks";
import { to } from "../../base/router";
import { checkPersistence, persisted } from "../../base/storage/persistence";
import { keep, recall } from "../../base/storage/store";
import { t } from "../../base/words";
import { playedSince } from "./figures";
import { isUnsaved, progress } from "./progress";

/** With fewer, a reminder would only nag. */
const ROUNDS_WORTH_A_FILE = 5;

export const noteExport = () => keep("exported", Date.now());

export function useRisk(): "unsaved" | "clearable" | undefined {
  useEffect(() => void checkPersistence(), []);
  if (isUnsaved()) return "unsaved";
  return persisted.value === false ? "clearable" : undefined;
}

/** It asks for an export once there is enough to lose. */
export function ProgressLink() {
  const risk = useRisk();
  const unexported = playedSince(progress(), recall<number>("exported") ?? 0);
  const due = risk === "unsaved" || (risk && unexported >= ROUNDS_WORTH_A_FILE);
  return (
    <a class="open-record" href={to("/progress")}>
      {t(due ? "challenge-export-due" : "challenge-progress")}
    </a>
  );
}
