/** The words in the middle while the hands turn. */
import type { Outcome, Position } from "../protocol";
import { t } from "../words";
import { type Now, whoSits } from "./now";
import { countOf } from "./showdown";

/** The best of the hands that have been turned, apart from the caller's. */
export function toBeat({ table }: Now, outcome: Outcome, turned: Position[]) {
  const counted = outcome.hands
    .map((_, seat) => ({ seat, ...countOf(seat, turned, outcome, table.legend) }))
    .filter(({ seat, whole }) => whole && seat !== outcome.caller);
  const total = Math.min(...counted.map((each) => each.total));
  return {
    seats: counted.filter((each) => each.total === total).map(({ seat }) => seat),
    title: counted.length ? t("drama-to-beat", { total }) : t("drama-showdown"),
  };
}

export function Suspense(props: { now: Now; outcome: Outcome; turned: Position[] }) {
  const { now, outcome, turned } = props;
  const { caller } = outcome;
  const { title } = toBeat(now, outcome, turned);
  return (
    <div class="suspense">
      <h2 key={title}>{title}</h2>
      {caller !== null && <p>{t("drama-turns-last", { who: whoSits(now)(caller) })}</p>}
    </div>
  );
}
