import { expect, test } from "vitest";
import type { Annotation, Review } from "../../protocol";
import { earlyLesson, lessonsOf } from "./chosen";

const judged = (reason: string | null, loss = 0, by: string | null = null) =>
  ({
    reason,
    by,
    lesson: reason && {},
    win_chance: 0.2,
    best_win_chance: 0.2 + loss,
  }) as Annotation;

const [sound, gift, call] = [judged(null), judged("gift", 0.1), judged("early_call", 0.3)];

test("an early lesson is the player's costliest mistake, once half of their decisions are judged", () => {
  const soFar = [sound, gift, call, judged("poor_take", 0.5, "timeout")];
  expect(earlyLesson(soFar, 8)).toBe(call);
  expect(earlyLesson(soFar, 9)).toBeUndefined();
  expect(earlyLesson([sound], 1)).toBeUndefined();
});

test("it stays first, with at most two more and no reason twice", () => {
  const [take, swap] = [judged("poor_take", 0.2), judged("poor_swap", 0.2)];
  const review = { judgements: [sound, take, call, swap], lessons: [[], [2, 1, 3]] } as Review;
  expect(lessonsOf(null, 1, gift)).toEqual([gift]);
  expect(lessonsOf(review, 1)).toEqual([call, take, swap]);
  expect(lessonsOf(review, 1, gift)).toEqual([gift, call, take]);
  expect(lessonsOf(review, 1, take)).toEqual([take, call, swap]);
});
