/** The ladder and the daily deal, at the table: what a round's end means, and keeping it. */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { keep, recall } from "../../base/storage/store";
import { loadAreas, type Message, t } from "../../base/words";
import { type TableView, WINS_A_RUNG } from "../../protocol";
import { memberIn, type TableState } from "../../table/state/state";
import { add, progress } from "./progress";

/** By rung, the table at which it is being played for. */
export const rungTables = () => recall<Record<number, string | undefined>>("bouts") ?? {};

export const keepRungTable = (rung: number, table?: string) =>
  keep("bouts", { ...rungTables(), [rung]: table });

interface OpenDrill {
  table: string;
  name: Message;
  tip: Message;
}

/** Notes the drill that this browser last opened. */
export const keepDrill = (drill: OpenDrill) => keep("drill", drill);

export function drillAt({ code, resumed }: TableView): OpenDrill | undefined {
  const drill = resumed ? recall<OpenDrill>("drill") : undefined;
  return drill?.table === code ? drill : undefined;
}

/** A drill's name and tip stay out of the first load, so a reloaded table has to fetch them. */
const drillWordsLoaded = signal(false);

async function loadDrillWords(): Promise<void> {
  await loadAreas("solo");
  drillWordsLoaded.value = true;
}

export const isChallenge = ({ daily, rung }: TableView) => !!(daily || rung);

/** The player is always in the first seat. A friend who watches has no part in it. */
export const challenged = ({ table, seat }: TableState) => isChallenge(table) && seat === 0;

export function rungResult(table: TableView): "cleared" | "lost" | undefined {
  const holder = table.seats.findIndex((_, at) => (memberIn(table, at)?.wins ?? 0) >= WINS_A_RUNG);
  return holder < 0 ? undefined : holder ? "lost" : "cleared";
}

const counts = ({ daily, code }: TableView) => progress().days[daily?.day ?? ""]?.table === code;

/** For the bar. */
export function challengeName(table: TableView): string | undefined {
  const drill = drillAt(table);
  if (drill && drillWordsLoaded.value) return t("challenge-drill", { name: drill.name });
  if (table.daily) return t(counts(table) ? "challenge-daily" : "challenge-daily-practice");
  return table.rung ? t("challenge-rung", { rung: table.rung }) : undefined;
}

/** For the start of the round. */
export function challengeBrief(table: TableView): string | undefined {
  const drill = drillAt(table);
  if (drill && drillWordsLoaded.value) return t(drill.tip);
  return table.daily && counts(table) ? t("challenge-daily-brief") : undefined;
}

/** For the verdict. */
export function challengeNews(now: TableState): string | undefined {
  const { daily, rung, outcome } = now.table;
  if (!challenged(now) || !outcome) return undefined;
  if (daily) return t("challenge-beside", { total: outcome.totals[0] ?? 0, par: daily.par });
  return t(`challenge-rung-${rungResult(now.table) ?? "open"}`, {
    rung: rung ?? 0,
    wins: WINS_A_RUNG,
  });
}

export function useChallenge(now: TableState): void {
  useLayoutEffect(() => {
    if (drillAt(now.table)) loadDrillWords().catch(console.warn);
  }, []);
  useLayoutEffect(() => {
    const { table } = now;
    const { review: id, outcome, daily, rung } = table;
    if (!id || !outcome || !challenged(now)) return;
    const won = outcome.winners.includes(0);
    const attempt = daily && counts(table) && progress().days[daily.day];
    if (attempt) {
      const result = { id, won, total: outcome.totals[0] ?? 0, par: daily.par };
      add({ days: { [daily.day]: { ...attempt, result } } });
    }
    if (!rung) return;
    const result = rungResult(table);
    add({ climbs: [{ id, time: Date.now(), rung, won, cleared: result === "cleared" }] });
    if (result && rungTables()[rung] === table.code) keepRungTable(rung);
  }, [now.table.review]);
}
