/** Says when the browser can't be relied on to keep the progress. */
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { checkPersistence, persisted, Store } from "../../base/storage";
import { LinkButton } from "../../base/ui";
import { t } from "../../base/words";
import { playedSince } from "../progress/figures";
import { progress, progressStore } from "../progress/progress";

/** How many unexported rounds it takes to ask for an export. */
const ROUNDS_WORTH_A_FILE = 5;

const lastExport = new Store("exported", v.number(), 0);
export const noteExport = () => lastExport.write(Date.now());

export function useRisk(): "unsaved" | "clearable" | undefined {
  useEffect(() => void checkPersistence(), []);
  if (progressStore.isUnsaved) return "unsaved";
  return persisted.value === false ? "clearable" : undefined;
}

/** A link that asks for an export once there is enough to lose. With `always`, it is there before. */
export function ProgressLink({ always }: { always?: boolean }) {
  const risk = useRisk();
  const unexported = playedSince(progress(), lastExport.read());
  const due = risk === "unsaved" || (risk && unexported >= ROUNDS_WORTH_A_FILE);
  if (!due && !always) return null;
  const label = t(due ? "challenge-export-due" : "challenge-progress");
  return <LinkButton look="quiet" path="/progress" label={label} />;
}
