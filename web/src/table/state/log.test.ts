import { expect, test } from "vitest";
import cases from "../../../../tests/fixtures/log-cases.json";
import { SQUARE, shapeOf } from "../../base/cards";
import { t, YOU } from "../../base/words";
import { loadLanguage } from "../../base/words/current";
import type { Event, Moment, Notice, Rules } from "../../protocol";
import { eventMessage, MoveLog, mistakeMessages, noticeMessage } from "./log";

const who = (seat: number) => (seat ? "Bo" : YOU);
const read = (log: MoveLog) => log.lines.value.map(({ message }) => t(message));

function after(...moments: Moment[]): MoveLog {
  const log = new MoveLog();
  for (const moment of moments) log.write(moment, who, SQUARE, 0, false);
  return log;
}

test.each(cases)("tells $text as the terminal does", ({ event, notice, rules, text }) => {
  const shape = shapeOf({ ...rules } as Rules);
  const message = event
    ? eventMessage(event as Event, who, shape)
    : noticeMessage(notice as Notice, 0);
  expect(message && t(message)).toBe(text);
});

const DISCARD: Moment = {
  seq: 4,
  events: [
    { kind: "see", seat: 0, cards: ["2C"] },
    { kind: "discard", seat: 0, cards: ["QS"] },
  ],
};

test("forgets the faces that the server names", () => {
  const take: Event = { kind: "take", seat: 1, cards: ["QS"] };
  const forget: Moment["forget"] = [
    [5, 0],
    [4, 0],
  ];
  expect(read(after(DISCARD))).toEqual(["You discarded the queen of spades."]);
  expect(read(after(DISCARD, { seq: 5, events: [take], forget }))).toEqual([
    "You discarded a card.",
    "Bo took the discard.",
  ]);
});

test("follows a change of language", async () => {
  const log = after(DISCARD);
  await loadLanguage("de");
  expect(read(log)).toEqual(["Du hast die Pik-Dame abgelegt."]);
});

test("starts afresh at a deal", () => {
  expect(read(after(DISCARD, { seq: 9, notices: [{ kind: "deal" }] }))).toEqual([
    "The cards were dealt.",
  ]);
});

test("tells each player's slips once, with their cost", () => {
  const events: Event[] = [
    { kind: "miss", seat: 0 },
    { kind: "penalty", seat: 0 },
    { kind: "miss", seat: 0 },
    { kind: "penalty", seat: 0 },
    { kind: "mismatch", seat: 1 },
  ];
  expect(mistakeMessages(events, who).map((slip) => t(slip))).toEqual([
    "Wrong snap! You got 2 penalty cards.",
    "Bo: Not a set!",
  ]);
});
