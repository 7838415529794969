import type { Event, Power } from "../protocol";
import { capital, count, list, object, subject, type Who, whose } from "./grammar";

const DISCARD: Record<Power, string> = {
  none: "Discard",
  look_own: "Discard and look at a card",
  look_other: "Discard and spy on a card",
  swap_own: "Discard and swap a card",
  swap_any: "Discard and swap any two",
  look_own_swap: "Discard, look and swap",
  look_other_swap: "Discard, spy and maybe swap",
  look_two_swap: "Discard and look at two",
};

/** A title, then what to tap at each step. */
const POWERS: Record<Power, string[]> = {
  none: [],
  look_own: ["Know your fate", "Look at one of your own cards."],
  look_other: ["Know a friend", "Look at one of someone else’s cards."],
  swap_own: ["Blind swap", "Pick one of your cards and one of someone else’s."],
  swap_any: ["Blind swap", "Pick any two cards on the table."],
  look_own_swap: [
    "Look, then swap",
    "Look at one of your cards. You must then swap it.",
    "Pick someone else’s card to swap it with.",
  ],
  look_other_swap: [
    "Spy, then choose",
    "Look at one of someone else’s cards.",
    "Pick one of your cards to swap for it, or leave it.",
  ],
  look_two_swap: ["Look at two", "Pick any two cards to look at.", "Swap them, or leave them."],
};

export const table = {
  heading: "The table",
  controls: "Your moves",
  round: (n: number, of: number | "none") => `Round ${n}${of === "none" ? "" : ` of ${of}`}`,
  yourTurn: "Your turn",

  ready: "Ready",
  gotIt: "Got it",
  pass: "Pass",
  passNote: "no snap",
  draw: "Draw",
  take: (rank: string) => `Take the ${rank}`,
  discard: (power: Power) => DISCARD[power],
  call: "Call Cabo",
  reallyCall: "Yes, call Cabo",
  notYet: "Not yet",
  skip: "Skip the power",
  leaveIt: "Don’t swap",
  swapThem: "Swap them",
  arm: (aRank: string) => `Snap ${aRank}`,
  cancel: "Cancel",
  pickSet: "Trade a set",
  tradeSet: (n: number) => `Trade ${count(n, "card")}`,
  back: "Take my seat back",
  sit: "Deal me in",
  stay: "Keep watching",

  offline: "Reconnecting…",
  offlineHelp: "Your seat is safe.",
  paused: "Paused",
  pausedHelp: "Every clock has stopped.",
  standIn: "A bot is playing for you",
  remember: "Remember your two cards",
  rememberHelp: "You won’t see them again.",
  waitingFor: (names: string[]) =>
    `Waiting for ${names.length > 3 ? count(names.length, "player") : list(names)}`,
  dealing: "Here we go",
  look: "Remember this",
  missedLook: "Cards that you missed",
  faces: (faces: [position: string, card: string][]) =>
    faces.map(([position, card]) => `${capital(position)}: ${card}.`).join(" "),
  lastTurn: "Your last turn",
  turnHelp: (draw: boolean, take: boolean, call: boolean) => {
    const ways = [draw && "draw a card", take && "take the discard", call && "call Cabo"];
    const either = new Intl.ListFormat("en-GB", { type: "disjunction" });
    return `${capital(either.format(ways.filter((way) => way !== false)))}.`;
  },
  confirmCall: "Call Cabo?",
  confirmHelp: (limit: number | "none") =>
    `The others get one more turn. You need the lowest hand${
      limit === "none" ? "" : `, worth ${limit} or less`
    }.`,
  holding: (card: string, taken: boolean) => `You ${taken ? "took" : "drew"} the ${card}`,
  placeHelp: (replace: boolean, discard: boolean) =>
    replace ? `Pick a card of yours to replace${discard ? ", or discard" : ""}.` : "Discard it.",
  setHelp: "Pick cards of one rank. The new card goes where the first was.",
  power: (power: Power, step: number) => ({
    title: POWERS[power][0] ?? "",
    detail: POWERS[power][step + 1] ?? "",
  }),
  strictPower: "Use your power",
  strictHelp: (verb: string, cards: number) =>
    `Pick ${count(cards, "card")} to ${verb === "look" ? "look at" : "swap"}.`,
  oneMore: "Now pick the other card.",
  give: "Hand over a card",
  giveHelp: (who: Who) => `Pick one of yours to give to ${object(who)}.`,
  armed: "Snap which card?",
  armedHelp: "A wrong one is penalised.",
  armFirst: "To snap now, press the Snap button first.",
  snapHelp: (aRank: string, anyone: boolean) =>
    anyone ? `Know of ${aRank}? Tap it to snap.` : `Got ${aRank}? Tap yours to snap.`,
  pending: "Snap!",
  pendingHelp: "Seeing who was first…",
  hint: "Hint",
  hintPending: "The coach is thinking…",
  noHint: "You have nothing to decide just now.",
  tooLate: "Too late. No penalty.",
  queued: "Your move is in",
  queuedHelp: "It’s played when the others are done.",
  lastChance: "Last chance to snap",
  revealing: "Cards up!",
  theirs: {
    turn: (name: string) => `${whose(name)} turn`,
    lastTurn: (name: string) => `${whose(name)} last turn`,
    place: (name: string) => `${name} is choosing`,
    power: (name: string) => `${name} has a power`,
    give: (name: string) => `${name} owes a card`,
    look: (name: string) => `${name} is looking`,
  },
  finalLap: (caller: Who) => `Final lap: ${object(caller)} called`,
  cutShort: "No more turns",
  watching: (sitting: boolean, match: boolean) => {
    const when = match ? "after this match" : "the next game";
    if (!sitting) return `You’re watching. To play ${when}, press “Deal me in”.`;
    return `You’re watching. You’ll be dealt in${match ? ` ${when}` : "to the next game"}.`;
  },
  slips: {
    miss: "Wrong snap",
    misuse: "Power misused",
    mismatch: "Not a set",
  } as Partial<Record<Event["kind"], string>>,
  slipped: (slip: string, who: Who, penalties: number) => {
    if (!penalties) return who === null ? `${slip}!` : `${who}: ${slip.toLowerCase()}!`;
    const cards = penalties === 1 ? "a penalty card" : count(penalties, "penalty card");
    return `${slip}! ${subject(who)} got ${cards}.`;
  },
  away: (moves: number) => `While you were away: ${count(moves, "move")}`,
  badges: {
    cabo: "Cabo!",
    ready: "Ready",
    away: "away",
    standIn: "bot",
    aid: "Uses the memory aid",
    power: "Has a power waiting",
    clock: (s: number) => `${Math.floor(s / 60)}:${String(s % 60).padStart(2, "0")}`,
  },
};
