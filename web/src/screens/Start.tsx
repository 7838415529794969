/** The addresses that make a new table. */
import { api, openTable } from "../net/api";
import { type Level, MAX_PLAYERS, type RuleSet } from "../protocol";
import { Changes } from "../rules/Rulebook";
import { settingsIn, settingsOf } from "../rules/settings";
import { prefs } from "../storage";
import { useLoad } from "../ui/hooks";
import { Loading, Page } from "../ui/Page";
import { words } from "../words";
import { NameForm } from "./NameForm";

const playerName = () => prefs.name.value || words.home.defaultName;

export function Play({ query }: { query: URLSearchParams }) {
  const { error, status } = useLoad(async () => {
    const count = Number(query.get("bots") ?? 3);
    if (!Number.isInteger(count) || count < 1 || count >= MAX_PLAYERS)
      throw new Error(words.home.badBots);
    const level = (query.get("level")?.toLowerCase() ?? "steady") as Level;
    const rules = await settingsIn(query, "classic");
    await openTable({ name: playerName(), rules, bots: Array(count).fill(level), start: true });
  });
  return <Loading error={error} status={status} />;
}

export function Learn({ name }: { name: string }) {
  const { error, status } = useLoad(() =>
    openTable({ name: playerName(), tutorial: name.toLowerCase() }),
  );
  return <Loading error={error} status={status} />;
}

export function Create({ query }: { query: URLSearchParams }) {
  const {
    value: set,
    error,
    status,
  } = useLoad(async () => api<RuleSet>("rules", { rules: await settingsIn(query) }));
  if (!set) return <Loading error={error} status={status} />;
  return (
    <Page title={words.home.create}>
      {query.has("rules") && (
        <>
          <p>{words.rules.change(words.rules.title, words.rules.name(set.rules.base))}</p>
          <Changes set={set} />
        </>
      )}
      <NameForm
        action={words.home.createAction}
        onName={(name) => openTable({ name, rules: settingsOf(set) })}
      />
    </Page>
  );
}
