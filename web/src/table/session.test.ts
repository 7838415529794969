import { expect, test } from "vitest";
import { type Message, t } from "../base/words";
import type { LastRound, Notice } from "../protocol";
import { Page } from "./testing";

const said = (seq: number, member = 1): Notice => ({ kind: "say", seq, member, text: "hi" });
const last: LastRound = {
  seq: 2,
  names: ["Ann", "Bo"],
  totals: [9, 4],
  winners: [1],
  match_winners: [],
  review: "id",
};

test("the loser of a race is told by how much, ahead of any other news", () => {
  const page = new Page({});
  const notices: Notice[] = [
    { kind: "too_late", member: 0, name: "Ann", rival: "Bo", ms: 80 },
    { kind: "back", member: 1, name: "Bo" },
  ];
  page.update({}, { notices });
  expect(page.session.problems.latest).toBe("Bo was 80 ms quicker. No penalty.");
});

test("other people's chat that came while the line was down is unread, once", () => {
  const page = new Page({});
  const chat = [said(1), said(5), said(6, 0), said(7)];
  page.welcome({}, { seq: 8, chat });
  page.welcome({}, { seq: 8, chat });
  expect(page.session.unread.value).toBe(2);
});

test("a result that was slept through is told until the player acts", () => {
  const page = new Page({});
  const told = () => t(page.session.missed.value?.result as Message);
  page.welcome({}, { last });
  page.welcome({});
  expect(told()).toBe("Bo won the last round with 4.");
  page.welcome({}, { last: { ...last, match_winners: [1, 0] } });
  expect(told()).toBe("You and Bo won the last match.");
  page.update({}, { ack: "1" });
  expect(page.session.missed.value).toBeUndefined();
});
