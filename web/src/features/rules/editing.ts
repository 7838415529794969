/** What a change to one setting does to the others. The server says which depend on which. */
import type { CardTables, Dependency, Rules, RulesQuery, Site } from "../../protocol";

export type Value = boolean | number | string;
export type Settings = RulesQuery["rules"];
export type Form = Pick<Site, "rule_sets" | "presets" | "dependencies" | "packs">;
export type CardTable = keyof CardTables;

/** The host's values for settings that no longer apply, to restore when they do. */
export type SuspendedValues = Map<string, Value | CardTables | undefined>;

/** A setting is named as in `jokers`, and an entry of a card table as in `values.ace`. */
export function valueIn(rules: Rules, setting: string): Value | undefined {
  const [name, card] = setting.split(".");
  return card ? rules[name as CardTable][card] : (rules[name as keyof Rules] as Value);
}

function write(rules: Rules, setting: string, value: Value | undefined): Rules {
  if (value === undefined || valueIn(rules, setting) === undefined) return rules;
  const [name = "", card] = setting.split(".");
  return { ...rules, [name]: card ? { ...rules[name as CardTable], [card]: value } : value };
}

function idle({ on, when, unless }: Dependency, rules: Rules): boolean {
  return unless === undefined ? valueIn(rules, on) === when : valueIn(rules, on) !== unless;
}

export const applies = (form: Form, rules: Rules, setting: string) =>
  !form.dependencies.some((each) => each.setting === setting && idle(each, rules));

/** The preset that `rules` are based on, with the card tables that go with their pack. */
export function presetOf(form: Form, rules: Rules): Rules {
  const preset = form.presets[rules.base] ?? rules;
  return rules.pack === preset.pack ? preset : { ...preset, ...form.packs[rules.pack] };
}

/** Settings that the server once accepted, written out in full. */
export function rulesOf(form: Form, settings: Settings): Rules | undefined {
  if (typeof settings === "string") return form.presets[settings];
  const preset = form.presets[String(settings.base)];
  if (!preset) return undefined;
  const rules: Rules = { ...preset, ...settings };
  const { values, powers } = presetOf(form, rules);
  return {
    ...rules,
    values: { ...values, ...(settings.values as object) },
    powers: { ...powers, ...(settings.powers as object) },
  };
}

export function edit(
  form: Form,
  suspended: SuspendedValues,
  before: Rules,
  setting: string,
  value: Value,
): Rules {
  let rules = write(before, setting, value);
  const preset = presetOf(form, rules);
  if (rules.pack !== before.pack) {
    suspended.set(`pack.${before.pack}`, before);
    const { values, powers } =
      (suspended.get(`pack.${rules.pack}`) as CardTables | undefined) ?? preset;
    rules = { ...rules, values, powers };
  }
  // The king of diamonds is a red king, and follows the other unless it has been set apart.
  if (setting === "values.red_king" && before.values.king_of_diamonds === before.values.red_king)
    rules = write(rules, "values.king_of_diamonds", value);

  for (const dependency of form.dependencies) {
    const { setting, fixed, usual } = dependency;
    const [wasIdle, isIdle] = [idle(dependency, before), idle(dependency, rules)];
    const kept = suspended.get(setting) as Value | undefined;
    if (isIdle && !wasIdle) suspended.set(setting, valueIn(before, setting));
    if (isIdle) rules = write(rules, setting, fixed ?? valueIn(preset, setting));
    else if (wasIdle) rules = write(rules, setting, kept ?? usual ?? valueIn(preset, setting));
  }
  return rules;
}

/** The settings and card entries in which `rules` differ from `other`. */
export function differing(ours: Rules, theirs: Rules): string[] {
  return Object.entries(ours)
    .flatMap(([name, value]) =>
      typeof value === "object" ? Object.keys(value).map((card) => `${name}.${card}`) : name,
    )
    .filter((setting) => valueIn(ours, setting) !== valueIn(theirs, setting));
}

export const same = (rules: Rules, other?: Rules) =>
  !!other && differing(rules, other).length === 0;

/** What the host chose to change. What merely follows from that, such as a pack's cards, is left out. */
export const chosenChanges = (form: Form, rules: Rules) =>
  differing(rules, presetOf(form, rules)).filter((setting) => applies(form, rules, setting));

/** The rule set on offer that has exactly these rules. With none, they are the host's own. */
export const offeredAs = (form: Form, rules: Rules) =>
  form.rule_sets.find((set) => same(rules, set.rules));

/** The entries of the points table that are in play, in the order of the pack. */
export const cardsIn = (form: Form, rules: Rules) =>
  Object.keys(rules.values)
    .filter((card) => applies(form, rules, `values.${card}`))
    .sort((a, b) => Number(b === "ace") - Number(a === "ace"));

export const POINTS = { min: -100, max: 100 };

/** The points that were typed for a card, unless no card can be worth that. */
export function pointsIn(text: string): number | undefined {
  const points = text.trim() ? Number(text) : Number.NaN;
  const allowed = Number.isInteger(points) && points >= POINTS.min && points <= POINTS.max;
  return allowed ? points : undefined;
}
