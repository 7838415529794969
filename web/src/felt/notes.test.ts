import { expect, test } from "vitest";
import type { Legend } from "../protocol";
import { notesOn } from "./notes";

const legend: Legend = {
  points: { AS: 1, KS: 13, KH: 0, QS: 10, JOKER: 0, "13": 13, "7": 7 },
  powers: { KS: "look_other_swap", QS: "swap_own", "7": "look_own" },
};

test.each([
  ["AS", undefined, []],
  ["KS", undefined, ["spy", "swap"]],
  ["KH", 0, []],
  ["QS", 10, ["swap"]],
  ["JOKER", 0, []],
  ["13", undefined, []],
  ["7", undefined, ["eye"]],
])("%s shows the value %s and the signs %j", (card, points, signs) => {
  expect(notesOn(card, legend)).toEqual({ points, signs });
});
