/** The ladder, the daily deal and drills, at the table. */
import { signal } from "@preact/signals";
import { h } from "preact";
import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import { recordOf, Store } from "../../base/storage";
import { lazy } from "../../base/ui";
import { loadAreas, onDemand, t } from "../../base/words";
import { type TableView, WINS_A_RUNG } from "../../protocol";
import { type Button, button, type Opener, primary, reviewButton } from "../../table/input/buttons";
import type { PlayerInput } from "../../table/input/input";
import type { ResultNote, Slots } from "../../table/input/slots";
import { memberIn, type TableState } from "../../table/state/state";
import { sitterAt } from "../../table/view/Podium";
import { addProgress, progress } from "../progress/progress";

/** By rung, the table at which it is being played for. */
export const rungTables = new Store("bouts", recordOf(v.optional(v.string())), {});
export const keepRungTable = (rung: number, table?: string) =>
  rungTables.write({ ...rungTables.read(), [rung]: table });

const Sitter = v.object({ name: v.string(), animal: v.nullish(v.string()), colour: v.string() });
const Finish = v.object({ id: v.string(), player: Sitter, hand: v.array(v.nullable(v.string())) });
/** The player and their cards at the end of the latest daily deal that counted. */
export const lastDaily = new Store("daily-hand", v.optional(Finish), undefined);

const MessageId = v.object({ id: v.string() });
const OpenDrill = v.object({ table: v.string(), name: MessageId, tip: MessageId });
/** The drill that this browser last opened. */
export const lastDrill = new Store("drill", v.optional(OpenDrill), undefined);

export function drillAt({ code, mode }: TableView) {
  const drill = mode.kind === "resumed" ? lastDrill.read() : undefined;
  return drill?.table === code ? drill : undefined;
}

/** A drill's name and tip stay out of the first load, so a reloaded table has to fetch them. */
const drillWordsLoaded = signal(false);

async function loadDrillWords(): Promise<void> {
  await loadAreas("solo");
  drillWordsLoaded.value = true;
}

export const isChallenge = ({ mode }: TableView) => ["daily", "ladder"].includes(mode.kind);

/** Whether this is the player of a challenge, who always has the first seat, and not an onlooker. */
const challenged = ({ table, seat }: TableState) => isChallenge(table) && seat === 0;

function rungResult(table: TableView): "cleared" | "lost" | undefined {
  const holder = table.seats.findIndex((_, at) => (memberIn(table, at)?.wins ?? 0) >= WINS_A_RUNG);
  return holder < 0 ? undefined : holder ? "lost" : "cleared";
}

const counts = ({ daily, code }: TableView) => progress().days[daily?.day ?? ""]?.table === code;

/** The challenge's name, for the top bar. */
export function challengeName(table: TableView): string | undefined {
  const drill = drillAt(table);
  if (drill && drillWordsLoaded.value) return t("challenge-drill", { name: drill.name });
  if (table.daily) return t(counts(table) ? "challenge-daily" : "challenge-daily-practice");
  return table.rung ? t("challenge-rung", { rung: table.rung }) : undefined;
}

function openingNote({ table }: TableState): string | undefined {
  const drill = drillAt(table);
  if (drill && drillWordsLoaded.value) return t(drill.tip);
  return table.daily && counts(table) ? t("challenge-daily-brief") : undefined;
}

function resultNote(now: TableState): ResultNote | undefined {
  const { rung } = now.table;
  if (!challenged(now) || !rung) return undefined;
  const result = rungResult(now.table);
  const text = t(`challenge-rung-${result ?? "open"}`, { rung, wins: WINS_A_RUNG });
  return { text, decisive: !!result };
}

const Race = lazy(
  "Race",
  () => onDemand(import("./Race"), "solo"),
  () => null,
);

const RoundMarks = lazy(
  "RoundMarks",
  () => onDemand(import("./Marks"), "solo"),
  () => null,
);

function resultPanel(now: TableState, fresh: boolean) {
  const { rung, review: id } = now.table;
  if (!challenged(now)) return undefined;
  return rung ? h(Race, { now, fresh }) : id && h(RoundMarks, { id });
}

function resultButtons({ now, session }: PlayerInput, open: Opener): Button[] | undefined {
  const { table, pace } = now;
  const { daily, rung } = table;
  const review = reviewButton(open);
  const next = (label: string, path: string) =>
    primary(button(2, label, "N", () => open({ path })));
  if (drillAt(table)) return [review, next(t("challenge-progress"), "/progress")];
  if (!challenged(now)) return undefined;
  if (daily) return [review, next(t("challenge-result"), `/daily?day=${daily.day}`)];
  const result = rungResult(table);
  if (result === "cleared") return [review, next(t("challenge-onward"), "/ladder")];
  const ladder = button(0, t("challenge-ladder"), "B", () => open({ path: "/ladder" }));
  if (result) return [ladder, review, next(t("common-retry"), `/ladder/${rung}`)];
  const again = () => session.send({ type: "again", prompt: pace.prompt });
  return [ladder, review, primary(button(2, t("play-next"), "N", again))];
}

/** What the ladder, the daily deal and drills show on the table. */
export const soloSlots: Slots = { openingNote, resultNote, resultPanel, resultButtons };

/** Records the result of a ladder round or a daily deal as it ends. */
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
      const result = { id, won, total: outcome.totals[0] ?? 0, marks: [] };
      addProgress({ days: { [daily.day]: { ...attempt, result } } });
      lastDaily.write({ id, player: sitterAt(table, 0), hand: outcome.hands[0] ?? [] });
    }
    if (!rung) return;
    const result = rungResult(table);
    addProgress({ climbs: [{ id, time: Date.now(), rung, won, cleared: result === "cleared" }] });
    if (result && rungTables.read()[rung] === table.code) keepRungTable(rung);
  }, [now.table.review]);
}
