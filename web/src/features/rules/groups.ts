/** The form: its groups in order, and the choices that it offers for each setting. */
import type { Power, Rules } from "../../protocol";
import type { Setting } from "./labels";

const upTo = (from: number, to: number, step = 1) =>
  Array.from({ length: (to - from) / step + 1 }, (_, i) => from + i * step);

const SWITCH: never[] = [];

export const GROUPS = {
  argued: {
    hand_size: upTo(2, 8),
    opening_looks: upTo(0, 8),
    opening_choice: ["fixed", "chosen"],
    snapping: ["off", "first", "chain", "everyone"],
    snap_cards: ["own", "anyone"],
    call_when: ["instead", "after"],
    rounds: ["none", ...upTo(1, 12), 15, 20, 30, 50],
    points_limit: [...upTo(10, 100, 10), 150, 200, 250, 300, 500, 1000],
  },
  deal: {
    pack: ["standard", "numbered"],
    packs: ["auto", ...upTo(1, 4)],
    jokers: upTo(0, 4),
    layout: ["grid", "row"],
    opening_discard: SWITCH,
  },
  turn: {
    take_discard: SWITCH,
    exchange_sets: SWITCH,
    powers_from: ["drawn", "turn_discards", "every_discard"],
    misuse: ["penalised", "refused"],
  },
  misses: { wrong_snap: ["returns", "replaced"], penalty_cards: upTo(0, 4) },
  calling: {
    call_limit: ["none", ...upTo(0, 20)],
    caller_tie: ["loses", "shares", "wins"],
    lock_caller: SWITCH,
    empty_deck: ["reshuffle", "end"],
    empty_hand: ["call", "end", "play_on"],
  },
  match: {
    exact_limit_reset: SWITCH,
    scores_zero: ["nobody", "winning_caller", "winner"],
    failed_call_points: [...upTo(0, 30, 5), 40, 50, 100],
    kamikaze: SWITCH,
    next_starter: ["rotates", "winner", "loser"],
  },
} satisfies Record<string, { [S in Setting]?: Rules[S][] }>;

export const POWERS: Power[] = [
  "none",
  "look_own",
  "look_other",
  "swap_own",
  "swap_any",
  "look_own_swap",
  "look_other_swap",
  "look_any_swap",
  "look_two_swap",
];

const ORDER = [...Object.values(GROUPS).flatMap(Object.keys), "values", "powers"];

/** Sorts settings as the form lists them, with the cards last. */
export const asInForm = (one: string, other: string) =>
  ORDER.indexOf(one.replace(/\..*/, "")) - ORDER.indexOf(other.replace(/\..*/, ""));
