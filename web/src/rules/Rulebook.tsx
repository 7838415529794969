/** The rules of this table, to read. */
import { Card } from "../felt/Card";
import { api } from "../net/api";
import type { Power, RuleSet, Rules } from "../protocol";
import { useLoad } from "../ui/hooks";
import { Alert, Dialog } from "../ui/parts";
import { words } from "../words";
import type { Setting } from "../words/rules";
import { asText, type Changed, cardsIn, isChanged, settingsOf, titleOf } from "./settings";
import "./rules.css";

const w = words.rules;
const EXAMPLES: Record<string, string> = {
  ace: "AS",
  jack: "JC",
  queen: "QH",
  black_king: "KS",
  red_king: "KH",
  king_of_diamonds: "KD",
  joker: "JOKER",
};

function describe([key, value]: [string, unknown]): string[] {
  const entries = Object.entries(value as object);
  if (key === "values") return entries.map(([card, n]) => w.change(w.card(card), w.worth(n)));
  if (key === "powers")
    return entries.map(([card, p]) => w.change(w.card(card), words.cards.powers[p as Power]));
  return [w.change(w.settings[key as Setting][0], w.choice(key as Setting, value))];
}

export function Changes({ set }: { set: Changed }) {
  if (!isChanged(set)) return null;
  return (
    <div class="changes">
      <h3>{w.differs(set.rules.base)}</h3>
      <ul>
        {Object.entries(set.changes)
          .flatMap(describe)
          .map((line) => (
            <li key={line}>{line}</li>
          ))}
      </ul>
    </div>
  );
}

/** Each card that has a power, or isn't worth what it says. */
function Reference({ rules }: { rules: Rules }) {
  const power = (key: string) =>
    rules.powers[key === "king_of_diamonds" ? "red_king" : key] ?? "none";
  const notable = (key: string) =>
    key === "king_of_diamonds"
      ? rules.values[key] !== rules.values.red_king
      : String(rules.values[key]) !== key || power(key) !== "none";
  return (
    <ul class="reference" aria-label={w.reference}>
      {cardsIn(rules)
        .filter(notable)
        .map((key) => (
          <li key={key}>
            <span class="sample" role="img" aria-label={w.card(key)}>
              <Card card={EXAMPLES[key] ?? (rules.pack === "numbered" ? key : `${key}C`)} />
            </span>
            <span>
              <b>{w.worth(rules.values[key] ?? 0)}</b>
              {power(key) !== "none" && <small>{words.cards.powers[power(key)]}</small>}
            </span>
          </li>
        ))}
    </ul>
  );
}

export function Rulebook({ set, onClose }: { set: Changed; onClose: () => void }) {
  const rules = settingsOf(set);
  const { value, error } = useLoad(() => api<RuleSet>("rules", { rules }), [asText(rules)]);
  return (
    <Dialog title={titleOf(set)} onClose={onClose}>
      <Reference rules={set.rules} />
      <Changes set={set} />
      <Alert text={error} />
      {value?.prose.map(({ title, lines }) => (
        <section key={title} class="prose">
          <h3>{title}</h3>
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </section>
      ))}
    </Dialog>
  );
}
