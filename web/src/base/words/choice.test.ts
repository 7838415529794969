import { afterEach, expect, test, vi } from "vitest";

afterEach(() => void vi.unstubAllGlobals());

async function pageFor(languages: string[]) {
  vi.resetModules();
  vi.stubGlobal("navigator", { languages });
  vi.stubGlobal("document", { documentElement: {} });
  await (await import("./choice")).followChoice();
  return import("./index");
}

test.each([
  [["es-419"], "es", "es-419", "1.5"],
  [["es-ES"], "es", "es-ES", "1,5"],
  [["ca", "de", "de-CH"], "de", "de-CH", "1.5"],
  [["en-US", "fr"], "en", "en-US", "1.5"],
  [["en-US@posix"], "en", "en-GB", "1.5"],
  [["zh-Hant-TW", "FR"], "fr", "fr", "1,5"],
  [["ja-JP"], "en", "en-GB", "1.5"],
  [[], "en", "en-GB", "1.5"],
])("%j gets %s, with the dates and numbers of %s", async (asked, ...expected) => {
  const { language, locale, t } = await pageFor(asked);
  expect([language(), locale(), t("common-value", { value: 1.5 })]).toEqual(expected);
});

test("words that couldn't be fetched come when they are next needed", async () => {
  const { loadAreas, t } = await pageFor(["en"]);
  const line = vi.spyOn(globalThis, "fetch").mockRejectedValue(new TypeError("offline"));
  vi.useFakeTimers();
  const failure = loadAreas("rules").catch((error: Error) => error);
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  line.mockRestore();
  const error = await failure;
  expect(error?.message).toContain("server");
  await loadAreas("rules");
  expect(t("rules-read")).toBe("Read the rules");

  await (await import("./choice")).choose("fr");
  expect(error?.message).toContain("injoignable");
});
