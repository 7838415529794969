import { describe, expect, test } from "vitest";
import { type Shape, SQUARE } from "../../../base/cards";
import { type Box, overlap } from "./boxes";
import { enlarge, FINGER } from "./hands";
import { type Layout, layOut } from "./layout";

/** The felt's size on each screen, which is the window less the bar and any column beside it. */
const SCREENS: Record<string, [number, number]> = {
  "a small phone": [360, 564],
  "the first iPhone SE": [320, 424],
  "a large phone": [430, 700],
  "a phone at 200%": [180, 264],
  "a phone on its side": [740, 324],
  "a small phone on its side": [568, 234],
  "a tablet": [768, 972],
  "a laptop": [995, 752],
  "a laptop at 200%": [640, 294],
  "a TV": [1500, 1028],
};
const SEATS = Array.from({ length: 15 }, (_, i) => i + 2);

const table = ([w, h]: [number, number], seats: number, cards = 4, viewpoint = 0, shape = SQUARE) =>
  layOut(w, h, Array(seats).fill(cards), viewpoint, "player", shape);
const SHAPES = [2, 3, 4, 5, 6, 7, 8].flatMap((dealt): Shape[] => [
  { dealt, rows: 1 },
  { dealt, rows: 2 },
]);
const TABLES = [
  ...SEATS.map((seats) => ({ shape: SQUARE, seats })),
  ...SHAPES.filter(({ dealt, rows }) => dealt % 2 === 0 && (dealt !== 4 || rows === 1)).flatMap(
    (shape) => [2, 6, 16].map((seats) => ({ shape, seats })),
  ),
];
const inside = (a: Box, b: Box) =>
  a.w > 0 &&
  a.h > 0 &&
  a.x > b.x - 0.5 &&
  a.y > b.y - 0.5 &&
  a.x + a.w < b.x + b.w + 0.5 &&
  a.y + a.h < b.y + b.h + 0.5;
const whole = ({ size }: Layout) => ({ x: 0, y: 0, ...size });
const clashes = (boxes: Box[]) =>
  boxes.flatMap((a, i) => boxes.slice(i + 1).flatMap((b) => (overlap(a, b) ? [[a, b]] : [])));
const smallest = (boxes: Box[]) => Math.min(...boxes.flatMap(({ w, h }) => [w, h]));

describe.each(Object.entries(SCREENS))("on %s", (_, screen) => {
  test("everything is on the table, and nothing lies on anything else", () => {
    for (const { seats, shape } of TABLES) {
      const layout = table(screen, seats, shape.dealt, 0, shape);
      const which = JSON.stringify({ seats, shape });
      const { deck, pile, held, prompt, buttons } = layout;
      const things = [...layout.seats.map(({ box }) => box), deck, pile, held, prompt, ...buttons];
      expect(
        things.filter((box) => !inside(box, whole(layout))),
        which,
      ).toEqual([]);
      expect(clashes(things), which).toEqual([]);
      expect(smallest([deck, pile]), which).toBeGreaterThanOrEqual(FINGER);
    }
  });

  test("every card can be hit, where it lies or once its hand is enlarged", () => {
    for (const { seats, shape } of TABLES)
      for (const cards of shape === SQUARE ? [4, 5, 6, 7, 8, 12, 30] : [shape.dealt, 12]) {
        const layout = table(screen, seats, cards, 0, shape);
        for (const seat of layout.seats.slice(0, 3)) {
          const { box, slots } = seat.cramped ? enlarge(layout, seat) : seat;
          const which = JSON.stringify({ seats, cards, shape });
          expect(smallest(slots), which).toBeGreaterThanOrEqual(FINGER);
          expect(inside(box, whole(layout)), which).toBe(true);
          expect(
            slots.filter((slot) => !inside(slot, box)),
            which,
          ).toEqual([]);
          expect(clashes(slots), which).toEqual([]);
        }
      }
  });

  test("an enlarged hand leaves the discard in sight", () => {
    for (const seats of SEATS) {
      const layout = table(screen, seats, 7);
      const cramped = layout.seats.filter((seat) => seat.cramped);
      const hiding = cramped.filter((seat) => overlap(enlarge(layout, seat).box, layout.pile));
      expect(hiding, `${seats} seats`).toEqual([]);
    }
  });
});

test("on a small phone, sixteen hands of up to six cards need no enlarging", () => {
  const cramped = (cards: number) => table([360, 564], 16, cards).seats.some((s) => s.cramped);
  expect([4, 5, 6, 7].map(cramped)).toEqual([false, false, false, true]);
});

test.each(SHAPES)(
  "on a small phone, six hands of $dealt in $rows rows need no enlarging",
  (shape) => {
    for (const seats of [2, 3, 4, 5, 6]) {
      const layout = table([360, 564], seats, shape.dealt, 0, shape);
      expect(
        layout.seats.filter((seat) => seat.cramped),
        `${seats} seats`,
      ).toEqual([]);
      const lines = new Set(layout.seats[0]?.slots.map(({ y }) => y));
      expect(lines.size).toBe(shape.dealt === 2 ? 1 : shape.rows);
    }
  },
);

test("only a tiny window scrolls", () => {
  expect(table([360, 564], 16).size).toEqual({ w: 360, h: 564 });
  expect(table([740, 324], 16).size).toEqual({ w: 740, h: 324 });
  expect(table([180, 264], 4).size).toEqual({ w: 300, h: 400 });
});

test("the viewer sits at the bottom, and the others keep their order", () => {
  const boxes = (viewpoint: number) => table([995, 752], 5, 4, viewpoint).seats.map((s) => s.box);
  const [own, ...others] = boxes(0);
  expect(Math.max(...others.map(({ y }) => y))).toBeLessThan(own?.y ?? 0);
  expect(boxes(1)).toEqual([others[3], own, others[0], others[1], others[2]]);
});

test("one player's penalty cards move nobody else's", () => {
  const before = layOut(360, 564, [4, 4, 4, 4], 0, "player");
  const after = layOut(360, 564, [4, 9, 4, 4], 0, "player");
  const others = ({ seats }: Layout) => seats.filter((_, seat) => seat !== 1);
  expect(others(after)).toEqual(others(before));
});

test("on a 390×844 phone, your own cards are at least 64 px wide at up to six seats", () => {
  for (const seats of [2, 3, 4, 5, 6])
    expect(table([390, 792], seats).seats[0]?.slots[0]?.w).toBeGreaterThanOrEqual(64);
});

test.each(Object.entries(SCREENS))(
  "on %s, nobody's cards are larger than your own",
  (_, screen) => {
    for (const seats of SEATS) {
      const layout = table(screen, seats);
      const [own = 0, ...others] = layout.seats.map(({ slots }) => slots[0]?.w ?? 0);
      expect(Math.max(...others), `${seats} seats`).toBeLessThanOrEqual(own);
    }
  },
);

test("on a tablet, one opponent sits straight across", () => {
  const { x = 0, w = 0 } = table([820, 1128], 2).seats[1]?.box ?? {};
  expect(x + w / 2).toBeCloseTo(410, -1);
});
