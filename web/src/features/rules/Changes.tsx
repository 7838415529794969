/** What differs from the preset, for someone who knows the preset. */
import { useLoad } from "../../base/ui";
import { t } from "../../base/words";
import { getSite } from "../../net/api";
import type { Power } from "../../protocol";
import { applies, chosenChanges, presetOf, type Value, valueIn } from "./editing";
import { asInForm } from "./groups";
import { cardWord, choiceName, powerName, type Setting, settingName, worth } from "./labels";
import { type Changed, isChanged, ruleSetName } from "./settings";
import "./changes.css";

function nameOf(settings: string[]): string {
  const cards = settings.flatMap((setting) => setting.split(".").slice(1));
  if (cards.length) return t("common-label", { text: cards.map(cardWord) });
  return settingName(settings[0] as Setting);
}

function wordsFor(setting: string, value: Value = ""): string {
  if (setting.startsWith("values.")) return worth(value as number);
  if (setting.startsWith("powers.")) return powerName(value as Power);
  return choiceName(setting as Setting, value);
}

export function Changes({ set }: { set: Changed }) {
  const { rules } = set;
  const form = useLoad(getSite).value;
  if (!form || !isChanged(set)) return null;
  const preset = presetOf(form, rules);
  const valuesOf = (setting: string) => [rules, preset].map((each) => valueIn(each, setting));
  // Cards that have changed in the same way share a line.
  const lines = new Map<string, string[]>();
  for (const setting of chosenChanges(form, rules).sort(asInForm)) {
    const way = String([setting.split(".")[0], ...valuesOf(setting)]);
    lines.set(way, [...(lines.get(way) ?? []), setting]);
  }
  const line = (settings: string[]) => {
    const [setting = ""] = settings;
    const [value, usual] = valuesOf(setting);
    // A switch can only have been the other way, and an idle setting had no value to speak of.
    const telling = typeof usual !== "boolean" && applies(form, preset, setting);
    return (
      <li key={setting}>
        <b>{t("rules-change", { what: nameOf(settings), value: wordsFor(setting, value) })}</b>{" "}
        {telling && <small>{t("rules-usually", { value: wordsFor(setting, usual) })}</small>}
      </li>
    );
  };
  return (
    <div class="changes">
      <h3>{t("rules-differs", { name: ruleSetName(rules.base) })}</h3>
      <ul>{[...lines.values()].map(line)}</ul>
    </div>
  );
}

/** The rules that a link to a new table brings. */
export function Linked({ set }: { set: Changed }) {
  return (
    <>
      <p>{t("rules-change", { what: t("common-rules"), value: ruleSetName(set.rules.base) })}</p>
      <Changes set={set} />
    </>
  );
}
