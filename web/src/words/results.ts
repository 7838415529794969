import type { Outcome, Rules } from "../protocol";
import { count, number, object, subject, subjects, type Who } from "./grammar";

export interface Call {
  caller: Who;
  calledOn: number;
  total: number;
  limit: number | "none";
  /** The best of the other hands. */
  rival: Who;
  rivalTotal: number;
}

const win = (winners: Who[]) =>
  `${subjects(winners)} ${winners.length > 1 || winners[0] === null ? "win" : "wins"}`;

function called({ caller, calledOn, total }: Call): string {
  const after = total === calledOn ? "" : ` and ended on ${number(total)}`;
  return `${subject(caller)} called Cabo on ${number(calledOn)}${after}`;
}

const tied = (call: Call) => `${called(call)}, level with ${object(call.rival)}`;

export const results = {
  wins: (winners: Who[], total: number, inMatch: boolean) =>
    `${win(winners)}${inMatch ? " the round" : ""} with ${number(total)}`,
  winsMatch: (winners: Who[]) => `${win(winners)} the match`,
  reasons: {
    lowest: () => "Nobody called, so the lowest hand wins.",
    call_won: (call) =>
      `${called(call)}. ${subject(call.rival)} came closest with ${number(call.rivalTotal)}.`,
    call_won_tie: (call) => `${tied(call)}. The caller wins a tie.`,
    call_shared: (call) => `${tied(call)}. A tie is shared.`,
    call_lost_tie: (call) => `${tied(call)}. The caller loses a tie.`,
    call_beaten: (call) => `${called(call)}, but ${object(call.rival)} had less.`,
    call_over_limit: (call) =>
      `${subject(call.caller)} called Cabo on ${number(call.calledOn)}, over the limit of ${call.limit}, so the lowest of the others wins.`,
    kamikaze: () => "Kamikaze! The worst possible hand takes the round.",
  } satisfies Record<Outcome["reason"], (call: Call) => string>,
  lastRound: (title: string, reason: string) => `${title}. ${reason}`,
  scoring: {
    free: (winners: Who[]) => `${subjects(winners)} scored 0 for winning.`,
    failedCall: (who: Who, extra: number) => `${subject(who)} got +${extra} for the failed call.`,
    kamikaze: (points: number) => `Everyone else scored ${points}.`,
    halved: (who: Who[], limit: number, score: number) =>
      `${subjects(who)} hit exactly ${limit}, which is halved to ${score}.`,
  },
  goal: ({ rounds, points_limit }: Rules) =>
    points_limit === "none"
      ? `The lowest score after ${rounds} rounds wins the match.`
      : `The lowest score wins once someone passes ${points_limit}.`,
  halvedTo: (score: number) => `halved to ${score}`,
  number,
  total: "Total ",
  winner: "Winner",
  tally: "Wins",
  standings: (round: number) => `After round ${round}`,
  review: "Review",
  again: "Play again",
  next: "Next round",
  dealNow: "Deal now",
  asked: (n: number) => `Waiting for ${count(n, "player")}`,
  change: "Lobby",
  scores: "Scores",
  sheet: "Score sheet",
  player: "Player",
  round: (n: number) => `R${n}`,
  sum: "Total",
  chart: "Running totals, round by round. The score sheet has the figures.",
};
