/** What the lobby and the form use to change a table's rules. */
import type { Rules } from "../../protocol";
import type { Session } from "../../table/session";
import { draftOf, type Refusal } from "./draft";
import { edit, type Form, type Settings, type Value } from "./editing";
import { followChange, setAside } from "./house";
import { type Changed, settingsOf } from "./settings";

export interface RulesEditor {
  form: Form;
  rules: Rules;
  refusal?: Refusal;
  /** Whether changes are still on their way to the server. */
  pending: boolean;
  /** The table's settings, once no change is on its way. */
  settled: () => Promise<Settings>;
  change: (setting: string, value: Value) => void;
  /** Puts other rules in place of these, which are set aside if they are the host's own. */
  replace: (rules: Rules) => void;
}

export function rulesEditor(session: Session, form: Form): RulesEditor {
  const draft = draftOf(session);
  const accepted = (before: Rules, after: Changed) => followChange(form, before, after);
  return {
    form,
    rules: draft.rules,
    refusal: draft.refusal.value,
    pending: draft.pending,
    settled: () => draft.settled().then(settingsOf),
    change(setting, value) {
      draft.add({
        setting,
        accepted,
        apply: (rules, suspended) => edit(form, suspended, rules, setting, value),
      });
    },
    replace(rules) {
      setAside(form, { ...draft.rules });
      draft.add({
        accepted,
        apply(_, suspended) {
          suspended.clear();
          return rules;
        },
      });
    },
  };
}
