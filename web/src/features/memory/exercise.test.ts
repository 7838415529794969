import { expect, test } from "vitest";
import { type Exercise, makeExercise } from "./exercise";
import { LEVELS, memoryLevel } from "./levels";
import { seeded } from "./testing";

/** By position, what someone who forgets nothing knows at the end. */
function follow({ steps }: Exercise) {
  const known = new Map<string, string | undefined>();
  let inHand: string | undefined;
  for (const { event, faces, held } of steps) {
    const [one = "", other = ""] = (event.at ?? []).map(String);
    const [first, second] = [known.get(one), known.get(other)];
    for (const { at, card } of faces) known.set(String(at), card);
    if (event.kind === "swap") known.set(one, second).set(other, first);
    if (event.kind === "replace") known.set(one, inHand);
    inHand = held;
  }
  return known;
}

test.each(LEVELS)(
  "what is shown leads to the card asked for, and to no false one (%#)",
  (level) => {
    const random = seeded(7);
    for (let n = 0; n < 100; n++) {
      const exercise = makeExercise(level, random);
      const { hands, wanted, steps } = exercise;
      const known = follow(exercise);
      expect(known.get(String(wanted.at))).toBe(wanted.card);
      const wrong = hands.flatMap((hand, seat) =>
        hand.filter((card, slot) => card !== (known.get(`${seat},${slot}`) ?? card)),
      );
      expect(wrong).toEqual([]);
      expect(new Set([...hands.flat(), steps.at(-1)?.top]).size).toBe(level.seats * 4 + 1);
    }
  },
);

test("the level climbs at once until a miss, then takes two right answers, and has ends", () => {
  const levels = (answers: string) => {
    const memory: { id: string; time: number; level: number; right: boolean }[] = [];
    return [...answers].map((answer, time) => {
      memory.push({ id: "", time, level: memoryLevel({ memory }), right: answer === "+" });
      return memoryLevel({ memory });
    });
  };
  expect(levels("++-++++----")).toEqual([2, 3, 2, 2, 3, 3, 4, 3, 2, 1, 1]);
  expect(levels("+".repeat(20)).at(-1)).toBe(LEVELS.length);
});
