/** Every house rule, for the host to change. The server checks each change. */
import type { Power, Rules } from "../protocol";
import { Alert, Dialog, Select, Switch } from "../ui/parts";
import { words } from "../words";
import type { Setting } from "../words/rules";
import { type Changed, cardsIn, isChanged, type Settings, withCard, withSetting } from "./settings";

const w = words.rules;
const upTo = (from: number, to: number, step = 1) =>
  Array.from({ length: (to - from) / step + 1 }, (_, i) => from + i * step);

const GROUPS: Record<keyof typeof w.groups, Setting[]> = {
  match: [
    "rounds",
    "points_limit",
    "exact_limit_reset",
    "scores_zero",
    "failed_call_points",
    "kamikaze",
  ],
  pack: ["pack", "packs", "jokers"],
  turn: ["opening_discard", "take_discard", "exchange_sets", "powers_from", "misuse"],
  snapping: ["snapping", "snap_cards", "wrong_snap", "penalty_cards"],
  calling: ["call_limit", "caller_tie", "lock_caller", "empty_deck", "empty_hand"],
};

const NUMBERS: Partial<Record<Setting, number[]>> = {
  packs: upTo(1, 4),
  jokers: upTo(0, 4),
  penalty_cards: upTo(0, 4),
  call_limit: upTo(0, 20),
  rounds: [...upTo(1, 12), 15, 20, 30, 50],
  points_limit: [...upTo(10, 100, 10), 150, 200, 250, 300, 500, 1000],
  failed_call_points: [...upTo(0, 30, 5), 40, 50, 100],
};

function applies(setting: Setting, rules: Rules): boolean {
  if (setting === "jokers") return rules.pack === "standard";
  if (setting === "points_limit" || setting === "exact_limit_reset") return rules.rounds === "none";
  return setting === "snapping" || !GROUPS.snapping.includes(setting) || rules.snapping !== "off";
}

interface Props {
  set: Changed;
  onChange: (settings: Settings) => void;
}

function Field({ set, setting, onChange }: Props & { setting: Setting }) {
  const [label, named] = w.settings[setting];
  const value = set.rules[setting];
  const change = (to: unknown) => onChange(withSetting(set, setting, to));
  if (typeof value === "boolean") return <Switch label={label} value={value} onChange={change} />;
  // A points limit is turned off by choosing a number of rounds.
  const choices = setting === "points_limit" ? [] : Object.keys(named);
  return (
    <Select<string | number>
      label={label}
      value={value}
      choices={[...choices, ...(NUMBERS[setting] ?? [])]}
      name={(choice) => w.choice(setting, choice)}
      onChange={change}
    />
  );
}

function CardRow({ set, card, onChange }: Props & { card: string }) {
  const power = set.rules.powers[card];
  return (
    <div class="card-row">
      <span>{w.card(card)}</span>
      <input
        type="number"
        min={-100}
        max={100}
        required
        aria-label={w.points(card)}
        value={set.rules.values[card]}
        onChange={({ currentTarget: input }) =>
          input.reportValidity() && onChange(withCard(set, "values", card, input.valueAsNumber))
        }
      />
      {power && (
        <Select
          bare
          label={w.power(card)}
          value={power}
          choices={Object.keys(words.cards.powers) as Power[]}
          name={(choice) => words.cards.powers[choice]}
          onChange={(to) => onChange(withCard(set, "powers", card, to))}
        />
      )}
    </div>
  );
}

export function Customise(props: Props & { problem?: string; onClose: () => void }) {
  const { set, onChange } = props;
  return (
    <Dialog title={w.customise} onClose={props.onClose}>
      <Alert text={props.problem} />
      {Object.entries(GROUPS).map(([group, settings]) => (
        <section key={group} class="stack settings">
          <h3>{w.groups[group as keyof typeof GROUPS]}</h3>
          {settings
            .filter((setting) => applies(setting, set.rules))
            .map((setting) => (
              <Field key={setting} set={set} setting={setting} onChange={onChange} />
            ))}
        </section>
      ))}
      <section class="stack settings">
        <h3>{w.cards}</h3>
        {cardsIn(set.rules).map((card) => (
          <CardRow key={card} set={set} card={card} onChange={onChange} />
        ))}
      </section>
      <button
        type="button"
        class="button"
        disabled={!isChanged(set)}
        onClick={() => onChange(set.rules.base)}
      >
        {w.reset}
      </button>
    </Dialog>
  );
}
