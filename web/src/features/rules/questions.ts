/** "Which Cabo do you play?" An answer is some settings, and the presets are the server's. */
import type { Power, Rules } from "../../protocol";
import { differing, edit, type Form, type Value } from "./editing";

export type Answer = Partial<Omit<Rules, "base" | "values">>;

export interface Question {
  id: string;
  answers: Record<string, Answer>;
}

// Each question is about one thing, so that any answer goes with any other.
const QUESTIONS: Record<string, Record<string, Answer>> = {
  cards: {
    plain: { pack: "standard", jokers: 0 },
    jokers: { pack: "standard", jokers: 2 },
    numbered: { pack: "numbered" },
  },
  hand: {
    square: { hand_size: 4, layout: "grid" },
    row: { hand_size: 4, layout: "row" },
    six: { hand_size: 6, layout: "grid" },
    six_row: { hand_size: 6, layout: "row" },
  },
  looks: {
    fixed: { opening_looks: 2, opening_choice: "fixed" },
    chosen: { opening_looks: 2, opening_choice: "chosen" },
    none: { opening_looks: 0 },
  },
  powers: {},
  snap: {
    first: { snapping: "first" },
    chain: { snapping: "chain" },
    everyone: { snapping: "everyone" },
    off: { snapping: "off" },
  },
  whose: { own: { snap_cards: "own" }, anyone: { snap_cards: "anyone" } },
  call: { instead: { call_when: "instead" }, after: { call_when: "after" } },
  length: {
    one: { rounds: 1 },
    five: { rounds: 5 },
    hundred: { rounds: "none", points_limit: 100 },
  },
};

/** Each way that a preset hands out the powers, under the name of the first to do so. */
function powerAnswers(form: Form, chosenPack?: string): Record<string, Answer> {
  const ways = new Map<string, [string, Answer]>();
  for (const [name, { pack, powers }] of Object.entries(form.presets)) {
    const way = JSON.stringify(powers);
    if ((chosenPack ?? pack) === pack && !ways.has(way)) ways.set(way, [name, { pack, powers }]);
  }
  return Object.fromEntries(ways.values());
}

/** The questions, given the answers so far. One that leaves nothing to choose isn't asked. */
export function questionsFor(form: Form, given: Answer[]): Question[] {
  const powers = powerAnswers(form, given[0]?.pack);
  const moot = given.some(({ snapping }) => snapping === "off") && { whose: {} };
  return Object.entries({ ...QUESTIONS, powers, ...moot })
    .map(([id, answers]) => ({ id, answers }))
    .filter(({ answers }) => Object.keys(answers).length > 1);
}

function answered(form: Form, preset: Rules, given: Answer[]): Rules {
  const { powers = {}, ...settings }: Answer = Object.assign({}, ...given);
  const cards = Object.entries<Power>(powers).map(([card, power]) => [`powers.${card}`, power]);
  const changes = [...Object.entries(settings), ...cards] as [string, Value][];
  const suspended = new Map();
  return changes.reduce((rules, change) => edit(form, suspended, rules, ...change), preset);
}

/** Rules that fit every answer, made from the preset that changes least, or the first such. */
export function nearest(form: Form, given: Answer[]): Rules {
  const fitted = Object.values(form.presets).map((preset) => {
    const rules = answered(form, preset, given);
    return { rules, distance: differing(rules, preset).length };
  });
  return fitted.reduce((best, each) => (each.distance < best.distance ? each : best)).rules;
}
