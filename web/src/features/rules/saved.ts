/** Rules that this browser remembers under a name. docs/architecture.md has the format. */
import { signal } from "@preact/signals";
import { keep, recall } from "../../base/storage/store";
import type { Settings } from "./editing";

const KEY = "saved-rules";
const FORMAT = "cabo-saved-rules/1";

export interface SavedRules {
  name: string;
  rules: Settings;
}

interface Stored {
  format?: string;
  sets?: Partial<SavedRules>[];
}

const isWhole = (set: Partial<SavedRules> | null): set is SavedRules =>
  typeof set?.name === "string" && !!set.rules;

const setsIn = (stored?: Stored | null) =>
  stored?.format === FORMAT && Array.isArray(stored.sets) ? stored.sets.filter(isWhole) : [];

export const saved = signal(setsIn(recall(KEY)));

addEventListener("storage", () => {
  saved.value = setsIn(recall(KEY));
});

/** Changes the list as it is stored now, since another tab may have changed it too. */
export function changeSaved(change: (sets: SavedRules[]) => SavedRules[]) {
  const stored = recall<Stored | null>(KEY);
  if (stored?.format && stored.format !== FORMAT) return "newer";
  saved.value = change(stored ? setsIn(stored) : saved.value);
  const next = { format: FORMAT, sets: saved.value };
  keep(KEY, next);
  return JSON.stringify(recall(KEY)) === JSON.stringify(next) ? undefined : "blocked";
}
