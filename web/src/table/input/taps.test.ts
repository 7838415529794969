import { describe, expect, test } from "vitest";
import type { Aim, Offer, Position } from "../../protocol";
import { latestPlay } from "../state/news";
import { whoSits } from "../state/state";
import { hand, Page, type Scene, wait } from "../testing";

const snap = (several = false, cards = hand(0)): Offer => ({ do: "snap", picks: [cards], several });
const aiming = (verb: Aim["do"], ...picks: Position[][]) => ({
  must_arm: true,
  aim: { do: verb, given: [], picks, several: false },
});
const race = (several = false): Scene => ({
  pace: { discard: 1 },
  you: { offers: [snap(several)] },
});
const holding: Scene = {
  board: { phase: "place", actor: 0, holder: 0 },
  pace: { discard: 1 },
  you: { held: "9H", offers: [{ do: "discard" }, snap()], ...aiming("replace", hand(0)) },
};
const jack = (theirs = hand(1)): Scene => ({
  board: { phase: "power", actor: 0, powers: [[0, "swap_own"]] },
  you: aiming("swap", hand(0), theirs),
});

function tapped(page: Page, ...cards: Position[]) {
  for (const at of cards) page.input.tap(at);
  return page.sent;
}

describe("a tap on a card", () => {
  test("snaps it, once however often it is tapped", () => {
    const sent = tapped(new Page(race()), [0, 1], [0, 1], [0, 2]);
    expect(sent).toMatchObject([{ type: "snap", discard: 1, at: [[0, 1]] }]);
  });

  test("replaces it while a card is held, unless Snap was pressed", () => {
    expect(tapped(new Page(holding), [0, 1])).toMatchObject([{ do: "replace", at: [[0, 1]] }]);
    const page = new Page(holding);
    page.key("S");
    expect(tapped(page, [0, 1])).toMatchObject([{ type: "snap" }]);
  });

  test("does nothing, and says so, if its meaning has only just changed", () => {
    const page = new Page(holding);
    page.update(race());
    expect(tapped(page, [0, 1])).toEqual([]);
    expect(page.session.problems.latest).toContain("that tap didn’t count");
  });

  test("does nothing at a paused table", () => {
    expect(tapped(new Page({ ...race(), table: { paused: true } }), [0, 1])).toEqual([]);
  });

  test("says so if the power can't reach it", () => {
    const page = new Page({ you: aiming("look", hand(0)) });
    expect(tapped(page, [1, 0])).toEqual([]);
    expect(page.session.problems.latest).toBe("You can’t pick that card now.");
  });

  test("completes a swap of the card that was looked at", () => {
    const aim: Aim = { do: "swap", given: [[0, 3]], picks: [hand(1)], several: false };
    const sent = tapped(new Page({ you: { aim, must_arm: true } }), [1, 0]);
    expect(sent).toMatchObject([{ do: "swap", at: [...aim.given, [1, 0]] }]);
  });

  test("enters a race that has just closed, to hear who won it, but not one long over", () => {
    for (const [ms, snaps] of [
      [400, 1],
      [3000, 0],
    ] as const) {
      const page = new Page(race());
      page.update({});
      wait(ms);
      expect(tapped(page, [0, 1], [0, 2])).toHaveLength(snaps);
    }
  });
});

describe("a pick", () => {
  const swap = [
    [1, 1],
    [0, 0],
  ] satisfies Position[];

  test("is dropped when its card is snapped away", () => {
    const page = new Page(jack());
    tapped(page, [1, 0]);
    expect(page.prompt).toContain("Now pick the other card");
    page.update(jack(hand(1).slice(1)));
    expect(page.prompt).toContain("Pick one of your cards and one of someone else’s");
    expect(tapped(page, ...swap)).toMatchObject([{ do: "swap", at: swap }]);
  });

  test("is dropped when another card takes its place", () => {
    const page = new Page(jack());
    tapped(page, [1, 0]);
    page.update(jack(), { events: [{ kind: "refill", seat: 1, at: [[1, 0]] }] });
    expect(page.input.intent.picked).toEqual([]);
  });

  test("stays when some other card goes, and can be taken back", () => {
    const page = new Page(jack());
    tapped(page, [1, 1]);
    page.update(jack(hand(1).slice(1)), { events: [{ kind: "snap", seat: 1, at: [[1, 0]] }] });
    expect(page.input.light([1, 1])).toBe("chosen");
    tapped(page, [1, 1]);
    expect(page.input.intent.picked).toEqual([]);
  });
});

describe("having snapped one of two queens", () => {
  const rest = hand(0).slice(1);
  function snappedOne(powerIsDue: boolean) {
    const page = new Page(race(true));
    tapped(page, [0, 0]);
    wait(100);
    page.update({
      board: { phase: "power", actor: powerIsDue ? 0 : 1, powers: [[0, "look_own_swap"]] },
      pace: { prompt: 2, discard: 1 },
      you: { offers: [snap(true, rest)], must_arm: true, ...(powerIsDue && aiming("look", rest)) },
    });
    return page;
  }

  test.each([200, 300, 450, 700])("a tap %i ms later snaps the other", (ms) => {
    for (const powerIsDue of [true, false]) {
      const page = snappedOne(powerIsDue);
      wait(ms - 100);
      expect(page.prompt).toBe("Snap! / Got another? Tap it now.");
      expect(tapped(page, [0, 2])[1]).toMatchObject({ type: "snap", at: [[0, 2]] });
    }
  });

  test("a later tap uses the power", () => {
    const page = snappedOne(true);
    wait(1500);
    expect(page.prompt).toContain("Look, then swap");
    expect(tapped(page, [0, 2])[1]).toMatchObject({ do: "look" });
  });
});

describe("a hint", () => {
  function advised(scene: Scene, verb: "snap" | "replace", ...at: Position[]) {
    const page = new Page(scene);
    page.session.hint.value = { advice: { id: "play-hint-pending" }, action: { do: verb, at } };
    wait(1000);
    return page;
  }

  test("to snap lights only its card, and a tap there snaps although a card is held", () => {
    const page = advised(holding, "snap", [0, 2]);
    expect(hand(0).filter((at) => page.input.light(at))).toEqual([[0, 2]]);
    expect(tapped(page, [0, 2])).toMatchObject([{ type: "snap", at: [[0, 2]] }]);
    expect(tapped(advised(holding, "snap", [0, 2]), [0, 1])).toMatchObject([{ do: "replace" }]);
  });

  test("lights the cards that its reason names too, and goes when one of them moves", () => {
    const page = new Page(holding);
    const cards = [{ at: [1, 3] as Position, face: "2D" }];
    const action = { do: "discard" as const };
    page.session.hint.value = { advice: { id: "play-hint-pending" }, action, cards };
    const everywhere = [...hand(0), ...hand(1), "deck" as const, "pile" as const];
    expect(everywhere.filter((at) => page.input.light(at))).toEqual([[1, 3], "pile"]);
    page.update(holding, { events: [{ kind: "snap", seat: 1, at: [[1, 3]], cards: ["2D"] }] });
    expect(page.session.hint.value).toBeUndefined();
  });

  test("that goes as the finger comes down doesn't turn the snap into a replace", () => {
    const page = advised(holding, "snap", [0, 2]);
    page.update({ ...holding, pace: { discard: null } });
    expect(tapped(page, [0, 2])).toEqual([]);
  });

  test("to trade a set makes taps pick its cards", () => {
    const page = advised(holding, "replace", [0, 1], [0, 2]);
    expect(tapped(page, [0, 1], [0, 2])).toEqual([]);
    expect(page.labels).toContain("Trade 2 cards");
  });

  test("makes way for the penalty of a wrong snap", () => {
    const page = advised(race(), "snap", [0, 2]);
    const events = (["miss", "penalty"] as const).map((kind) => ({ kind, seat: 0 }));
    page.update({ pace: { discard: 1 } }, { events });
    expect(page.session.hint.value).toBeUndefined();
    const { text } = latestPlay(page.session.log.lines.value, whoSits(page.input.now));
    expect(text).toContain("You got a penalty card");
  });
});

test("a wrong tap in a tutorial gets a nudge", () => {
  const lesson = { table: { mode: { scripted: true } }, you: { offers: [snap(false, [[0, 3]])] } };
  for (const target of ["deck", "pile", [0, 0], [1, 3]] as const) {
    const page = new Page({ ...lesson, pace: { discard: 1 } });
    page.input.tap(target as Position);
    expect(page.sent).toEqual([]);
    expect(page.session.problems.latest).toBe("Not that one. Follow the tip.");
  }
});
