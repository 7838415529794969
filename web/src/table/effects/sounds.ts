/** What the table sounds like. A sound depends on what everyone saw, and never on a hidden card. */
import type { Event, Notice } from "../../protocol";
import { crownedSeats } from "../state/scoring";
import type { TableState } from "../state/state";
import { play, type Voice } from "./audio";

const later = (by: number, voices: Voice[]) =>
  voices.map((voice) => ({ ...voice, at: (voice.at ?? 0) + by }));
export const tune = (notes: number[], step: number, wave: Voice["wave"] = "sine"): Voice[] =>
  notes.map((hz, i) => ({ wave, hz, at: i * step, lasts: step * 3, gain: 0.13 }));
/** A phone's speaker has no bass, so a thump starts high enough to be heard on one. */
const thump = (gain: number, lasts = 0.09): Voice[] => [
  { wave: "triangle", hz: 210, to: 55, lasts, gain },
];

/** A card drawn over the cloth, turned over, dropped, and slapped down. */
const SLIDE: Voice[] = [{ wave: "noise", hz: 1500, to: 3800, swell: 0.06, lasts: 0.1, gain: 0.2 }];
const FLICK: Voice[] = [{ wave: "noise", hz: 4200, to: 2200, lasts: 0.045, gain: 0.35 }];
const DROP: Voice[] = [{ wave: "noise", hz: 1300, lasts: 0.07, gain: 0.45 }, ...thump(0.15)];
const SLAP: Voice[] = [
  { wave: "noise", hz: 1900, to: 700, lasts: 0.14, gain: 0.9 },
  ...thump(0.4, 0.2),
];

const riffle = (cards: number, step: number) =>
  Array.from({ length: cards }, (_, i) => later(i * step, FLICK)).flat();
/** The overtones of a bell aren't multiples of its note. */
const GONG = [1, 2.01, 2.76, 4.07].map(
  (overtone): Voice => ({
    wave: "sine",
    hz: 196 * overtone,
    lasts: 2 / overtone ** 0.5,
    gain: 0.2 / overtone,
  }),
);
const HEARTBEAT = [...thump(0.4, 0.16), ...later(0.2, thump(0.28, 0.2))];
const BUZZER = tune([165, 117], 0.13, "sawtooth");

type Sound = [voices: Voice[], buzz?: number[]];

const WRONG: Sound = [BUZZER, [60, 40, 60]];
const DRAWN: Sound = [SLIDE];
const DROPPED: Sound = [DROP];
const EVENTS: Partial<Record<Event["kind"], Sound>> = {
  draw: DRAWN,
  take: DRAWN,
  give: DRAWN,
  open: DROPPED,
  discard: DROPPED,
  replace: [[...DROP, ...later(0.14, SLIDE)]],
  look: [FLICK],
  swap: [[...SLIDE, ...later(0.18, SLIDE), ...later(0.6, DROP)]],
  penalty: [later(0.35, SLIDE)],
  reshuffle: [riffle(14, 0.028)],
  snap: [later(0.12, [...SLAP, ...tune([784, 1175], 0.05, "triangle")]), [35]],
  miss: WRONG,
  mismatch: WRONG,
  misuse: WRONG,
  call: [
    [...thump(0.4, 0.3), ...GONG],
    [120, 60, 120],
  ],
};

/** Whose turn is about to start, if anyone's is. */
const starting = ({ table, board }: TableState) =>
  table.stage === "play" && board?.phase === "turn" ? board.actor : null;

export function playEvents(events: Event[]): void {
  for (const sound of new Set(events.map(({ kind }) => EVENTS[kind]))) if (sound) play(...sound);
}

export const playAnswer = (right: boolean) => play(tune(right ? [659, 988] : [392, 330], 0.1));

export function playSounds(
  before: TableState,
  now: TableState,
  events: Event[],
  notices: Notice[],
): void {
  for (const { kind, member } of notices) {
    if (kind === "deal") play(riffle(12, 0.065));
    if (kind === "say" && member !== now.you.member) play(tune([988], 0.05));
  }
  playEvents(events);
  const seat = starting(now);
  if (seat === null || seat === starting(before)) return;
  const lastLap = now.board?.caller !== null;
  if (lastLap) play(later(0.45, HEARTBEAT));
  if (seat === now.seat) play(later(0.2, tune(lastLap ? [587, 622] : [587, 880], 0.1)), [40]);
}

/** The `nth` card of a hand is turned over. Each sounds a step higher than the one before. */
export function playTurned(nth: number, callers: boolean): void {
  play([...FLICK, ...tune([392 * 2 ** (nth / 6)], 0.04), ...(callers ? HEARTBEAT : [])]);
}

export function playVerdict({ seat, table }: TableState): void {
  if (seat === null || crownedSeats(table).includes(seat))
    play(tune([523, 659, 784, 1047, 1319], 0.1), [40, 40, 40, 40, 120]);
  else play(tune([440, 392, 330], 0.15));
}
