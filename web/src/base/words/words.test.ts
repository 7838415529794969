import languages from "virtual:languages";
import { FluentResource } from "@fluent/bundle";
import { effect } from "@preact/signals";
import { expect, test, vi } from "vitest";
import cases from "../../../../tests/fixtures/wording-cases.json";
import { SQUARE } from "../cards";
import { Catalogue } from "./catalogue";
import { loadLanguage, t } from "./current";
import { card, type Message, place, YOU } from "./index";

test.each(cases.cases)("renders $text as Python does", ({ language, id, args, text }) => {
  const catalogue = new Catalogue(
    language,
    [`common-locale = ${language}`, ...cases.source].join("\n"),
  );
  expect(catalogue.render({ id, args } as Message)).toBe(text);
});

test("a change of language reaches whatever was worded", async () => {
  const seen: string[] = [];
  const stop = effect(() => void seen.push(t(card("JH"))));
  for (const language of ["fr", "de", "es"]) await loadLanguage(language);
  stop();
  expect(seen).toEqual(["jack of hearts", "valet de cœur", "Herz-Bube", "jota de corazones"]);
});

test("the language asked for last is the one spoken", async () => {
  await Promise.all([loadLanguage("de"), loadLanguage("en")]);
  expect(t(card("JH"))).toBe("jack of hearts");
});

test("a player called you is not the reader", () => {
  expect([t(place(YOU, 2, SQUARE)), t(place("you", 5, SQUARE))]).toEqual([
    "your bottom left",
    "you’s bottom card in column 3",
  ]);
});

async function freshPage() {
  vi.resetModules();
  const page = await import("./current");
  await page.loadLanguage("en");
  return page;
}

test("an area comes when it is needed, and then with every language", async () => {
  const page = await freshPage();
  vi.spyOn(console, "error").mockImplementation(() => {});
  const reading = () => page.t("rules-read");
  expect(reading()).toBe("rules-read");
  await page.loadAreas("rules");
  expect(reading()).toBe("Read the rules");
  await page.loadLanguage("de");
  expect(reading()).toBe("Regeln lesen");
  expect(page.t("coach-move-draw")).toBe("coach-move-draw");
  vi.restoreAllMocks();
});

test.each(["before", "after"])("an area asked for just %s a language comes in it", async (when) => {
  const page = await freshPage();
  const steps = [() => page.loadAreas("rules"), () => page.loadLanguage("fr")];
  await Promise.all((when === "before" ? steps : steps.reverse()).map((step) => step()));
  expect(page.t("rules-read")).toBe("Lire les règles");
});

async function allOf(language: string): Promise<string> {
  const parts = Object.values(languages[language]?.parts ?? {});
  return (await Promise.all(parts.map(async (url) => (await fetch(url)).json()))).join("\n");
}

test.each(Object.keys(languages))("the page's parser reads all of %s", async (language) => {
  const source = await allOf(language);
  const catalogue = new Catalogue(language, source);
  const ids = source.match(/^\w[\w-]*(?= =)/gm) ?? [];
  expect(ids).toContain("common-title");
  expect(ids.filter((id) => !catalogue.knows(id) || /^(terminal|cli)-/.test(id))).toEqual([]);
  expect(source).not.toMatch(/^#/m);
});

const FILES = import.meta.glob<string>("../../../../src/cabo/locales/de/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

test("squeezing a language for the page changes no message", async () => {
  const parse = (source: string) => new FluentResource(source.replaceAll("\u00a0", " ")).body;
  const whole = new Map(parse(Object.values(FILES).join("\n")).map((entry) => [entry.id, entry]));
  const squeezed = parse(await allOf("de"));
  expect(squeezed).not.toEqual([]);
  expect(squeezed).toEqual(squeezed.map(({ id }) => whole.get(id)));
});
