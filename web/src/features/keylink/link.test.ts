import { expect, test, vi } from "vitest";
import fixture from "../../../../tests/fixtures/key-1.json";
import { ownKey, siteKey } from "../../base/storage/key";
import { stubStorage } from "../../base/storage/testing";
import { keyLink, readKeyLink } from "./link";

const key = { secret: fixture.secret, site: fixture.site };
const opened = (link: string, at = new URL(link).origin) => readKeyLink(new URL(link).hash, at);

test("a key of format 1 gives the site key that the Python client's tests expect too", () => {
  stubStorage({ "cabo/1/key": fixture });
  expect(ownKey()).toEqual(key);
  expect(siteKey()).toBe("123e0ff8d28eb5bb63309a40a895125c4f709e8a91931b1e0c1bc5b623f59098");
  vi.unstubAllGlobals();
});

test.each([key.site, "http://192.168.1.20:8000"])("a link for %s carries the key", (address) => {
  const contents = { key, tables: ["BCDFGH", "JKMNPQ"] };
  const link = keyLink(`${address}/t/BCDFGH`, contents);
  expect(link.split("#")[0]).toBe(`${address}/t/BCDFGH`);
  expect(opened(link)).toEqual(contents);
  expect(opened(`${link}).`)).toEqual(contents);
});

test.each([key.site, "http://192.168.1.20:8000"])(
  "another site can't use one for %s",
  (address) => {
    const elsewhere = opened(keyLink(address, { key, tables: [] }), "https://other.example");
    expect(elsewhere?.key.secret).toBe(key.secret);
    expect(siteKey(elsewhere?.key)).not.toBe(siteKey(key));
  },
);

test("a link that was cut short is no key", () => {
  expect(opened(keyLink(key.site, { key, tables: [] }).slice(0, -1))).toBeUndefined();
});
