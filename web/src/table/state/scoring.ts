/** Who has won, and why the scores are what they are. It only reads the server's figures. */
import { type Message, msg, type Who, YOU } from "../../base/words";
import type { Outcome, Rules, Sheet, TableView } from "../../protocol";
import type { WhoSits } from "./state";

type Scored = Pick<TableView, "rules" | "sheet" | "outcome">;

/** The winners of a match of several rounds, once it is over. */
export const matchWinners = ({ rules, sheet }: Scored) => (rules.rounds === 1 ? [] : sheet.winners);

/** The seats that get the crown: the match's winners once it is over, and until then the round's. */
export function crownedSeats(table: Scored): number[] {
  if (!table.outcome) return [];
  return matchWinners(table).length ? matchWinners(table) : table.outcome.winners;
}

/** Several players as a sentence names them, the reader first. */
export const listed = (seats: number[], who: WhoSits): Who[] =>
  seats.map((seat) => who(seat)).sort((a, b) => Number(b === YOU) - Number(a === YOU));

export interface Standing {
  seat: number;
  score: number;
  /** From 1. Equal scores share a place. */
  place: number;
}

/** Every seat, lowest score first. */
export const standings = (scores: number[]): Standing[] =>
  scores
    .map((score, seat) => ({ seat, score, place: 1 + scores.filter((s) => s < score).length }))
    .sort((a, b) => a.score - b.score);

/** A seat's score after a round, before any halving. */
const reached = ({ scores, points }: Sheet, round: number, seat: number) =>
  (scores[round - 1]?.[seat] ?? 0) + (points[round]?.[seat] ?? 0);

export const wasHalved = (sheet: Sheet, round: number, seat: number) =>
  reached(sheet, round, seat) !== sheet.scores[round]?.[seat];

/** What ends the match, and who wins it. */
export const goal = ({ rounds, points_limit: limit }: Rules): Message =>
  limit === "none" ? msg("results-goal-rounds", { rounds }) : msg("results-goal-points", { limit });

/** Why the round went as it did: what the caller had, if there was one, and what came of it. */
export function reasons(outcome: Outcome, rules: Rules, who: WhoSits): Message[] {
  const { totals, caller, reason } = outcome;
  if (caller === null || !reason.startsWith("call_")) return [msg(`results-reason-${reason}`)];
  const total = totals[caller] ?? 0;
  const call = { caller: who(caller), on: outcome.called_on ?? total, total };
  const rival = standings(totals).find(({ seat }) => seat !== caller) as Standing;
  const [kept, changed] = outcome.emptied
    ? ["results-emptied", "results-emptied-and-ended"]
    : ["results-called", "results-called-and-ended"];
  return [
    msg(call.on === total ? kept : changed, call),
    msg(`results-reason-${reason}`, {
      rival: who(rival.seat),
      total: rival.score,
      limit: rules.call_limit,
    }),
  ];
}

/** A sentence for each surprise in the round just scored. */
export function scoringNotes(outcome: Outcome, sheet: Sheet, who: WhoSits): Message[] {
  const { points, totals, winners, caller, reason } = outcome;
  const round = sheet.scores.length - 1;
  const extra = (seat: number) => (points[seat] ?? 0) - (totals[seat] ?? 0);
  const free = winners.filter((seat) => extra(seat) !== 0);
  const halved = [...points.keys()].filter((seat) => wasHalved(sheet, round, seat));
  const [first = 0] = halved;
  const notes = [];
  if (free.length) notes.push(msg("results-free", { who: listed(free, who) }));
  if (reason === "kamikaze") notes.push(msg("results-kamikaze", { points: Math.max(...points) }));
  else if (caller !== null && !winners.includes(caller) && extra(caller) > 0)
    notes.push(msg("results-failed-call", { who: who(caller), extra: extra(caller) }));
  if (halved.length)
    notes.push(
      msg("results-halved", {
        who: listed(halved, who),
        limit: reached(sheet, round, first),
        score: sheet.scores[round]?.[first] ?? 0,
      }),
    );
  return notes;
}
