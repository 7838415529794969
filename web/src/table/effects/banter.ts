/** What the bots say. It is made from public events alone, so a line can give no card away. */
import type { Event, TableView } from "../../protocol";
import { memberIn } from "../state/state";

type Occasion = "call" | "called" | "snap" | "miss" | "swapped" | "won" | "caught" | "beaten";

export interface BotLine {
  seat: number;
  occasion: Occasion;
  /** Which of the occasion's lines. It follows the log, so every screen shows the same one. */
  line: number;
}

const LINES = 3;
/** Occasions so frequent that a bot speaks on only half of them. */
const COMMON: Occasion[] = ["snap", "swapped"];

type Speakers = [Occasion, number[]][];

const after = (seat: number, { seats }: TableView) =>
  seats.slice(1).map((_, i) => (seat + 1 + i) % seats.length);

function speakersOn({ kind, seat, at = [] }: Event, table: TableView): Speakers {
  if (seat === undefined || seat === null) return [];
  if (kind === "call")
    return [
      ["call", [seat]],
      ["called", after(seat, table)],
    ];
  if (kind === "snap" || kind === "miss") return [[kind, [seat]]];
  if (kind === "swap") return [["swapped", at.map(([owner]) => owner).filter((s) => s !== seat)]];
  return [];
}

function firstBot(speakers: Speakers, table: TableView, seq: number): BotLine | undefined {
  if (table.mode.scripted) return undefined;
  for (const [occasion, seats] of speakers) {
    const seat = seats.find((each) => memberIn(table, each)?.role === "bot");
    if (seat !== undefined && !(COMMON.includes(occasion) && seq % 2))
      return { seat, occasion, line: (seq + seat) % LINES };
  }
  return undefined;
}

export const botLineOn = (events: Event[], table: TableView, seq: number) =>
  firstBot(
    events.flatMap((event) => speakersOn(event, table)),
    table,
    seq,
  );

export function botLineOnVerdict(table: TableView, seq: number): BotLine | undefined {
  const { winners = [], caller = null } = table.outcome ?? {};
  const failed = caller === null || winners.includes(caller) ? [] : [caller];
  const speakers: Speakers = [
    ["caught", failed],
    ["won", winners],
    ["beaten", after(winners[0] ?? 0, table)],
  ];
  return firstBot(speakers, table, seq);
}
