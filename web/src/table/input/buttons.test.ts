import { describe, expect, test } from "vitest";
import type { Look, Outcome } from "../../protocol";
import { Page, type Scene, wait } from "../testing";

const look: Look = { id: 1, why: "opening", faces: [{ at: [0, 2], card: "2C" }], left_ms: null };
const results = (you: Scene["you"], paused = false): Scene => ({
  table: {
    stage: "results",
    outcome: { winners: [0], hands: [["AS"], ["2S"]] } as Outcome,
    sheet: { points: [], scores: [], winners: [0] },
    paused,
  },
  you,
});

describe("whoever is waited for has something to press", () => {
  test("a late sitter has Play again", () => {
    const page = new Page(results({ member: 2, seat: null, may_ask: true }));
    expect(page.labels).toEqual(["Standings", "Review", "Keep watching", "Play again"]);
  });

  test("Ready needs no cards to look at", () => {
    const page = new Page({
      table: { stage: "ready", mode: { kind: "resumed" } },
      pace: { awaited: [0] },
    });
    expect(page.labels).toEqual(["Ready"]);
    expect(page.prompt).toBe("Play on from here / You knew none of the cards at this point.");
  });

  test("cards kept for someone who is no longer waited for can be put back", () => {
    const page = new Page({ table: { stage: "ready" }, pace: { awaited: [1] }, you: { look } });
    expect(page.labels).toEqual(["Got it"]);
  });

  test("anyone may end an idle pause, but only the host the host's", () => {
    for (const you of [
      { member: 1, seat: 1 },
      { member: 2, seat: null },
    ]) {
      const page = new Page({ table: { paused: true, idle: true }, you });
      expect(page.prompt).toContain("Nobody was playing");
      page.pressRow(1);
      expect(page.sent).toEqual([{ type: "pause", on: false }]);
      page.update({ table: { paused: true }, you });
      expect(page.labels).not.toContain("Resume");
      expect(page.prompt).toContain("Ann can resume.");
    }
  });
});

describe("a second press only asks", () => {
  test.each([100, 600, 2000])("N or Play again, again after %i ms, doesn't deal", (ms) => {
    for (const press of [(page: Page) => page.key("N"), (page: Page) => page.pressRow(2)]) {
      const page = new Page(results({ may_ask: true }));
      press(page);
      page.update(results({}));
      wait(ms);
      press(page);
      expect(page.sent).toMatchObject([{ type: "again" }]);
      expect(page.labels).toContain("Deal now");
    }
  });

  test("B keeps the scores until Y", () => {
    const page = new Page(results({ may_ask: true }));
    page.key("B");
    wait(1000);
    page.key("B");
    expect(page.sent).toEqual([]);
    page.key("Y");
    expect(page.sent).toMatchObject([{ type: "to_lobby" }]);
  });

  test("a double tap on Call Cabo leaves the question open", () => {
    const page = new Page({ board: { actor: 0 }, you: { offers: [{ do: "call" }] } });
    page.pressRow(0);
    page.pressRow(0);
    expect(page.sent).toEqual([]);
    expect(page.labels).toEqual(["Not yet", "Yes, call Cabo"]);
  });
});

describe("a press aimed at what has just gone does nothing", () => {
  test("at the results", () => {
    const page = new Page({});
    page.update(results({ may_ask: true }));
    page.pressRow(2);
    page.key("N");
    expect(page.sent).toEqual([]);
  });

  test("at the deal, where it would put the cards back unseen", () => {
    const page = new Page(results({ may_ask: true }));
    page.update({ table: { stage: "ready" }, pace: { awaited: [0] }, you: { look } });
    page.pressRow(2);
    expect(page.sent).toEqual([]);
    wait(1000);
    page.pressRow(2);
    expect(page.sent).toMatchObject([{ type: "ready" }]);
  });
});

describe("the prompt says only what is so", () => {
  test("a resumed round doesn't speak of two cards", () => {
    const scene: Scene = { table: { stage: "ready", mode: { kind: "resumed" } }, you: { look } };
    expect(new Page(scene).prompt).toContain("Remember the card that you knew at this point.");
  });

  test.each([0, 1])("with %i penalty cards", (cards) => {
    const page = new Page({
      rules: { penalty_cards: cards },
      you: { must_arm: true, offers: [{ do: "snap" }] },
    });
    page.key("S");
    expect(page.prompt).toContain("Snap which card?");
    expect(page.prompt.includes("penalised")).toBe(cards > 0);
  });
});

describe("a call after the move", () => {
  const rules = { call_when: "after" } as const;

  test("is one press, which the prompt mentions", () => {
    const page = new Page({ rules, you: { offers: [{ do: "call" }] } });
    expect(page.prompt).toBe("Bo’s turn / You may still call Cabo.");
    page.key("C");
    expect(page.sent).toEqual([{ type: "move", prompt: 1, do: "call", at: [] }]);
  });

  test("can be taken back, but not by a double tap", () => {
    const page = new Page({ rules, you: { offers: [{ do: "call" }] } });
    page.pressRow(0);
    page.update({ rules, you: { calling: true } });
    page.pressRow(0);
    expect(page.sent).toHaveLength(1);
    wait(1000);
    page.pressRow(0);
    expect(page.sent.at(-1)).toEqual({ type: "uncall", prompt: 1 });
  });
});

test("with no card to see at the start, the prompt asks for none to be remembered", () => {
  const page = new Page({ table: { stage: "ready" }, pace: { awaited: [0] } });
  expect(page.prompt).toBe("No peeking / You start without seeing any of your cards.");
});
