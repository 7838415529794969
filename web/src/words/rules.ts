import type { Rules } from "../protocol";
import { capital, number } from "./grammar";

export type Setting = Exclude<keyof Rules, "base" | "values" | "powers">;

/** Each setting's label, and the names of those of its choices that are words. */
const settings: { [S in Setting]: [string, Record<Extract<Rules[S], string>, string>] } = {
  pack: ["Pack", { standard: "Standard", numbered: "Numbered 0–13" }],
  packs: ["Packs", { auto: "Automatic" }],
  jokers: ["Jokers in a pack", {}],
  opening_discard: ["Turn up a card to start", {}],
  take_discard: ["Take the discard", {}],
  exchange_sets: ["Trade a set for one card", {}],
  powers_from: ["Powers come from", { drawn: "Drawn cards", every_discard: "Every discard" }],
  misuse: ["A misused power is", { penalised: "Penalised", refused: "Refused" }],
  snapping: ["Snapping", { off: "Off", first: "First only", everyone: "Everyone" }],
  snap_cards: ["You may snap", { own: "Your own cards", anyone: "Anyone’s cards" }],
  wrong_snap: ["A wrong snap", { returns: "Goes back", replaced: "Is replaced" }],
  penalty_cards: ["Penalty cards", {}],
  call_limit: ["Most that a caller may hold", { none: "No limit" }],
  caller_tie: ["A tied caller", { loses: "Loses", shares: "Shares", wins: "Wins" }],
  lock_caller: ["Lock the caller’s cards", {}],
  empty_deck: ["An empty deck", { reshuffle: "Is reshuffled", end: "Ends the round" }],
  empty_hand: ["An empty hand", { call: "Calls Cabo", end: "Ends the round" }],
  rounds: ["Rounds", { none: "To a points limit" }],
  points_limit: ["Points limit", { none: "None" }],
  scores_zero: [
    "Who scores 0",
    { nobody: "Nobody", winning_caller: "A winning caller", winner: "The winner" },
  ],
  failed_call_points: ["Points for a failed call", {}],
  exact_limit_reset: ["Exactly the limit is halved", {}],
  kamikaze: ["Kamikaze", {}],
};

const card = (key: string) => capital(key.replaceAll("_", " "));

function choice(setting: Setting, value: unknown): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "number") return number(value);
  return (settings[setting][1] as Record<string, string>)[String(value)] ?? String(value);
}

export const rules = {
  title: "Rules",
  name: (name: string) => capital(name),
  changed: (name: string) => `${capital(name)}, house rules`,
  differs: (name: string) => `What differs from ${capital(name)}`,
  customise: "Customise",
  read: "Read the rules",
  reset: "Undo all changes",
  share: "Link to a new table with these rules",
  settings,
  choice,
  card,
  change: (what: string, value: string) => `${what}: ${value}`,
  points: (key: string) => `${card(key)}, points`,
  power: (key: string) => `${card(key)}, power`,
  groups: {
    pack: "The pack",
    turn: "Turns and powers",
    snapping: "Snapping",
    calling: "Calling and ending",
    match: "The match",
  },
  cards: "Points and powers",
  reference: "Cards at a glance",
  worth: (points: number) => `${number(points)} pt`,
};
