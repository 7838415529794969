/** The player key: one secret that stands for this person at every table of this site. */
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { keep, recall } from "./store";

const FORMAT = "cabo-key/1";
export const SECRET = /^[0-9a-f]{32}$/;

export interface Key {
  secret: string;
  /** The address under which this site knows the key. A server may have several. */
  site: string;
}

let unsaved: Key | undefined;

export function adoptKey(key: Key): Key {
  unsaved = keep("key", { format: FORMAT, ...key }) ? undefined : key;
  return key;
}

export function ownKey(): Key {
  const key = unsaved ?? recall<Key>("key");
  if (key && SECRET.test(key.secret)) return { secret: key.secret, site: key.site };
  return adoptKey({ secret: bytesToHex(randomBytes(16)), site: location.origin });
}

/**
 * What the server is sent in place of the secret, so that it can't pose as this player elsewhere.
 * `crypto.subtle` is withheld over plain http.
 */
export const siteKey = ({ secret, site }: Key = ownKey()) =>
  bytesToHex(hmac(sha256, utf8ToBytes(secret), utf8ToBytes(site)));
