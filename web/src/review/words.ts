/** The review's own words, which load with it. The coach's sentences come from the server. */
import type { Highlight, Judgement } from "../protocol";
import { count, list, number, object, subject, type Who } from "../words/grammar";

const percent = (share: number) => `${Math.round(100 * share)}%`;
const outOf = (some: number, all: number) => (all ? `${some} of ${all}` : "–");

export const words = {
  title: "Review",
  percent,
  round: "Round",
  roundName: (index: number) => `Round ${index + 1}`,
  back: "Back to table",
  dealt: "The cards are dealt.",
  unfinished: "The record stops here.",
  transport: "Replay",
  previous: "Previous move",
  next: "Next move",
  play: "Play",
  pause: "Pause",
  position: "Move",
  step: (n: number, of: number) => `Move ${n} of ${of}`,
  viewpoint: "Viewpoint",
  allCards: "All cards",
  asKnown: (who: Who) => `As ${object(who)} knew it`,
  tryFromHere: "Try from here",
  tryAs: (name: string) => `Try from here as ${name}`,
  keys: "← and → step, Space plays, Home and End jump, V changes the viewpoint.",
  coach: "Coach",
  thinking: "The coach is weighing each move…",
  upNext: {
    good: "Next:",
    inaccuracy: "Next, an inaccuracy:",
    blunder: "Next, a blunder:",
  } satisfies Record<Judgement["verdict"], string>,
  chances: "Winning chances",
  chart: "Each player’s chance of winning, move by move. Step through the round for the figures.",
  chartKey: "Whose line stands out",
  moments: (who: Who) => subject(who),
  noMoments: "No decision of their own.",
  faults: (blunders: number, slips: number) =>
    [
      blunders && count(blunders, "blunder"),
      slips && `${slips} inaccurac${slips > 1 ? "ies" : "y"}`,
    ]
      .filter(Boolean)
      .join(", ") || "no mistakes",
  verdicts: {
    good: "",
    inaccuracy: "Inaccuracy",
    blunder: "Blunder",
  } satisfies Record<Judgement["verdict"], string>,
  causes: {
    memory: "Lapse of memory",
    choice: "Poor choice",
    bad_luck: "Bad luck",
    good_luck: "Good luck",
    sound: "Sound play",
  } satisfies Record<Highlight["cause"], string>,
  share: "Share or download",
  link: "Link to this round",
  kept: (days: number) =>
    `Anyone with the link can watch this round. It gives no seat at the table, and is kept until the table has been idle for ${count(days, "day")}.`,
  badLink: "That is not the link of a round. Check that it was copied whole.",
  download: "Download the record",
  open: "Open a record",
  openHelp: "Choose a game that was downloaded from a review, to replay it with the coach.",
  choose: "Choose a file",
  games: {
    title: "Your games",
    wins: "Rounds won",
    calls: "Calls made good",
    snaps: "Snap accuracy",
    outOf,
    share: (some: number, all: number) => (all ? percent(some / all) : "–"),
    result: (won: boolean) => (won ? "Won" : "Lost"),
    score: (own: number, rival: number) => `${number(own)} to ${number(rival)}`,
    against: (names: string[]) =>
      `against ${list(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} others`] : names)}`,
    when: (time: number) =>
      new Date(time).toLocaleString("en-GB", {
        day: "numeric",
        month: "short",
        hour: "2-digit",
        minute: "2-digit",
      }),
    review: "Review ›",
    all: (n: number) => `Show all ${n}`,
  },
};
