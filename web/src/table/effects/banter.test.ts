import { expect, test } from "vitest";
import type { Event, TableView } from "../../protocol";
import { botLineOn, botLineOnVerdict } from "./banter";

/** A person, a bot, a person whose stand-in is playing, and another bot. */
const table = (more = {}) =>
  ({
    seats: [0, 1, 2, 3],
    members: ["person", "bot", "person", "bot"].map((role, id) => ({
      id,
      role,
      stand_in: id === 2,
    })),
    mode: { scripted: false },
    ...more,
  }) as TableView;
const said = (event: Event, at = table()) => {
  const botLine = botLineOn([event], at, 2);
  return botLine && [botLine.seat, botLine.occasion];
};

test("a bot speaks of its own call, and the next bot of a person's", () => {
  expect(said({ kind: "call", seat: 1 })).toEqual([1, "call"]);
  expect(said({ kind: "call", seat: 2 })).toEqual([3, "called"]);
});

test("no words are put in a person's mouth, nor said over a lesson", () => {
  expect(said({ kind: "miss", seat: 2 })).toBeUndefined();
  expect(said({ kind: "miss", seat: 1 })).toEqual([1, "miss"]);
  expect(said({ kind: "miss", seat: 1 }, table({ mode: { scripted: true } }))).toBeUndefined();
});

test("what a bot draws or sees gets no word", () => {
  for (const kind of ["draw", "see", "look", "replace"] as const)
    expect(said({ kind, seat: 1, at: [[1, 0]], cards: ["KH"] })).toBeUndefined();
});

test.each([
  [1, [0], 1, "caught"],
  [0, [3], 3, "won"],
  [0, [0], 1, "beaten"],
])(
  "after a call by seat %i that %j wins, seat %i has been %s",
  (caller, winners, seat, occasion) => {
    expect(botLineOnVerdict(table({ outcome: { caller, winners } }), 0)).toMatchObject({
      seat,
      occasion,
    });
  },
);
