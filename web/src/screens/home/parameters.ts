/** What a link to a new table asks for. Whatever is wrong with it is thrown in plain words. */
import { t } from "../../base/words";
import type { Settings } from "../../features/rules/editing";
import { api } from "../../net/api";
import type { ApiError } from "../../net/backend/errors";
import { type Level, MAX_PLAYERS, type RuleSet, type Site } from "../../protocol";

const QUOTED_LETTERS = 40;

export function botsIn(query: URLSearchParams, { levels }: Site): Level[] {
  const count = Number(query.get("bots")?.trim() || 3);
  if (!Number.isInteger(count) || count < 1 || count >= MAX_PLAYERS)
    throw new Error(t("home-bad-bots", { most: MAX_PLAYERS - 1 }));
  const asked = query.get("level")?.trim() || "steady";
  const level = levels.find((each) => each === asked.toLowerCase());
  if (!level)
    throw new Error(t("home-bad-level", { asked: asked.slice(0, QUOTED_LETTERS), levels }));
  return Array(count).fill(level);
}

/** The server's reading of some settings. If it refuses them, this is what `refused` gives. */
export async function checked<T>(
  rules: Settings,
  refused: (error: ApiError) => T,
): Promise<RuleSet | T> {
  try {
    return await api<RuleSet>("rules", { rules });
  } catch (error) {
    if ((error as ApiError).status === 400) return refused(error as ApiError);
    throw error;
  }
}

/** The rules that a link gives, if any: a rule set's name, or settings as JSON. */
export async function rulesIn(query: URLSearchParams, site: Site): Promise<RuleSet | undefined> {
  const asked = query.get("rules")?.trim();
  if (!asked) return undefined;
  if (asked.startsWith("{"))
    return checked(parsed(asked), ({ says, message }) => {
      // A reason that isn't in the catalogue is about the settings' spelling, in English.
      throw new Error(says ? message : t("home-unplayable-rules"));
    });
  const set = site.rule_sets.find(({ name }) => name === asked.toLowerCase());
  if (set) return set;
  const names = site.rule_sets.map(({ name }) => name);
  throw new Error(t("home-unknown-rules", { asked: asked.slice(0, QUOTED_LETTERS), names }));
}

function parsed(json: string): Settings {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error(t("home-damaged-rules"));
  }
}
