import { useState } from "preact/hooks";
import { useLoad, useTimeout } from "../../base/ui";
import { onDemand } from "../../base/words";
import type { Question } from "./revealHold";

/** The time to see the round's last move, before the question covers the table. */
const PAUSE_MS = 1000;

/** Fetches the question's dialog. If that fails, the reveal goes ahead. */
export function HeldReveal(props: { question: Question; onDone: () => void }) {
  const { value, error } = useLoad(() => onDemand(import("./NameCards"), "train"));
  const [due, setDue] = useState(false);
  useTimeout(() => setDue(true), PAUSE_MS);
  useTimeout(props.onDone, !!error && 0);
  return value && due ? <value.NameCards {...props} /> : null;
}
