import { expect, test } from "vitest";
import { type Legend, notesOn } from "./notes";

const legend: Legend = {
  values: {
    ace: 1,
    black_king: 13,
    red_king: 0,
    king_of_diamonds: -1,
    queen: 10,
    joker: 0,
    "13": 13,
    "7": 7,
  },
  powers: { black_king: "look_other_swap", queen: "swap_own", "7": "look_own" },
};

test.each([
  ["AS", undefined, []],
  ["KS", undefined, ["spy", "swap"]],
  ["KH", 0, []],
  ["KD", -1, []],
  ["QS", 10, ["swap"]],
  ["JOKER", 0, []],
  ["13", undefined, []],
  ["7", undefined, ["eye"]],
])("%s shows the value %s and the signs %j", (card, points, signs) => {
  expect(notesOn(card, legend)).toEqual({ points, signs });
});
