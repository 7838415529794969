/** The host's own rules, which this browser keeps whenever other rules take their place. */
import * as v from "valibot";
import { preference, prefs, RuleSettings } from "../../base/storage";
import type { Rules } from "../../protocol";
import { type Form, offeredAs, rulesOf, type Settings, same } from "./editing";
import { saved } from "./saved";
import { type Changed, settingsOf } from "./settings";

const aside = preference("rules-set-aside", v.nullable(RuleSettings), null);

function ownRules(form: Form, settings: Settings | null): Rules | undefined {
  const rules = settings ? rulesOf(form, settings) : undefined;
  if (!rules || offeredAs(form, rules)) return undefined;
  return saved.value.some((set) => same(rules, rulesOf(form, set.rules))) ? undefined : rules;
}

/** Keeps `settings` before they are replaced, unless they are on offer or saved. */
export function setAside(form: Form, settings: Settings = prefs.rules.value): void {
  if (ownRules(form, settings)) aside.value = settings;
}

/** Applies a table's change of rules to this device's usual rules, if it was using those. */
export function followChange(form: Form, before: Rules, after: Changed): void {
  if (same(before, rulesOf(form, prefs.rules.value))) prefs.rules.value = settingsOf(after);
}

/** The house rules that were last replaced. */
export const settingsSetAside = (form: Form) => (ownRules(form, aside.value) ? aside.value : null);
/** The same, written out in full. */
export const rulesSetAside = (form: Form) => ownRules(form, aside.value);
