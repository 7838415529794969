import { expect, test } from "vitest";
import cases from "../../../../tests/fixtures/linked-rules.json";
import type { Rules } from "../../protocol";
import { differing, rulesOf } from "./editing";
import { type Changed, pathFor, settingsOf } from "./settings";
import { form } from "./testing";

test.each(cases as unknown as Changed[])(
  "$rules.base with the $rules.pack pack comes back from a link, or from being saved",
  (set) => {
    const linked = new URL(pathFor(settingsOf(set)), "http://localhost").searchParams.get("rules");
    const rules = rulesOf(form, JSON.parse(linked as string)) as Rules;
    expect([differing(rules, set.rules), differing(set.rules, rules)]).toEqual([[], []]);
  },
);
