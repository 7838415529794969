/** Makes up a memory exercise: some moves to watch, and a card to find. */
import { same } from "../../base/cards";
import type { Event, Face, Position } from "../../protocol";
import type { Level } from "./levels";

export const ME = 0;
const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");

/** A move, and what is face up after it. */
export interface Step {
  event: Event;
  faces: Face[];
  /** The top of the pile. */
  top?: string;
  held?: string;
}

export interface Exercise {
  steps: Step[];
  /** Every card, after the last step. */
  hands: string[][];
  /** The player has seen it, and every move that it made. */
  wanted: Face;
}

export function makeExercise(level: Level, random = Math.random): Exercise {
  const shuffled = <T>(all: T[]) =>
    all
      .map((each) => ({ each, order: random() }))
      .sort((a, b) => a.order - b.order)
      .map(({ each }) => each);
  const oneOf = <T>(all: T[]) => all[Math.floor(random() * all.length)] as T;

  // A card gets its face when it is first shown, so that no rank comes twice before all have come.
  const ranks = shuffled(RANKS).map((rank) => shuffled([..."SHDC"]).map((suit) => rank + suit));
  const deck = [0, 1, 2, 3].flatMap((n) => ranks.map((cards) => cards[n] as string));
  const draw = () => deck.shift() as string;
  const seats = [...Array(level.seats).keys()];
  const places = seats.flatMap((seat) =>
    [0, 1, 2, 3].map((slot) => ({ at: [seat, slot] as Position, card: "", moved: false })),
  );
  type Place = (typeof places)[number];
  const seen = () => places.filter(({ card }) => card);
  const steps: Step[] = [];
  let top: string | undefined;

  const look = (chosen: Place[]) => {
    for (const place of chosen) place.card ||= draw();
    const faces = chosen.map(({ at, card }) => ({ at, card }));
    steps.push({ event: { kind: "look", seat: ME, at: faces.map(({ at }) => at) }, faces, top });
  };
  const swap = () => {
    const one = oneOf(seen());
    const others = places.filter(({ at }) =>
      level.seats > 1 ? at[0] !== one.at[0] : !same(at, one.at),
    );
    const other = oneOf(others);
    [one.card, other.card] = [other.card, one.card];
    [one.moved, other.moved] = [true, true];
    const event: Event = { kind: "swap", seat: one.at[0], at: [one.at, other.at] };
    steps.push({ event, faces: [], top });
  };
  const replace = () => {
    // A rival's draw would be hidden, so they take the discard.
    const seat = top ? oneOf(seats) : ME;
    const held = seat === ME ? draw() : (top as string);
    const taking: Event =
      seat === ME ? { kind: "draw", seat } : { kind: "take", seat, cards: [held] };
    steps.push({ event: taking, faces: [], held, top: seat === ME ? top : undefined });
    const place = oneOf(places.filter(({ at }) => at[0] === seat));
    top = place.card || draw();
    Object.assign(place, { card: held, moved: true });
    steps.push({ event: { kind: "replace", seat, at: [place.at], cards: [top] }, faces: [], top });
  };
  const lookAtAnother = () => {
    const unseen = places.filter(({ card }) => !card);
    look([oneOf(unseen.length ? unseen : places)]);
  };

  look(places.slice(2, 4));
  const moves = [
    ...Array(level.looks).fill(lookAtAnother),
    ...Array(level.replacements).fill(replace),
    ...Array(level.swaps - 1).fill(swap),
  ];
  for (const move of [...shuffled(moves), swap]) move();

  // Mostly a card that has moved, but any may be asked for, so that all are worth remembering.
  const moved = seen().filter((each) => each.moved);
  const { at, card } = oneOf([...seen(), ...moved, ...moved]);
  const hands = seats.map((seat) =>
    places.filter(({ at }) => at[0] === seat).map(({ card }) => card || draw()),
  );
  return { steps, hands, wanted: { at, card } };
}
