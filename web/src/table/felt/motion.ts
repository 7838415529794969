/** Works out the animations from public events. Play never waits for one: a flying card is a copy. */
import type { Event, Position } from "../../protocol";

/** The events to animate. Each new object is played once. */
export interface Cue {
  events: Event[];
  deal?: boolean;
  /** How long things take, where 1 is normal. */
  tempo?: number;
}

export type Spot = Position | "deck" | "pile" | "held";

/** How long each way of moving a card takes, in milliseconds. */
const MANNERS = { deal: 380, lift: 320, toss: 260, slam: 170, slide: 400, carry: 700 };
export type Manner = keyof typeof MANNERS;

const DEAL_STEP_MS = 60;
/** However many cards there are, the last has left the deck by then. */
const DEAL_MS = 800;
/** A wrong card is information, so it is shown for as long at any tempo. */
const SHOWN_MS = 1800;
const CRIES = { snap: 800, miss: 900, call: 1500 };
export type Cry = keyof typeof CRIES;

/** In milliseconds from the cue. */
interface Timed {
  at: number;
  ms: number;
}

export interface Flight extends Timed {
  kind: "flight";
  manner: Manner;
  from: Spot;
  to: Spot;
  card?: string;
}

export interface Shown extends Timed {
  kind: "shown";
  to: Position;
  card?: string;
  /** Whether it is a right snap, shown where it lay because nothing may fly. */
  right?: boolean;
}

export interface Shout extends Timed {
  kind: "shout";
  cry: Cry;
  /** Several may snap one discard. */
  seats: number[];
  /** Of a call: whether an empty hand made it. */
  emptied?: boolean;
}

export type Effect = Flight | Shown | Shout;

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The animations for a cue. `hands` has the size of each hand, which only a deal needs. */
export function choreograph({ events, deal, tempo = 1 }: Cue, hands: number[]): Effect[] {
  const effects: Effect[] = [];
  let at = 0;
  const fly = (manner: Manner, from?: Spot, to?: Spot, card?: string) => {
    // A race is timed from the moment that the pile changes, so nothing bound for it may lag.
    const start = to === "pile" && card ? 0 : at;
    const ms = MANNERS[manner] * tempo;
    if (from && to) effects.push({ kind: "flight", manner, from, to, card, at: start, ms });
  };
  const shout = (cry: Cry, seat: number, emptied?: boolean) =>
    effects.push({ kind: "shout", cry, seats: [seat], emptied, at: 0, ms: CRIES[cry] * tempo });
  const wait = (ms: number) => {
    at += ms * tempo;
  };

  if (deal) {
    const most = Math.max(...hands);
    for (let slot = 0; slot < most; slot++)
      for (const [seat, cards] of hands.entries()) {
        if (slot < cards) fly("deal", "deck", [seat, slot]);
        wait(Math.min(DEAL_STEP_MS, DEAL_MS / (hands.length * most)));
      }
    return effects;
  }

  for (const { kind, seat, at: places = [], cards = [], emptied } of events) {
    const [first, second] = places;
    switch (kind) {
      case "draw":
        fly("lift", "deck", "held");
        break;
      case "take":
        fly("lift", "pile", "held", cards[0]);
        break;
      case "discard":
        fly("toss", "held", "pile", cards[0]);
        break;
      case "replace":
        for (const [i, from] of places.entries()) fly("toss", from, "pile", cards[i]);
        // One card moves at a time, or the eye would have to choose.
        wait(140);
        fly("slide", "held", first);
        break;
      case "snap":
        fly("slam", first, "pile", cards[0]);
        shout("snap", seat ?? 0);
        break;
      case "miss":
      case "mismatch":
      case "misuse":
        for (const [i, card] of cards.entries())
          effects.push({ kind: "shown", to: places[i] as Position, card, at: 0, ms: SHOWN_MS });
        shout("miss", seat ?? 0);
        wait(350);
        break;
      case "bury":
        fly("slide", first, "pile");
        wait(200);
        break;
      case "refill":
      case "penalty":
        fly("slide", "deck", first);
        wait(200);
        break;
      case "swap":
        fly("carry", first, second);
        fly("carry", second, first);
        break;
      case "give":
        fly("carry", first, second);
        break;
      case "reshuffle":
        for (let i = 0; i < 5; i++) {
          fly("deal", "pile", "deck");
          wait(30);
        }
        break;
      case "call":
        shout("call", seat ?? 0, emptied);
    }
  }
  return effects;
}

/** The one shout to show: the latest, with every seat that is making the same shout. */
export function latestShout(playing: Effect[], fresh: Effect[]): Shout[] {
  const last = fresh.findLast((each) => each.kind === "shout");
  if (!last) return [];
  const seats = [...playing, ...fresh].flatMap((each) =>
    each.kind === "shout" && each.cry === last.cry ? each.seats : [],
  );
  return [{ ...last, seats: [...new Set(seats)] }];
}

/** What replaces a flight under reduced motion: a snapped card is shown where it lay. */
export function withoutMotion({ manner, from, card }: Flight): Shown[] {
  if (manner !== "slam" || typeof from === "string") return [];
  return [{ kind: "shown", to: from, card, right: true, at: 0, ms: CRIES.snap }];
}

/** The effects that may go on playing once `fresh` ones start. The rest would show the past. */
export function stillPlaying<T extends Effect>(playing: T[], fresh: Effect[]): T[] {
  const flights = fresh.filter((each) => each.kind === "flight");
  const touched = new Set(flights.flatMap(({ from, to }) => [String(from), String(to)]));
  return playing.filter((each) =>
    each.kind !== "shout"
      ? !touched.has(String(each.to))
      : // A new discard needs the prompt back.
        !(touched.has("pile") || fresh.some(({ kind }) => kind === "shout")),
  );
}
