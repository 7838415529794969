/** What a table knows of this browser's key and token. */
import { backend } from "#backend";
import { siteKey } from "../base/storage/key";
import type { Place } from "../base/storage/places";
import type { FoundPlace } from "../protocol";
import { api } from "./api";

/** A place that only its token held becomes the key's too. A table in this browser needs no key. */
export async function findPlace(code: string, place?: Place): Promise<FoundPlace> {
  if (!backend.has.keys) return { state: "none", name: null, by_key: false };
  return api<FoundPlace>(`tables/${code}/place`, { key: siteKey(), token: place?.token });
}
