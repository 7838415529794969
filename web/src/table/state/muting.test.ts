import { beforeEach, expect, test } from "vitest";
import fixture from "../../../../tests/fixtures/muted-1.json";
import { carryMutes, countMuted, findMuted, mutedAt, unmute } from "../../base/storage";
import { stubStorage } from "../../base/storage/testing";
import { t } from "../../base/words";
import type { MemberView, Notice, Replay } from "../../protocol";
import { Page, type Scene, wait } from "../testing";
import { shownName, shownReplay } from "./muting";

const items = stubStorage();
beforeEach(() => items.clear());

const at = (name: string, more: Partial<MemberView> = {}): Scene => ({
  table: {
    code: "CODE",
    members: [
      { id: 0, name: "Ann", role: "person" },
      { id: 1, name, role: "person", ...more },
    ] as MemberView[],
    ended_by: name,
    seat_requests: [{ id: 9, member: 1, name, pin: "1234", approvers: [0], removed: false }],
    join_requests: [],
  },
});
const say = (seq: number, name = "Rude", member = 1): Notice => ({
  kind: "say",
  seq,
  member,
  name,
  text: `line ${seq}`,
});

/** All that the session gives the screen to show or to speak. */
function shown({ session }: Page): string {
  session.reword();
  const { now, chat, others, log, headlines, reactions, spoken, problems, missed } = session;
  const passing = [headlines, reactions, spoken, problems].map(({ all }) => all);
  const lines = log.lines.value.map(({ message }) => t(message));
  return JSON.stringify([lines, ...[now, chat, others, missed, ...passing].map((s) => s.value)]);
}

function misbehave(page: Page, name: string, seq: number): void {
  const notices: Notice[] = [
    say(seq, name),
    { kind: "react", member: 1, name, reaction: "laugh" },
    { kind: "back", member: 1, name },
    { kind: "paused", by: name },
    { kind: "too_late", member: 0, name: "Ann", rival: name, ms: 80 },
  ];
  page.update(at(name), { notices, events: [{ kind: "call", seat: 1 }] });
}

test("a mute hides what came before it and what comes after, under any name", () => {
  const page = new Page(at("Rude"));
  misbehave(page, "Rude", 1);
  expect(shown(page)).toMatch(/Rude.*line 1.*laugh/);
  page.session.mute(1);
  expect(shown(page)).not.toMatch(/Rude|line|laugh/);
  const renamed: Notice = { kind: "renamed", member: 1, name: "Worse", text: "Rude" };
  page.update(at("Worse"), { notices: [renamed] });
  misbehave(page, "Worse", 2);
  expect(shown(page)).not.toMatch(/Rude|Worse|line|laugh/);
  expect(page.session.problems.latest).toBe("Muted 2 was 80 ms quicker. No penalty.");
  expect(page.session.unread.value).toBe(0);
});

test("a mute outlasts a reload, and a change of name while the page was closed", () => {
  new Page(at("Rude")).session.mute(1);
  const page = new Page(at("Worst"));
  const notices: Notice[] = [{ kind: "renamed", member: 1, name: "Worst", text: "Worse" }];
  const last = { seq: 2, names: ["Ann", "Worse"], totals: [9, 4], winners: [1] };
  page.welcome(at("Worst"), {
    chat: [say(5)],
    missed: [{ seq: 6, notices }],
    last: { ...last, match_winners: [], review: "id" },
  });
  expect(shown(page)).not.toMatch(/Rude|Wors|line/);
  expect(t(page.session.missed.value?.result ?? "")).toBe("Muted 2 won the last round with 4.");
});

test("unmuting brings back the name and the chat", () => {
  const page = new Page(at("Rude"));
  page.session.mute(1);
  misbehave(page, "Rude", 1);
  wait(10_000);
  unmute(findMuted("CODE", 1));
  expect(shown(page)).not.toMatch(/Muted/);
  expect(page.session.chat.value).toEqual([say(1)]);
});

test("a stranger stays muted at the next table, where a namesake is not", () => {
  items.set("cabo/1/muted", JSON.stringify(fixture));
  expect(mutedAt()).toEqual(fixture.players);
  expect(shown(new Page(at("Rude", { person: "ba9876543210" })))).not.toMatch(/Muted/);
  expect(shown(new Page(at("Sweet", { person: "0123456789ab" })))).not.toMatch(/Sweet/);
  expect(countMuted()).toBe(2);
  unmute(findMuted("CODE", 1));
  expect(mutedAt()).toEqual(fixture.players.slice(1));
});

test("a mute goes along to the strangers' private table, even past a change of name there", () => {
  items.set("cabo/1/muted", JSON.stringify(fixture));
  carryMutes("BCDFGH", "CODE");
  const page = new Page(at("Sweet"));
  const notices: Notice[] = [{ kind: "renamed", member: 1, name: "Sweet", text: "Ruder" }];
  page.welcome(at("Sweet"), { log: [{ seq: 2, notices }] });
  expect(shown(page)).not.toMatch(/Sweet|Ruder/);
  expect(countMuted()).toBe(2);
});

test("a review's record loses the name, and keeps a namesake's from another table", () => {
  items.set("cabo/1/muted", JSON.stringify(fixture));
  const players = ["Ruder", "Loud"];
  const replay = { players, record: { players } } as unknown as Replay;
  expect(shownReplay("BCDFGH", replay).record.players).toEqual(["Muted 2", "Loud"]);
  expect(shownReplay("CODE", replay)).toBe(replay);
  expect(shownName(undefined, "Loud")).toBe("Muted 1");
});

test("somebody who spoke and left can still be muted", () => {
  const page = new Page(at("Bo"));
  page.welcome(at("Bo"), { chat: [say(5, "Gone", 7), say(6, "Gone", 7)] });
  expect(page.session.others.value.map(({ name }) => name)).toEqual(["Bo", "Gone"]);
  page.session.mute(7);
  expect(shown(page)).not.toMatch(/Gone|line/);
});

test("a deleted line leaves the chat, the headline and the unread count", () => {
  const page = new Page(at("Rude"));
  page.update(at("Rude"), { notices: [say(1)] });
  page.update(at("Rude"), { notices: [{ kind: "deleted", seq: 1 }] });
  expect(shown(page)).not.toMatch(/line/);
  expect(page.session.unread.value).toBe(0);
});
