/** The rounds that this browser has played. */
import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import {
  askToPersist,
  Count,
  Day,
  Integer,
  listOf,
  RoundId,
  Store,
  TableCode,
  Time,
} from "../../base/storage";
import type { Event } from "../../protocol";
import type { Session } from "../../table/session";
import { myself, namesAt, type TableState } from "../../table/state/state";
import { isChanged } from "../rules/settings";

const KEPT = 500;

export const PastRound = v.object({
  id: RoundId,
  table: TableCode,
  time: Time,
  seat: Count,
  rivals: v.array(v.string()),
  won: v.boolean(),
  called: v.boolean(),
  snaps: Count,
  misses: Count,
  // A round that was stored by an earlier Cabo may lack any of the rest.
  /** Each seat's hand total. */
  totals: v.optional(v.array(Integer)),
  /** As in an `Outcome`. */
  reason: v.optional(v.string()),
  preset: v.optional(v.string()),
  houseRules: v.optional(v.boolean()),
  /** The rules' title in English, which the first release stored instead of those two. */
  rules: v.optional(v.string()),
  /** Whether it began from a position in a replay. */
  resumed: v.optional(v.boolean()),
  daily: v.optional(Day),
  rung: v.optional(Count),
  animal: v.optional(v.string()),
});
export type PastRound = v.InferOutput<typeof PastRound>;

const store = new Store("rounds", listOf(PastRound), []);

/** The latest first. */
export const pastRounds = () => store.read();
export const writeRounds = (rounds: PastRound[]) => store.write(rounds.slice(0, KEPT));

/** Notes each round before its end is painted, since the tab may be closed at the sight of it. */
export function useHistory(session: Session, now: TableState): void {
  const { table, seat } = now;
  useLayoutEffect(() => {
    const { review: id, outcome } = table;
    const past = pastRounds();
    if (!id || !outcome || seat === null || table.mode.scripted) return;
    if (past.some((round) => round.id === id)) return;
    const own = (kind: Event["kind"]) =>
      session.log.lines.value.filter(({ event }) => event?.kind === kind && event.seat === seat);
    const round: PastRound = {
      id,
      table: table.code,
      time: Date.now(),
      seat,
      rivals: namesAt(session.sentTable ?? table).filter((_, each) => each !== seat),
      won: outcome.winners.includes(seat),
      called: outcome.caller === seat,
      snaps: own("snap").length,
      misses: own("miss").length,
      preset: table.rules.base,
      houseRules: isChanged(table),
      resumed: table.resumed,
      totals: outcome.totals,
      reason: outcome.reason,
      daily: table.daily?.day,
      rung: table.rung ?? undefined,
      animal: myself(now)?.animal ?? undefined,
    };
    writeRounds([round, ...past]);
    askToPersist();
  }, [table.review]);
}
