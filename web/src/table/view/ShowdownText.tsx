/** The words in the middle while the hands turn. */
import { t } from "../../base/words";
import type { Outcome, Position } from "../../protocol";
import { countOf } from "../effects/showdown";
import { type TableState, whoSits } from "../state/state";

/** The best of the hands that have been turned, apart from the caller's. */
export function toBeat({ table }: TableState, outcome: Outcome, turned: Position[]) {
  const counted = outcome.hands
    .map((_, seat) => ({ seat, ...countOf(seat, turned, outcome, table.rules) }))
    .filter(({ seat, whole }) => whole && seat !== outcome.caller);
  const total = Math.min(...counted.map((each) => each.total));
  return {
    seats: counted.filter((each) => each.total === total).map(({ seat }) => seat),
    title: counted.length ? t("drama-to-beat", { total }) : t("drama-showdown"),
  };
}

export function ShowdownText(props: { now: TableState; outcome: Outcome; turned: Position[] }) {
  const { now, outcome, turned } = props;
  const { caller } = outcome;
  const { title } = toBeat(now, outcome, turned);
  const counted = turned
    .map(([seat]) => ({ seat, ...countOf(seat, turned, outcome, now.table.rules) }))
    .findLast(({ whole }) => whole);
  return (
    <div class="suspense">
      <h2 key={title}>{title}</h2>
      {caller !== null && <p>{t("drama-turns-last", { who: whoSits(now)(caller) })}</p>}
      <p class="spoken" role="status">
        {counted && t("drama-counted", { who: whoSits(now)(counted.seat), total: counted.total })}
      </p>
    </div>
  );
}
