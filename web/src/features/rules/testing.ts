/** For unit tests: what the server says about the rules. tests/server/test_rules_form.py copies it. */
import said from "../../../../tests/fixtures/rules-form.json";
import type { RuleSet, Rules } from "../../protocol";
import type { Form } from "./editing";

export const presets = said.presets as Record<keyof typeof said.presets, Rules>;
export const words: Record<string, string[]> = said.words;

const rule_sets = Object.entries(presets).map(([name, rules]) => ({ name, rules }) as RuleSet);
export const form = { ...said, rule_sets } as Form;
