import { expect, test } from "vitest";
import type { ListedPuzzle } from "../../protocol";
import { type Mistake, NO_PROGRESS, type Progress } from "../progress/progress";
import { type Filter, luckOf, nextPuzzle, remaining } from "./serving";

const DAY = "2027-01-02";
const BOTH = ["classic", "piggyback"];
const LISTED = Array.from(
  { length: 200 },
  (_, n): ListedPuzzle => ({
    id: `p${n}`,
    theme: n % 2 ? "call" : "swap",
    rating: 400 + 5 * n,
    preset: n % 3 ? "piggyback" : "classic",
  }),
);
const mistake = (id: string, due: string) => ({ id, due, record: {} }) as Mistake;

/** All that is served, to a player whose every answer is kept. */
function sitting(filter: Filter, mistakes: Mistake[] = [], known = BOTH) {
  const done: Progress = { ...NO_PROGRESS, puzzles: [], mistakes };
  const ids: string[] = [];
  for (;;) {
    const left = remaining(LISTED, done, filter, DAY);
    const served = nextPuzzle(left, { rating: 900, known }, ids.length, luckOf(ids.length));
    if (!served) return ids;
    ids.push(served.id);
    done.puzzles.push({ id: served.id, time: 0, rating: 0, solved: true });
    done.mistakes = done.mistakes.filter(({ id }) => id !== served.id);
  }
}

test("a puzzle is near the player's rating, whatever the luck", () => {
  const left = remaining(LISTED, NO_PROGRESS, "all", DAY);
  for (const rating of [500, 1200])
    for (const luck of [0, 0.5, 0.999]) {
      const served = nextPuzzle(left, { rating, known: BOTH }, 0, luck) as ListedPuzzle;
      expect(Math.abs(served.rating - rating)).toBeLessThanOrEqual(120);
    }
});

test("a theme serves each of its puzzles once, and nothing else", () => {
  const calls = LISTED.filter(({ theme }) => theme === "call").map(({ id }) => id);
  expect(sitting("call", [mistake("own", DAY)]).sort()).toEqual(calls.sort());
});

test("mistakes come among the puzzles in their order, but not before their day", () => {
  const own = [
    mistake("worst", DAY),
    mistake("later", "2027-01-03"),
    mistake("mild", "2026-12-01"),
  ];
  const mixed = sitting("all", own);
  expect(["worst", "mild", "later"].map((id) => mixed.indexOf(id))).toEqual([1, 4, -1]);
  expect(sitting("mistakes", own)).toEqual(["worst", "mild"]);
});

test("rules that the player has never played come after all the others", () => {
  const presets = (known: string[]) =>
    sitting("all", [], known).map((id) => LISTED.find((each) => each.id === id)?.preset);
  expect(presets(["classic"])).toEqual(LISTED.map(({ preset }) => preset).sort());
  expect(new Set(presets(BOTH).slice(0, 10))).toEqual(new Set(BOTH));
});
