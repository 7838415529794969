import { beforeEach, expect, test } from "vitest";
import fixture from "../../../../tests/fixtures/pad-1.json?raw";
import progress from "../../../../tests/fixtures/progress-1.json?raw";
import { stubStorage } from "../../base/storage/testing";
import { t } from "../../base/words";
import type { Game } from "./games";

const KEY = "cabo/1/pad";
const items = stubStorage();
const { changeGame, games } = await import("./games");
const { mergedGames } = await import("./transfer");
const { exported, importProgress } = await import("../solo/transfer");

const stored = JSON.parse(fixture);
const [game, other] = stored.games as [Game, Game];
const fileWith = (pad: unknown) => JSON.stringify({ ...JSON.parse(progress), pad });

async function said(text: string) {
  const problem = await importProgress(new Blob([text]), 10);
  return problem && t(problem);
}

beforeEach(() => {
  items.clear();
});

test("games of format 1 open whole, and a damaged one hides no other", () => {
  items.set(KEY, fixture);
  expect(games()).toEqual([game, other]);
  const threeHands = { ...other, rounds: game.rounds };
  items.set(KEY, JSON.stringify({ ...stored, games: [threeHands, game] }));
  expect(games()).toEqual([game]);
});

test("games travel with the export, and a file from before the pad leaves them alone", async () => {
  items.set(KEY, fixture);
  const file = await exported().text();
  items.clear();
  for (const each of [file, file, progress]) expect(await said(each)).toBeUndefined();
  expect(games()).toEqual([game, other]);
});

test("a game that went on elsewhere is brought up to date, and one that forked is kept twice", () => {
  const earlier = { ...game, rounds: game.rounds.slice(0, 2), at: 1 };
  expect(mergedGames([earlier], [game])).toEqual([game]);
  expect(mergedGames([game], [earlier])).toEqual([game]);
  const forked = { ...game, rounds: game.rounds.slice(1), at: 2 };
  const both = mergedGames([game], [forked]);
  expect(both.map(({ rounds }) => rounds)).toEqual([game.rounds, forked.rounds]);
  expect(mergedGames(both, [forked])).toEqual(both);
});

test("a file that can't be taken whole changes nothing", async () => {
  const noPlayers = { ...stored, games: [game, { ...other, players: [] }] };
  expect(await said(fileWith(noPlayers))).toContain("pad.games.1.players");
  expect(await said(fileWith({ format: "cabo-pad/2" }))).toContain("newer Cabo");
  expect(items.size).toBe(0);
  items.refused = "cabo/1/progress";
  expect(await said(fileWith(stored))).toContain("full or blocked");
  expect(games()).toEqual([]);
});

test("a change keeps what another tab has stored meanwhile", () => {
  items.set(KEY, JSON.stringify({ ...stored, games: [game] }));
  games();
  items.set(KEY, fixture);
  changeGame(game.id, ({ rounds }) => ({ rounds: rounds.slice(1) }));
  expect(
    games()
      .map(({ rounds }) => rounds.length)
      .sort(),
  ).toEqual([2, 3]);
});
