import { expect, test } from "vitest";
import { t, YOU } from "../../base/words";
import type { Event, MemberView, Outcome, Rules } from "../../protocol";
import { Page, wait } from "../testing";
import { latestPlay } from "./news";
import { reasons } from "./scoring";
import { whoSits } from "./state";

const three = { table: { seats: [0, 1, 2] } };
const by = (kind: Event["kind"], seat: number, card = "5S"): Event => ({
  kind,
  seat,
  at: [[seat, 0]],
  cards: [card],
});

/** The line under the prompt after each of these updates. */
function lines(...updates: Event[][]): string[] {
  const page = new Page(three);
  return updates.map((events) => {
    page.update(three, { events });
    const { headlines, log } = page.session;
    return headlines.latest ?? latestPlay(log.lines.value, whoSits(page.input.now)).text;
  });
}

test("a wrong snap gives way to the next move", () => {
  expect(lines([by("miss", 0), by("penalty", 0)], [by("discard", 1)], [by("snap", 0)])).toEqual([
    "Wrong snap! You got a penalty card.",
    "Bo discarded the 5 of spades.",
    "You snapped the 5 of spades from your top left!",
  ]);
});

test("all who snap one discard are named, and no one who snapped the last", () => {
  const [snaps, discard] = [[by("snap", 1), by("snap", 2)], [by("discard", 1)]];
  const told = lines(snaps, discard, [by("snap", 2)], [by("snap", 0)]);
  expect([told[0], told[3]]).toEqual(["Bo and Cy snapped!", "You and Cy snapped!"]);
});

test("a wrong snap doesn't hide a right one that is judged with it", () => {
  expect(lines([by("snap", 1), by("miss", 2), by("penalty", 2)])).toEqual([
    "Wrong snap! Cy got a penalty card. Bo snapped the 5 of spades from their top left!",
  ]);
});

test("a timeout is told with its move, and goes with it", () => {
  const page = new Page({});
  const line = () => latestPlay(page.session.log.lines.value, whoSits(page.input.now)).text;
  page.update({}, { events: [by("discard", 1)], notices: [{ kind: "timeout", name: "Bo" }] });
  expect(line()).toBe("Time ran out for Bo. Bo discarded the 5 of spades.");
  expect(page.session.headlines.latest).toBeUndefined();
});

test("a problem stays for long only while nothing happens", () => {
  const page = new Page({});
  page.session.problems.add("Too late");
  wait(500);
  page.update({}, { events: [by("discard", 1)] });
  wait(1400);
  expect(page.session.problems.latest).toBe("Too late");
  wait(200);
  expect(page.session.problems.latest).toBeUndefined();
});

test("a call that an empty hand made is told as that", () => {
  const call: Event = { kind: "call", seat: 0, emptied: true };
  expect(lines([by("snap", 0), { kind: "out", seat: 0 }, call])).toEqual([
    "Your empty hand calls Cabo!",
  ]);
  const outcome = { totals: [0, 9], caller: 0, called_on: 0, reason: "call_won", emptied: true };
  const why = reasons(outcome as Outcome, {} as Rules, (seat) => (seat ? "Bo" : YOU));
  expect(why.map((each) => t(each))[0]).toBe("Your empty hand called Cabo for you.");
});

test("a watcher at a paused table has the button that the prompt names", () => {
  const members = [{ id: 3, name: "Di", role: "person", sitting: false }] as MemberView[];
  const page = new Page({ table: { members, paused: true }, you: { member: 3, seat: null } });
  const [label] = page.labels;
  expect(t("play-watching", { match: false })).toContain(`“${label}”`);
});
