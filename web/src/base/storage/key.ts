/** The player key: one secret that stands for this person at every table of this site. */
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { Store } from "./store";

export const SECRET = /^[0-9a-f]{32}$/;

const Key = v.object({
  secret: v.pipe(v.string(), v.regex(SECRET)),
  /** The address under which this site knows the key. A server may have several. */
  site: v.string(),
});
export type Key = v.InferOutput<typeof Key>;

const store = new Store("key", v.optional(Key), undefined, "cabo-key/1");

export function adoptKey(key: Key): Key {
  store.set(key);
  return key;
}

/** This browser's key, which is made when it is first needed. */
export const ownKey = (): Key =>
  store.read() ?? adoptKey({ secret: bytesToHex(randomBytes(16)), site: location.origin });

/**
 * What the server is sent in place of the secret, so that it can't pose as this player elsewhere.
 * `crypto.subtle` is withheld over plain http.
 */
export const siteKey = ({ secret, site }: Key = ownKey()) =>
  bytesToHex(hmac(sha256, utf8ToBytes(secret), utf8ToBytes(site)));
