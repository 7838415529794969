/**
 * Where everything lies, for a table of a given size. It is worked out here rather than by CSS
 * because the best arrangement depends on the number of players as much as on the screen.
 */
import { type Shape, SQUARE } from "../../../base/cards";
import { type Box, clamp, clearsCorners, inset } from "./boxes";
import type { Dock } from "./dock";
import { cardIn, type SeatLayout, seatIn, TALL } from "./hands";
import { largestBeside, railOf, seat, upright, type Viewer } from "./seating";

export interface Layout extends Pick<Dock, "buttons" | "tray"> {
  /** The whole table. In a tiny window it is larger than the window, and scrolls. */
  size: { w: number; h: number };
  shape: Shape;
  seats: SeatLayout[];
  deck: Box;
  pile: Box;
  held: Box;
  /** The height that is kept under each of those for its caption. */
  caption: number;
  /** All of the space between the hands; the prompt has what the piles leave of it. */
  middle: Box;
  prompt: Box;
  /** What the words have once the piles are cleared away. */
  verdict: Box;
  /** Where the piles were, if the verdict can do without that room. Its headline goes there. */
  podium?: Box;
  promptBeside: boolean;
  cloth: Box;
  /** The radius of the cloth's corners, and the width of the rail round it. */
  radius: number;
  rail: number;
}

/** From one pile to the next, in card widths. */
const STEP = 1.2;
const ROW = STEP * 2 + 1;
/** In pixels, so that small piles' captions stay apart. */
const LEAST_STEP = 48;
/** The height, in pixels, that holds most verdicts but for their headline. */
const ROOM_FOR_REASONS = 70;

/** The window's size, or the least that holds this many seats. */
function sizeFor(w: number, h: number, seats: number) {
  const least = upright(w, h) ? (seats > 9 ? 490 : 400) : 260;
  return { w: Math.max(w, 300), h: Math.max(h, least) };
}

function inLine(x: number, y: number, w: number, step: number) {
  const at = (i: number) => ({ x: x + step * i, y, w, h: w * TALL });
  return { deck: at(0), pile: at(1), held: at(2) };
}

/** Piles between two seats: in a line or, where that makes them larger, with the held card below. */
function pilesInNeck(neck: Box, middle: Box, largest: number) {
  const caption = 22;
  const lined = Math.min((neck.h - caption - 4) / TALL, neck.w / ROW, largest);
  const stacked = Math.min((neck.h / 2 - caption - 2) / TALL, neck.w / (STEP + 1.2), largest);
  const below = stacked > lined * 1.1;
  const w = below ? stacked : lined;
  const high = w * TALL + caption;
  const steps = below ? 1 : 2;
  const step = Math.min(Math.max(w * STEP, LEAST_STEP), (neck.w - w) / steps);
  const x = neck.x + (neck.w - w - step * steps) / 2;
  const y = neck.y + 3 + (neck.h - high * (below ? 2 : 1)) / 2;
  const piles = inLine(x, y, w, step);
  return {
    ...piles,
    caption,
    held: below ? { ...piles.held, x: neck.x + (neck.w - w) / 2, y: y + high } : piles.held,
    promptBeside: false,
    prompt: { ...middle, y: neck.y + neck.h, h: middle.h - neck.h },
  };
}

function pilesInOpen(middle: Box, largest: number) {
  const promptBeside = middle.h < 186;
  const promptH = clamp(92, middle.h * 0.42, 190);
  const caption = clamp(20, middle.h * 0.09, 40);
  const high = (promptBeside ? middle.h - 10 : middle.h - promptH - 8) - caption;
  const w = Math.min(high / TALL, largest, middle.w * (promptBeside ? 0.13 : 0.24));
  const h = w * TALL;
  const step = Math.max(w * STEP, LEAST_STEP);
  const row = w + step * 2;
  const promptW = promptBeside ? Math.min(middle.w - row - 12, 380) : middle.w;
  const x = middle.x + (middle.w - row - (promptBeside ? promptW + 12 : 0)) / 2;
  const spare = middle.h - h - caption - (promptBeside ? 0 : promptH);
  const y = middle.y + spare / 2 + 4;
  const below = y + h + caption;
  return {
    ...inLine(x, y, w, step),
    caption,
    promptBeside,
    prompt: promptBeside
      ? { ...middle, x: x + row + 12, w: promptW }
      : { ...middle, y: below, h: middle.y + middle.h - below },
  };
}

function verdictIn(middle: Box, neck?: Box): Pick<Layout, "verdict" | "podium"> {
  const podium = neck ?? { ...middle, h: middle.h * 0.45 };
  const rest = { ...middle, y: middle.y + podium.h, h: middle.h - podium.h };
  if (rest.h >= ROOM_FOR_REASONS * (neck ? 1 : 2.2)) return { podium, verdict: rest };
  return { verdict: { ...podium, h: middle.h } };
}

/** The roundest corners that leave all of these on the cloth. */
function radiusFor(cloth: Box, things: Box[]): number {
  let radius = Math.min(cloth.w, cloth.h) / 2;
  while (radius > 24 && !things.every((box) => clearsCorners(box, cloth, radius))) radius -= 4;
  return radius;
}

/** Lays a table out. `hands` has each seat's number of slots, and `viewpoint` sits at the bottom. */
export function layOut(
  width: number,
  height: number,
  hands: number[],
  viewpoint: number,
  viewer: Viewer,
  shape = SQUARE,
  type = 1,
): Layout {
  const size = sizeFor(width, height, hands.length);
  const input = { ...size, others: hands.length - 1, shape, viewer, type };
  const { others, dock, middle, neck, cloth } = seat(input);
  const largest = largestBeside(dock, input);
  const handAt = (place: number, slots: number) => {
    const seatArea = others[place - 1];
    return seatArea ? seatIn(seatArea, slots, shape, largest) : seatIn(dock.own, slots, shape);
  };
  const dealt = hands.flatMap((_, place) => {
    const { mat, face } = handAt(place, shape.dealt);
    return [mat, inset(face, face.w * 0.4)];
  });
  // However long the hands, the piles stay large enough to read.
  const pileW = Math.max(cardIn(dock.own, 2, shape.rows).w * 0.94, 36);
  const piles = neck ? pilesInNeck(neck, middle, pileW) : pilesInOpen(middle, pileW);
  return {
    size,
    shape,
    seats: hands.map((slots, seat) =>
      handAt((seat - viewpoint + hands.length) % hands.length, slots),
    ),
    ...piles,
    middle,
    ...verdictIn(middle, neck),
    buttons: dock.buttons,
    tray: dock.tray,
    cloth,
    radius: radiusFor(cloth, dealt),
    rail: railOf(size.w, size.h),
  };
}
