import { afterEach, expect, test, vi } from "vitest";
import { keepAwake } from "./wakeLock";

afterEach(() => vi.unstubAllGlobals());

const settled = () => new Promise((done) => setTimeout(done));

/** A browser that hides and shows its page. Safari's grants a lock only during a tap. */
function browser({ needsTap }: { needsTap: boolean }) {
  const page = Object.assign(new EventTarget(), { hidden: false });
  const locks: { released: boolean }[] = [];
  let tapping = false;
  const request = async () => {
    if (needsTap && !tapping) throw new DOMException("No tap", "NotAllowedError");
    const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
    locks.push(lock);
    return lock;
  };
  vi.stubGlobal("document", page);
  vi.stubGlobal("navigator", { wakeLock: { request } });
  return {
    async held() {
      await settled();
      return locks.filter((lock) => !lock.released).length;
    },
    tap() {
      tapping = true;
      page.dispatchEvent(new Event("click"));
      tapping = false;
    },
    hideAndShow() {
      for (const lock of locks) lock.released = true;
      for (const hidden of [true, false]) {
        page.hidden = hidden;
        page.dispatchEvent(new Event("visibilitychange"));
      }
    },
  };
}

test("where a tap is needed, the first tap gets the lock, and more taps take no more", async () => {
  const safari = browser({ needsTap: true });
  keepAwake();
  expect(await safari.held()).toBe(0);
  safari.tap();
  safari.tap();
  expect(await safari.held()).toBe(1);
  safari.tap();
  expect(await safari.held()).toBe(1);
});

test.each([true, false])("the lock comes back with the page (tap needed: %s)", async (needsTap) => {
  const phone = browser({ needsTap });
  keepAwake();
  await settled();
  phone.tap();
  await settled();
  phone.hideAndShow();
  expect(await phone.held()).toBe(needsTap ? 0 : 1);
  phone.tap();
  expect(await phone.held()).toBe(1);
});

test("leaving the table lets the screen sleep, even if the lock was still on its way", async () => {
  const phone = browser({ needsTap: false });
  keepAwake()();
  expect(await phone.held()).toBe(0);
  phone.tap();
  expect(await phone.held()).toBe(0);
});
