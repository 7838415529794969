/** Has the server forget this player, and then makes this browser a stranger to it. */
import { signal } from "@preact/signals";
import { go } from "../../base/router";
import { prefs, removeItems, siteKey } from "../../base/storage";
import { api } from "../../net/api";

/** The stored items that say who this player is, or that hold a seat. */
const PERSONAL = ["key", "table", "tables", "group", "bouts", "drill"];

export const justForgotten = signal(false);

export async function forgetMe(): Promise<void> {
  // The key goes only once the server has answered, since nothing can be erased without it.
  await api("forget", { key: siteKey() });
  removeItems(PERSONAL);
  prefs.name.value = prefs.lastTable.value = "";
  prefs.appearance.value = {};
  justForgotten.value = true;
  go("/privacy", { replace: true });
}
