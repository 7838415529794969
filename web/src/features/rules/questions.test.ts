import { expect, test } from "vitest";
import { t } from "../../base/words";
import type { Rules } from "../../protocol";
import { chosenChanges, offeredAs } from "./editing";
import { type Answer, nearest, questionsFor } from "./questions";
import { form, presets } from "./testing";

const fits = (rules: Rules, answer: Answer) =>
  Object.entries(answer).every(
    ([setting, value]) => JSON.stringify(rules[setting as keyof Rules]) === JSON.stringify(value),
  );

/** Every way through the questions. */
function walks(given: Answer[] = []): Answer[][] {
  const question = questionsFor(form, given)[given.length];
  if (!question) return [given];
  return Object.values(question.answers).flatMap((answer) => walks([...given, answer]));
}

function answering(...ids: string[]): Answer[] {
  const given: Answer[] = [];
  for (const id of ids) given.push(questionsFor(form, given)[given.length]?.answers[id] ?? {});
  return given;
}

test.each(Object.entries(presets))("a player of %s ends on it exactly", (name, preset) => {
  const given: Answer[] = [];
  while (given.length < questionsFor(form, given).length) {
    const answers = Object.values(questionsFor(form, given)[given.length]?.answers ?? {});
    const truth = answers.find((answer) => fits(preset, answer));
    expect(truth).toBeDefined();
    given.push(truth as Answer);
  }
  expect(offeredAs(form, nearest(form, given))?.name).toBe(name);
});

test("the rules that it ends on fit every answer", { timeout: 60_000 }, () => {
  // A prime stride meets every answer in many mixtures, without trying them all.
  for (const given of walks().filter((_, i) => i % 211 === 0)) {
    const rules = nearest(form, given);
    expect(given.filter((answer) => !fits(rules, answer))).toEqual([]);
  }
});

test("a family's own ways are the differences from the nearest preset", () => {
  const rules = nearest(
    form,
    answering("jokers", "row", "chosen", "dutch", "everyone", "own", "after", "one"),
  );
  expect(rules.base).toBe("dutch");
  expect(chosenChanges(form, rules)).toEqual(["jokers", "rounds"]);
});

test("six cards go with looks that are chosen", () => {
  const rules = nearest(form, answering("plain", "six", "chosen"));
  expect(rules).toMatchObject({ hand_size: 6, opening_looks: 2, opening_choice: "chosen" });
});

test.each(["first", "chain", "everyone"])("with %s, whose cards is asked, not assumed", (snap) => {
  // These answers are nearest to presets in which anyone's cards may be snapped.
  const given = answering("jokers", "square", "fixed", "kaboo", snap, "own");
  expect(nearest(form, given)).toMatchObject({ snapping: snap, snap_cards: "own" });
});

test("whose cards isn't asked when nobody may snap", () => {
  const given = answering("plain", "square", "fixed", "classic", "off");
  expect(questionsFor(form, given)[given.length]?.id).toBe("call");
});

test("with no answers it ends on the first preset", () => {
  expect(offeredAs(form, nearest(form, Array(8).fill({})))?.name).toBe("classic");
});

test("a preset that the page has never heard of can be the nearest", () => {
  const golf = { ...presets.classic, base: "golf", hand_size: 6, snapping: "off" } as const;
  const newer = { ...form, presets: { ...presets, golf } };
  expect(nearest(newer, answering("plain", "six", "fixed", "classic", "off")).base).toBe("golf");
});

test("powers aren't asked about when the pack has only one way with them", () => {
  const ids = (given: Answer[]) => questionsFor(form, given).map(({ id }) => id);
  expect(ids(answering("plain"))).toContain("powers");
  expect(ids(answering("numbered"))).not.toContain("powers");
});

test("every question and answer has its words", () => {
  for (const { id, answers } of questionsFor(form, [])) {
    expect(t(`choosing-ask-${id}`)).toContain("?");
    for (const answer of id === "powers" ? [] : Object.keys(answers))
      expect(t(`choosing-answer-${id}-${answer}`)).not.toContain("choosing-");
  }
});
