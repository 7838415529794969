import languages from "virtual:languages";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import characters from "../../../../src/cabo/bots/builtin/characters.py?raw";
import { RIVALS } from "../../base/faces/rivals";
import { prefs } from "../../base/storage";
import { stubStorage } from "../../base/storage/testing";
import { loadAreas, loadLanguage } from "../../base/words/current";
import { BotLines, type Occasion } from "./banter";
import { linesOf } from "./banterLines";

const OCCASIONS = "call called snap miss swapped won caught beaten".split(" ") as Occasion[];
const VOICES = ["bot", ...RIVALS.keys()];
const HOUR_MS = 60 * 60 * 1000;

const items = stubStorage();

beforeEach(async () => {
  items.clear();
  prefs.banter.value = true;
  await loadLanguage("en");
  await loadAreas("rivals");
});
afterEach(() => void vi.useRealTimers());

/** What a bot says on winning, each time at a table of its own. */
async function onWinning(animal: string) {
  const lines = new BotLines();
  await lines.say({ seat: 1, occasion: "won", animal, line: 7 });
  return lines.latest?.words();
}

test("every character has a portrait that is no other's", () => {
  const animals = [...characters.matchAll(/"rival-(\w+)"/g)].map(([, name]) => name);
  expect(animals).toEqual([...RIVALS.keys()]);
  expect(animals).toHaveLength(characters.match(/": Character\(/g)?.length ?? 0);
  expect(new Set([...RIVALS.values()].map((parts) => JSON.stringify(parts))).size).toBe(
    RIVALS.size,
  );
});

test.each(Object.keys(languages))("in %s, no two share a line, and each fits", async (language) => {
  const script = () => VOICES.flatMap((voice) => OCCASIONS.map((each) => linesOf(voice, each)));
  const english = script();
  await loadLanguage(language);
  // A line is remembered by its number, so every language needs as many.
  expect(script().map(({ length }) => length)).toEqual(english.map(({ length }) => length));
  const lines = script().flat();
  expect(lines.filter((line, i) => lines.indexOf(line) !== i)).toEqual([]);
  expect(lines.filter((line) => line.length > 32 || line !== line.trim())).toEqual([]);
  for (const voice of VOICES) expect(linesOf(voice, "won").length).toBeGreaterThan(2);
});

test("a rival says each of its own lines once, across tables, and then keeps quiet", async () => {
  const heard = [];
  for (let table = 0; table < 4; table++) heard.push(await onWinning("rival-rex"));
  expect(heard.slice(0, 3).sort()).toEqual(linesOf("rex", "won").sort());
  expect(heard[3]).toBeUndefined();
  expect(linesOf("ida", "won")).toContain(await onWinning("rival-ida"));
});

test("plain bots share a voice, and don't repeat one another", async () => {
  const [otter, heron] = [await onWinning("otter"), await onWinning("heron")];
  expect(linesOf("bot", "won")).toEqual(expect.arrayContaining([otter, heron]));
  expect(otter).not.toBe(heron);
});

test("a sitting lasts through a long evening, and ends with a break", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const later = (hours: number) => {
    vi.setSystemTime(Date.now() + hours * HOUR_MS);
    return onWinning("rival-koko");
  };
  const first = await later(0);
  expect([await later(2), await later(2), await later(2), await later(2)]).not.toContain(first);
  expect(await later(4)).toBe(first);
});

test("a line that nobody sees isn't used up", async () => {
  const lines = new BotLines();
  const overtaken = lines.say({ seat: 1, occasion: "won", line: 0 });
  lines.clear();
  await overtaken;
  prefs.banter.value = false;
  expect([lines.latest, await onWinning("otter")]).toEqual([undefined, undefined]);
  expect(items.has("cabo/1/lines-said")).toBe(false);
});
