/** The rounds that this browser has played. */
import { useLayoutEffect } from "preact/hooks";
import { askToPersist } from "../../base/storage/persistence";
import { keep, recall } from "../../base/storage/store";
import type { Event } from "../../protocol";
import type { Session } from "../../table/session";
import { myself, namesAt, type TableState } from "../../table/state/state";
import { isChanged } from "../rules/settings";

const KEY = "rounds";
const KEPT = 500;

export interface PastRound {
  id: string;
  table: string;
  time: number;
  seat: number;
  rivals: string[];
  won: boolean;
  called: boolean;
  snaps: number;
  misses: number;
  // A round that was stored by an earlier Cabo may lack any of the rest.
  /** Each seat's hand total. */
  totals?: number[];
  /** As in an `Outcome`. */
  reason?: string;
  preset?: string;
  houseRules?: boolean;
  /** The rules' title in English, which the first release stored instead of those two. */
  rules?: string;
  /** Whether it began from a position in a replay. */
  resumed?: boolean;
  daily?: string;
  rung?: number;
  animal?: string;
}

/** The latest first. */
export const pastRounds = () => recall<PastRound[]>(KEY) ?? [];

export const keepRounds = (rounds: PastRound[]) => keep(KEY, rounds.slice(0, KEPT));

/** Notes each round before its end is painted, since the tab may be closed at the sight of it. */
export function useHistory(session: Session, now: TableState): void {
  const { table, seat } = now;
  useLayoutEffect(() => {
    const { review: id, outcome } = table;
    const past = pastRounds();
    if (!id || !outcome || seat === null || table.tutorial) return;
    if (past.some((round) => round.id === id)) return;
    const own = (kind: Event["kind"]) =>
      session.log.lines.value.filter(({ event }) => event?.kind === kind && event.seat === seat);
    const round: PastRound = {
      id,
      table: table.code,
      time: Date.now(),
      seat,
      rivals: namesAt(table).filter((_, each) => each !== seat),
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
    keepRounds([round, ...past]);
    askToPersist();
  }, [table.review]);
}
