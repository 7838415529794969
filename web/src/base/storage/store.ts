/** What this browser remembers. With storage blocked, it lasts until the page closes. */
import { effect, type Signal, signal } from "@preact/signals";
import type { NewTable, RulesQuery, Speed } from "../../protocol";

const PREFIX = "cabo/1/";

export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "") as T;
  } catch {
    return undefined;
  }
}

/** Whether it was stored. If storage is blocked or full, play goes on without it. */
export function keep(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function stored<T>(key: string, initial: T): Signal<T> {
  const value = signal(recall<T>(key) ?? initial);
  effect(() => void keep(key, value.value));
  return value;
}

export const prefs = {
  name: stored("name", ""),
  theme: stored<"auto" | "light" | "dark">("theme", "auto"),
  sound: stored("sound", true),
  keys: stored("keys", true),
  rules: stored<RulesQuery["rules"]>("rules", "classic"),
  bots: stored("bots", 3),
  level: stored("level", "novice"),
  speed: stored<Speed>("speed", "normal"),
  banter: stored("banter", true),
  appearance: stored<Pick<NewTable, "animal" | "colour">>("likeness", {}),
  lastTable: stored("last-table", ""),
};

/** A place at a table, and the last `seq` seen from it. */
export interface Place {
  token: string;
  since?: number;
  /** The token in the private link that brought the seat here. */
  link?: string;
}

const places = new Map<string, Place | undefined>();

export function placeAt(table: string): Place | undefined {
  const place = recall<Place>(`table/${table}`) ?? places.get(table);
  const latest = recall<Place>(`table/${table}/latest`);
  return latest?.token === place?.token ? latest : place;
}

export function keepPlace(table: string, place: Place | undefined): void {
  places.set(table, place);
  keep(`table/${table}`, place);
  keep(`table/${table}/latest`, undefined);
}

/** It has its own key, so that an open tab can't write its seat over one that another has taken. */
export const updatePlace = (table: string, place: Place) => keep(`table/${table}/latest`, place);

export function forgetPlace(table: string, place: Place): void {
  if (placeAt(table)?.token === place.token) keepPlace(table, undefined);
}
