/** Rules that this browser remembers under a name. docs/architecture.md has the format. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { listOf, RuleSettings, Store } from "../../base/storage";

const SavedRules = v.object({ name: v.string(), rules: RuleSettings });
type SavedRules = v.InferOutput<typeof SavedRules>;

const store = new Store(
  "saved-rules",
  v.object({ sets: listOf(SavedRules) }),
  { sets: [] },
  "cabo-saved-rules/1",
);

export const saved = signal(store.read().sets);
addEventListener("storage", () => {
  saved.value = store.read().sets;
});

/** Changes the list as it is stored now, since another tab may have changed it too. */
export function changeSaved(change: (sets: SavedRules[]) => SavedRules[]) {
  if (store.isNewer) return "newer";
  saved.value = change(store.read().sets);
  return store.set({ sets: saved.value });
}
