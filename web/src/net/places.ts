import { backend } from "#backend";
import { type Place, siteKey } from "../base/storage";
import type { FoundPlace } from "../protocol";
import { api } from "./api";

/** Finds this browser's place at a table, and links one that only its token held to the key. */
export async function findPlace(code: string, place?: Place): Promise<FoundPlace> {
  if (!backend.has.keys) return { state: "none", name: null, by_key: false };
  return api<FoundPlace>(`tables/${code}/place`, { key: siteKey(), token: place?.token });
}
