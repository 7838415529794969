/**
 * Ways to seat the players, clockwise from the viewer's left. Every way that suits the screen is
 * tried, since the best depends on the number of players and on the shape of their hands.
 */
import { columnsFor, type Shape } from "../../../base/cards";
import { type Box, clamp, clearsCorners, inset, overlap, range } from "./boxes";
import { compact, cornered, type Dock, isLong, STACKED, stretchOf, winged } from "./dock";
import { cardIn, FINGER, headed, type SeatArea } from "./hands";

/** Who the screen is for: a player, someone with controls but no moves, or a room to look at. */
export type Viewer = "player" | "onlooker" | "room";

export interface SeatingInput {
  w: number;
  h: number;
  others: number;
  shape: Shape;
  viewer: Viewer;
  /** How much larger than usual the reader has set their text. */
  type: number;
}

export interface Seating {
  others: SeatArea[];
  dock: Dock;
  middle: Box;
  /** The top of the middle, where that is narrowed by a seat on each side. */
  neck?: Box;
  /** The cloth. On a small screen it runs off the edges. */
  cloth: Box;
  /** How much this arrangement is preferred, as a factor on the size of its cards. */
  preference: number;
}

const GAP = 4;

export const upright = (w: number, h: number) => w < (h > w ? 600 : 560);
export const railOf = (w: number, h: number) => clamp(9, Math.min(w, h) * 0.03, 30);

/** The widest that another player's card may be. A player's own are the largest on the table. */
export function largestBeside({ own }: Dock, { shape, viewer }: SeatingInput): number {
  const { w } = cardIn(own, columnsFor(shape.dealt, shape), shape.rows);
  return viewer === "room" ? w : w * 0.8;
}

/** The start of the `i`th of `n` things of one size, spread evenly over a span. */
const spread = (i: number, n: number, from: number, span: number, size: number) =>
  from + ((i + 0.5) * span) / n - size / 2;

function phoneDocks({ w, h, others, shape, viewer }: SeatingInput): Dock[] {
  const foot = (high: number) => ({ x: GAP, y: h - high - GAP, w: w - GAP * 2, h: high });
  const least = isLong(shape) ? STACKED : others > 12 ? 140 : 156;
  const small = compact(foot(clamp(least, h * (others > 5 ? 0.25 : 0.32), 250)), shape);
  if (viewer !== "player" || stretchOf(shape) > 1.5 || h < 660) return [small];
  const share = others > 5 ? 0.35 : others > 2 ? 0.4 : 0.44;
  return [cornered(foot(clamp(290, h * share + 30, 410)), railOf(w, h)), small];
}

/** What the ways for an upright phone share: the room above the dock, and the cloth. */
function phoneTable({ w, h, others }: SeatingInput, dock: Dock) {
  const rail = railOf(w, h);
  const top = clamp(2, (h - 480 - others * 12) * 0.14, 30);
  const y = Math.min(top + 6, rail + 2);
  const bottom = dock.tray === "corner" ? dock.own.y + dock.own.h + 4 : h + w;
  const cloth = { x: -w * 0.07, y, w: w * 1.14, h: bottom - y };
  const middleFrom = (y: number) => ({ x: 13, y, w: w - 26, h: dock.box.y - y - GAP });
  return { top, cloth, middleFrom, preference: dock.tray === "corner" ? 1.5 : 1 };
}

/** Rows of seats above the piles. They wind, so that the next to play is always a neighbour. */
function inRows(input: SeatingInput, dock: Dock, columns: number): Seating {
  const { w, h, others, shape } = input;
  const { top, cloth, middleFrom, preference } = phoneTable(input, dock);
  const stretch = stretchOf(shape);
  const rows = Math.ceil(others / columns);
  const seatW = Math.min((w - GAP) / columns - GAP, 200 * stretch);
  // Above a tall phone's large hand, the drawn card needs more height if it is to be larger still.
  const middleH = h * 0.29 - (rows === 1 && dock.tray === "corner" ? 0 : 34);
  const room = dock.box.y - GAP - top - (rows > 3 ? 110 : clamp(130, middleH, 230));
  const seatH = Math.min(
    room / rows - GAP,
    dock.own.h * 0.85,
    (seatW * 1.6) / Math.min(stretch, 3),
  );
  const seatAreas = range(others).map((i) => {
    const row = Math.floor(i / columns);
    const inRow = Math.min(columns, others - row * columns);
    const column = row % 2 ? inRow - 1 - (i % columns) : i % columns;
    const x = (w + GAP - inRow * (seatW + GAP)) / 2 + column * (seatW + GAP);
    return headed({ x, y: top + row * (seatH + GAP), w: seatW, h: seatH }, shape);
  });
  const middle = middleFrom(top + rows * (seatH + GAP));
  return {
    others: seatAreas,
    dock,
    middle,
    cloth,
    preference: preference * (rows === 1 && others < 3 ? 2 : 1),
  };
}

/** Seats up the left, along the top and down the right, with the piles between them. */
function inHorseshoe(input: SeatingInput, dock: Dock, side: number): Seating {
  const { w, h, others, shape } = input;
  const { top, cloth, middleFrom, preference } = phoneTable(input, dock);
  const along = others - side * 2;
  const room = dock.box.y - GAP - top - clamp(84, h * 0.125, 110) * input.type;
  const seatW = Math.min((w - GAP) / along - GAP, Math.max(w * 0.28, Math.min(107, w * 0.3)));
  const seatH = Math.min(room / (side + 1) - GAP, (seatW * 1.5) / stretchOf(shape) ** 0.7);
  // What height is spare bends the top row into an arch.
  const arch = along > 2 ? Math.min(room - (side + 1) * (seatH + GAP), 22) : 0;
  const y = top + seatH + GAP;
  const down = (i: number) => spread(i, side, y + arch, top + room - y - arch, seatH);
  const span = Math.min(w - GAP, along * seatW * 1.35);
  const corners = [
    ...range(side).map((i) => ({ x: GAP, y: down(side - 1 - i) })),
    ...range(along).map((i) => ({
      x: spread(i, along, (w - span) / 2, span, seatW),
      y: top + (i === 0 || i === along - 1 ? arch : 0),
    })),
    ...range(side).map((i) => ({ x: w - GAP - seatW, y: down(i) })),
  ];
  const edge = seatW + GAP * 2;
  return {
    others: corners.map((corner) => headed({ ...corner, w: seatW, h: seatH }, shape)),
    dock,
    middle: middleFrom(y),
    neck: { x: edge, y, w: w - edge * 2, h: top + room - y },
    cloth,
    preference: preference * 1.6,
  };
}

function onPhone(input: SeatingInput): Seating[] {
  const { others } = input;
  const sides = range(Math.ceil(others / 2)).filter((side) => side && others - side * 2 <= 5);
  return phoneDocks(input).flatMap((dock) => [
    ...range(clamp(1, others, 5)).map((i) => inRows(input, dock, i + 1)),
    ...sides.map((side) => inHorseshoe(input, dock, side)),
  ]);
}

/** The cloth of a wide screen, and the part of it on which things may lie. */
function wideTable({ w, h }: SeatingInput) {
  const rail = railOf(w, h);
  const margin = clamp(4, (Math.min(w, h) - 320) * 0.12, rail * 1.5);
  const wide = Math.min(w, h * 2.5);
  const whole = { x: (w - wide) / 2, y: 0, w: wide, h };
  const gap = clamp(GAP, Math.min(w, h) * 0.02 - 3, 14);
  return {
    cloth: inset(whole, margin),
    area: inset(whole, margin > rail ? margin + gap : margin),
    gap,
  };
}

function wideDocks(input: SeatingInput, crossed: boolean): Dock[] {
  const { others, shape, viewer } = input;
  const { area } = wideTable(input);
  const stretch = Math.min(stretchOf(shape), 3);
  const [crowded, roomy] = viewer === "room" ? [0.23, 0.29] : [0.3, others > 5 ? 0.33 : 0.37];
  const share = others > 9 ? crowded : roomy;
  const h = clamp(crossed ? 124 : Math.min(164, area.h / 2), Math.min(area.h, area.w) * share, 400);
  const foot = (wide: number) => {
    const w = Math.min(wide, area.w);
    return { x: (input.w - w) / 2, y: area.y + area.h - h, w, h };
  };
  if (viewer === "room") {
    const wing = h * 0.9;
    return [winged(foot(h * 0.85 * stretch + wing * 2), wing)];
  }
  const stacked = isLong(shape) && h >= STACKED;
  const small = compact(foot(clamp(340, h * 2.1, 780) * (stacked ? 1 : stretch ** 0.5)), shape);
  const wing = clamp(184, Math.min(h * 1.08, (area.w - h * stretch) / 2), 330);
  const wide = h * stretch + wing * 2;
  return wide <= area.w ? [winged(foot(wide), wing), small] : [small];
}

/** Seats round an oval: `flanking` of them at its ends, and the rest along the top. */
function inRing(input: SeatingInput, dock: Dock, flanking: number, sideways: boolean): Seating {
  const { others, shape, viewer } = input;
  const { cloth, area, gap } = wideTable(input);
  const along = others - flanking;
  const left = Math.ceil(flanking / 2);
  const right = flanking - left;
  const flank = dock.box.x - area.x - gap;
  // Seats at the ends run down beside the dock where there is room, and stop above it where not.
  const beside = flank >= Math.max(104, dock.box.h * (sideways ? 1 : 0.6));
  const sideH = (beside ? area.h : area.h - dock.box.h - gap) + gap;
  const seatH = Math.min(
    dock.box.h * (viewer === "room" ? 1 : sideways ? 0.8 : 0.95) * (shape.rows === 1 ? 0.62 : 1),
    left ? sideH / left - gap : area.h,
    along ? area.h - dock.box.h - gap * 2 - clamp(96, area.h * 0.35 - 16, 360) : area.h,
  );
  const side = sideways ? clamp(72, seatH * 0.55, 170) : 0;
  const least = clamp(340, area.w * 0.36, 620);
  const seatW = Math.min(
    Math.max(seatH * (sideways ? 0.95 : 1), sideways ? 112 : 124) * stretchOf(shape) ** 0.8 + side,
    (area.w + gap) / (along + (left ? 2 : 0)) - gap,
    left ? Math.min((area.w - least) / 2 - gap, beside ? flank : area.w) : area.w,
  );
  const between = area.w - (left ? (seatW + gap) * 2 : 0);
  const span = Math.min(between + gap, along * seatW * 1.45);
  const down = (i: number, n: number) => {
    const high = Math.min(sideH, n * seatH * 1.3);
    const from = clamp(0, area.h * 0.47 - high / 2, sideH - high);
    return spread(i, n, area.y - gap / 2 + from, high, seatH);
  };
  const seatAreas = [
    ...range(left).map((i) => ({ x: area.x, y: down(left - 1 - i, left) })),
    ...range(along).map((i) => ({
      x: spread(i, along, (input.w - span) / 2, span, seatW),
      y: area.y,
    })),
    ...range(right).map((i) => ({ x: area.x + area.w - seatW, y: down(i, right) })),
  ].map((corner) => {
    const box = { ...corner, w: seatW, h: seatH };
    return sideways ? { ...box, head: 0, side } : headed(box, shape);
  });
  const y = area.y + (along ? seatH + gap : gap * 2);
  const w = Math.min(between - 8, Math.max(520, area.h * (viewer === "room" ? 1.7 : 0.75)));
  const middle = { x: (input.w - w) / 2, y, w, h: dock.box.y - y - gap };
  const balance = (right < left ? 0.7 : 1) * (1 - Math.abs(flanking - others * 0.6) * 0.03);
  // A narrow seat has no room for a name.
  const breadth = Math.min(1, seatW / seatH / 0.8);
  // Across a room, the discard and whose turn it is matter more than cards that lie face down.
  const stage = viewer === "room" ? Math.min(middle.h, middle.w / 4) / area.h : 1;
  const preference =
    stage * balance * breadth * (dock.centred ? 1.2 : 1) * (sideways && seatH > 110 ? 1.1 : 1);
  return { others: seatAreas, dock, middle, cloth, preference };
}

function onWideScreen(input: SeatingInput): Seating[] {
  return range(input.others + 1).flatMap((flanking) =>
    wideDocks(input, flanking < input.others).flatMap((dock) =>
      [false, true].map((sideways) => inRing(input, dock, flanking, sideways)),
    ),
  );
}

/** Draws the seats in from the corners, as far as there is room, so that the table can be round. */
function rounded(seating: Seating): Seating {
  const { cloth, dock, middle } = seating;
  const radius = Math.min(cloth.w, cloth.h) * 0.42;
  const others = [...seating.others];
  for (let step = 0; step < 50; step++)
    for (const [i, seatArea] of others.entries()) {
      const offCentre = seatArea.x + seatArea.w / 2 - (cloth.x + cloth.w / 2);
      if (clearsCorners(seatArea, cloth, radius) || Math.abs(offCentre) < 4) continue;
      const moved = { ...seatArea, x: seatArea.x - Math.sign(offCentre) * 4 };
      const rest = [dock.box, middle, ...others.filter((other) => other !== seatArea)];
      if (!rest.some((other) => overlap(moved, other, 3))) others[i] = moved;
    }
  return { ...seating, others };
}

/** Scores an arrangement: first by whether growing hands stay tappable, and then by card size. */
function score({ others: [seatArea], dock, preference }: Seating, input: SeatingInput): number {
  if (!seatArea) return 0;
  const { shape } = input;
  const card = (more: number) =>
    cardIn(seatArea, columnsFor(shape.dealt, shape) + more, shape.rows, largestBeside(dock, input));
  const tappable = [0, 1, 2].map(card).filter(({ w, h }) => Math.min(w, h) >= FINGER);
  const usual = card(0.2);
  return tappable.length * 1000 + Math.min(usual.w, usual.h / 1.25) * preference;
}

export function seat(input: SeatingInput): Seating {
  const best = (ways: Seating[]) =>
    ways.reduce((best, way) => (score(way, input) > score(best, input) ? way : best));
  return upright(input.w, input.h) ? best(onPhone(input)) : rounded(best(onWideScreen(input)));
}
