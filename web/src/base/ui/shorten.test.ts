import { expect, test } from "vitest";
import { shorten } from "./shorten";

const within = (letters: number, names: string[]) =>
  names.map((name) => shorten(name, names, (text) => [...text].length <= letters));

test("a name that fits is whole, and one that is like no other loses its end", () => {
  expect(within(6, ["Bo", "Maximilian"])).toEqual(["Bo", "Maxim…"]);
});

test("names that begin alike keep their ends", () => {
  expect(within(6, ["Alexandra", "Alexander"])).toEqual(["Ale…ra", "Ale…er"]);
  expect(within(6, ["Christopher", "Christopher 2"])).toEqual(["Chr…er", "Chr…2"]);
});

test("names that differ only in the middle keep the middle", () => {
  expect(within(6, ["Anna Lee Smithson", "Anna Lea Smithson"])).toEqual(["A…Lee…", "A…Lea…"]);
});

test("a family of like names stays distinct at any usable width", () => {
  const names = ["Alexandra", "Alexander", "Alexandre", "Alexa", "Alexis", "Alexandra 2"];
  for (let letters = 5; letters < 12; letters++) {
    const short = within(letters, names);
    expect(new Set(short).size, short.join()).toBe(names.length);
    expect(Math.max(...short.map((name) => name.length))).toBeLessThanOrEqual(letters);
  }
});

test("neither an emoji nor an accent is cut in two", () => {
  expect(within(3, ["🦊🦊🦊🦊"])).toEqual(["🦊🦊…"]);
  expect(within(4, ["Zoe\u0308lle"])).toEqual(["Zo…"]);
});

test("with no room at all, the initial is left", () => {
  expect(within(0, ["Ann"])).toEqual(["A"]);
});
