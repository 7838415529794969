import { expect, test } from "vitest";
import type { Event } from "../../protocol";
import { choreograph, latestShout, stillPlaying, withoutMotion } from "./motion";

const effects = (...events: Event[]) => choreograph({ events }, []);
const CALL: Event = { kind: "call", seat: 1 };
const DISCARD: Event = { kind: "discard", seat: 0, cards: ["5H"] };

test("the largest deal is over in little more than a second", () => {
  const dealt = choreograph({ events: [], deal: true }, Array(16).fill(8));
  expect(dealt).toHaveLength(128);
  expect(Math.max(...dealt.map(({ at, ms }) => at + ms))).toBeLessThan(1250);
});

test("a discard doesn't wait for what came before it", () => {
  const miss: Event = { kind: "miss", seat: 1, at: [[1, 0]], cards: ["9S"] };
  expect(effects(miss, DISCARD).at(-1)).toMatchObject({ to: "pile", at: 0 });
});

test("a discard clears a cry away, and a draw doesn't", () => {
  expect(stillPlaying(effects(CALL), effects(DISCARD))).toEqual([]);
  expect(stillPlaying(effects(CALL), effects({ kind: "draw", seat: 0 }))).toHaveLength(1);
});

test("a wrong card is shown for as long at any speed", () => {
  const events: Event[] = [{ kind: "miss", seat: 1, at: [[1, 0]], cards: ["9S"] }];
  const [quick, slow] = [0.7, 1.3].map((tempo) => choreograph({ events, tempo }, [])[0]);
  expect(quick).toEqual(slow);
  expect(quick?.kind).toBe("shown");
});

test("a wrong card's face doesn't stay over the card that takes its place", () => {
  const shown = effects({ kind: "miss", seat: 1, at: [[1, 0]], cards: ["9S"] }).slice(0, 1);
  const replacing = (slot: number) => effects({ kind: "replace", at: [[1, slot]], cards: ["9S"] });
  expect([0, 1].map((slot) => stillPlaying(shown, replacing(slot)).length)).toEqual([0, 1]);
});

const snap = (seat: number): Event => ({ kind: "snap", seat, at: [[seat, 2]], cards: ["5S"] });

test("one cry names all who snap, whether together or in turn", () => {
  expect(latestShout([], effects(snap(2), snap(1), snap(1)))).toMatchObject([{ seats: [2, 1] }]);
  expect(latestShout(effects(CALL, snap(2)), effects(snap(0)))).toMatchObject([{ seats: [2, 0] }]);
});

test("with reduced motion, a snapped card is shown where it lay", () => {
  const flights = effects(DISCARD, snap(1)).filter((each) => each.kind === "flight");
  expect(flights.flatMap(withoutMotion)).toMatchObject([{ kind: "shown", to: [1, 2], card: "5S" }]);
});
