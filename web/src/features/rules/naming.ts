/** Saving, renaming and deleting a group's rules. Each returns what went wrong, if anything did. */
import type { Settings } from "./editing";
import { changeSaved, saved } from "./saved";

export const MAX_TITLE = 30;

export type SaveProblem = "unnamed" | "taken" | ReturnType<typeof changeSaved>;

export const tidy = (name: string) => name.trim().replace(/\s+/g, " ");

const alike = (one: string, other: string) => tidy(one).toLowerCase() === tidy(other).toLowerCase();

export const savedAs = (name: string) => saved.value.find((set) => alike(set.name, name));

/** Rules that already have this name give way, and the new ones take their place in the list. */
export function save(name: string, rules: Settings): SaveProblem {
  const set = { name: tidy(name), rules };
  if (!set.name) return "unnamed";
  return changeSaved((sets) =>
    sets.some((each) => alike(each.name, name))
      ? sets.map((each) => (alike(each.name, name) ? set : each))
      : [...sets, set],
  );
}

export function rename(from: string, to: string): SaveProblem {
  if (!tidy(to)) return "unnamed";
  if (savedAs(to) && !alike(from, to)) return "taken";
  return changeSaved((sets) =>
    sets.map((set) => (set.name === from ? { ...set, name: tidy(to) } : set)),
  );
}

export const forget = (name: string): SaveProblem =>
  changeSaved((sets) => sets.filter((set) => set.name !== name));
