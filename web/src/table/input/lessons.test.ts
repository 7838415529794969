import { expect, test } from "vitest";
import { Page } from "../testing";
import { TIPS } from "./lessons";

test.each(Object.entries(TIPS))("each step of %s has its own tip", (tutorial, tips) => {
  const steps = Object.keys(tips).map(Number);
  const prompts = steps.map((lesson) => new Page({ table: { tutorial }, you: { lesson } }).prompt);
  expect(new Set(prompts).size).toBe(steps.length);
});
