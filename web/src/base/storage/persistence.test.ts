import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { askToPersist, checkPersistence, persisted } from "./persistence";
import { stubStorage } from "./testing";

beforeEach(() => {
  stubStorage();
  persisted.value = undefined;
});
afterEach(() => void vi.useRealTimers());

test("a browser that refuses is asked again after a week, and one that agrees is not", async () => {
  const persist = vi.fn().mockResolvedValueOnce(false).mockResolvedValue(true);
  vi.stubGlobal("navigator", { storage: { persist } });
  const seen = [];
  for (const day of [1, 2, 9, 20]) {
    vi.setSystemTime(Date.UTC(2027, 0, day));
    await askToPersist();
    seen.push([persist.mock.calls.length, persisted.value]);
  }
  expect(seen).toEqual([
    [1, false],
    [1, false],
    [2, true],
    [2, true],
  ]);
});

test("over plain http, storage is known not to last", async () => {
  vi.stubGlobal("navigator", {});
  await Promise.all([askToPersist(), checkPersistence()]);
  expect(persisted.value).toBe(false);
});
