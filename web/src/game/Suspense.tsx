/** The words in the middle while the hands turn. */
import type { Outcome, Position } from "../protocol";
import { t } from "../words";
import { type Now, whoSits } from "./now";
import { countOf } from "./showdown";

export function Suspense(props: { now: Now; outcome: Outcome; turned: Position[] }) {
  const { now, outcome, turned } = props;
  const { hands, caller } = outcome;
  const totals = hands
    .map((_, seat) => countOf(seat, turned, outcome, now.table.legend))
    .filter(({ whole }, seat) => whole && seat !== caller)
    .map(({ total }) => total);
  const title = totals.length
    ? t("drama-to-beat", { total: Math.min(...totals) })
    : t("drama-showdown");
  return (
    <div class="suspense">
      <h2 key={title}>{title}</h2>
      {caller !== null && <p>{t("drama-turns-last", { who: whoSits(now)(caller) })}</p>}
    </div>
  );
}
