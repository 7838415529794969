/** Where a player's words can go without hiding anything that the game needs. */
import { type Box, clamp, overlap, range } from "./boxes";
import type { SeatLayout } from "./hands";
import type { Layout } from "./layout";

export interface Bubble extends Box {
  /** The size of its type. */
  em: number;
  /** The side on which the speaker is. */
  tail: "left" | "right" | "top" | "bottom";
}

/** Widths and heights in ems, for two lines, three and one. Each holds about 30 letters. */
const SHAPES = [
  [10.5, 2.9],
  [7.6, 4],
  [18, 1.4],
] as const;
const REACH = 9;

/** The free place nearest to the speaker's face. In play it may cover names, if it must. */
export function bubbleFor(layout: Layout, seat: SeatLayout, verdict = false): Bubble | undefined {
  const { size, seats, deck, pile, held, prompt, buttons } = layout;
  const face = seat.face;
  const em = clamp(12, face.w * 0.24, 26);
  const piles = [deck, pile, held].map((box) => ({ ...box, h: box.h + layout.caption }));
  const plates = seats.map(({ plate }) => plate);
  const words = verdict
    ? [layout.verdict, layout.podium ?? layout.verdict, ...plates]
    : [...piles, prompt];
  const needed = [face, ...words, ...buttons, ...seats.flatMap(({ slots }) => slots)];
  let best: Bubble | undefined;
  let least = em * REACH;
  for (const [rank, [wide, high]] of SHAPES.entries()) {
    const [w, h] = [wide * em, high * em];
    for (const row of range(41))
      for (const column of range(25)) {
        const x = clamp(2, face.x + (face.w - w) / 2 + (column - 12) * em, size.w - w - 2);
        const y = clamp(0, face.y + (face.h - h) / 2 + ((row - 20) * em) / 2, size.h - h);
        const dx = Math.max(0, x - face.x - face.w, face.x - x - w);
        const dy = Math.max(0, y - face.y - face.h, face.y - y - h);
        const askew = Math.min(Math.abs(x + w / 2 - face.x - face.w / 2), Math.abs(row - 20) * em);
        let cost = Math.hypot(dx, dy) + askew / 8 + rank * em * 0.7;
        const box = { x, y, w, h };
        if (cost >= least || needed.some((each) => overlap(box, each, 0))) continue;
        for (const [i, plate] of plates.entries())
          if (overlap(box, plate)) cost += em * (seats[i] === seat ? 1.5 : 3);
        if (cost >= least) continue;
        const [across, down] = [
          x > face.x ? "left" : "right",
          y > face.y ? "top" : "bottom",
        ] as const;
        [least, best] = [cost, { ...box, em, tail: dx > dy ? across : down }];
      }
  }
  return best;
}
