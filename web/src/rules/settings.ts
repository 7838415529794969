/** Rule sets as they travel: a preset's name in `base`, and what differs from it. */
import { getSite } from "../net/api";
import type { RuleSet, Rules, RulesQuery } from "../protocol";
import { prefs } from "../storage";
import { words } from "../words";

export type Settings = RulesQuery["rules"];
export type Changed = Pick<RuleSet, "rules" | "changes">;

export const isChanged = ({ changes }: Changed) => Object.keys(changes).length > 0;

export const settingsOf = (set: Changed): Settings =>
  isChanged(set) ? { base: set.rules.base, ...set.changes } : set.rules.base;

export const asText = (settings: Settings) =>
  typeof settings === "string" ? settings : JSON.stringify(settings);

export const titleOf = (set: Changed) =>
  (isChanged(set) ? words.rules.changed : words.rules.name)(set.rules.base);

export const linkFor = (settings: Settings, origin: string) =>
  `${origin}/new?${new URLSearchParams({ rules: asText(settings) })}`;

/** The rules that a link asks for: a rule set's name, or settings as JSON. */
export async function settingsIn(query: URLSearchParams, fallback: Settings = prefs.rules.value) {
  const text = query.get("rules")?.trim();
  if (!text) return fallback;
  if (!text.startsWith("{")) {
    const named = (await getSite()).rule_sets.find(({ name }) => name === text);
    return named ? settingsOf(named) : text;
  }
  try {
    return JSON.parse(text) as Settings;
  } catch {
    throw new Error(words.home.badRules);
  }
}

/** Settings that would contradict a new value of the key, or be left with no effect. */
function displaced(key: string, value: unknown): (keyof Rules)[] {
  if (key === "pack") return ["values", "powers"];
  if (key === "snapping" && value === "off") return ["snap_cards", "wrong_snap", "penalty_cards"];
  return [];
}

export function withSetting(set: Changed, key: keyof Rules, value: unknown): Settings {
  const settings: Record<string, unknown> = { base: set.rules.base, ...set.changes, [key]: value };
  for (const other of displaced(key, value)) delete settings[other];
  if (key === "pack" && value === "numbered") settings.jokers = 0;
  if (key === "rounds" && value === "none") settings.points_limit = 100;
  else if (key === "rounds") Object.assign(settings, NO_LIMIT);
  return settings;
}

const NO_LIMIT: Partial<Rules> = { points_limit: "none", exact_limit_reset: false };

export function withCard(set: Changed, table: "values" | "powers", card: string, value: unknown) {
  const entries = { ...(set.changes[table] as object), [card]: value };
  // The king of diamonds follows the red kings, unless it had been set apart.
  const { red_king, king_of_diamonds } = set.rules.values;
  if (table === "values" && card === "red_king")
    entries.king_of_diamonds = red_king === king_of_diamonds ? value : king_of_diamonds;
  return withSetting(set, table, entries);
}

/** The entries of the points table, in the order of the pack. */
export function cardsIn(rules: Rules): string[] {
  const keys = Object.keys(rules.values).filter((key) => key !== "joker" || rules.jokers > 0);
  return keys.sort((a, b) => Number(b === "ace") - Number(a === "ace"));
}
