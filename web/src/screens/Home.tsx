import { useState } from "preact/hooks";
import { Card } from "../felt/Card";
import { DeviceSettings } from "../game/Menu";
import { getSite } from "../net/api";
import { type Level, MAX_PLAYERS } from "../protocol";
import { LazyGames } from "../review/entries";
import { asText, settingsOf } from "../rules/settings";
import { placeAt, prefs } from "../storage";
import { useLoad, useTitle } from "../ui/hooks";
import { Alert, Dialog, IconButton, Select } from "../ui/parts";
import { words } from "../words";
import { CodeForm } from "./CodeForm";
import "./home.css";

const h = words.home;

function AgainstBots() {
  const { value: site, error } = useLoad(getSite);
  const { rules, bots, level } = prefs;
  const sets = new Map(site?.rule_sets.map((set) => [asText(settingsOf(set)), set]));
  const chosen = asText(rules.value);
  const query = new URLSearchParams({ rules: chosen, bots: `${bots}`, level: level.value });
  const nameOf = (text: string) =>
    words.rules.name(sets.get(text)?.name ?? (text.startsWith("{") ? h.houseRules : text));
  return (
    <section class="box stack" aria-label={h.against}>
      <a class="button primary big" href={`/play?${query}`}>
        {h.play}
      </a>
      <div class="setup">
        <Select
          label={h.rules}
          value={chosen}
          choices={[...sets.keys()]}
          name={nameOf}
          onChange={(text) => {
            const set = sets.get(text);
            if (set) rules.value = settingsOf(set);
          }}
        />
        <Select
          label={h.bots}
          value={bots.value}
          choices={Array.from({ length: MAX_PLAYERS - 1 }, (_, i) => i + 1)}
          onChange={(count) => {
            bots.value = count;
          }}
        />
        <Select
          label={h.level}
          value={level.value as Level}
          choices={site?.levels ?? []}
          name={(each) => words.common.levels[each]}
          onChange={(each) => {
            level.value = each;
          }}
        />
      </div>
      <Alert text={error} />
    </section>
  );
}

function WithFriends() {
  const last = prefs.lastTable.value;
  return (
    <section class="box stack" aria-label={h.friends}>
      <a class="button" href="/new">
        {h.create}
      </a>
      <CodeForm />
      {placeAt(last) && (
        <a class="resume" href={`/t/${last}`}>
          {h.resume(last)}
        </a>
      )}
    </section>
  );
}

export function Home() {
  const [settings, setSettings] = useState(false);
  useTitle();
  return (
    <main class="home">
      <div class="corner">
        <IconButton icon="menu" label={words.menu.device} onClick={() => setSettings(true)} />
      </div>
      <header class="hero">
        <div class="fan" aria-hidden="true">
          {[null, null, "AS", "KH"].map((card, i) => (
            <span key={i} style={{ "--i": i - 1.5 }}>
              <Card card={card} />
            </span>
          ))}
        </div>
        <h1>{words.common.title}</h1>
        <p>{h.tagline}</p>
      </header>
      <div class="stack">
        <AgainstBots />
        <WithFriends />
        <nav class="learn" aria-label={h.learn}>
          <span class="soft">{h.learn}</span>
          {Object.keys(words.lessons.scripts).map((name) => (
            <a key={name} class="button" href={`/learn/${name}`}>
              {h.lesson(words.rules.name(name))}
            </a>
          ))}
        </nav>
        <LazyGames />
      </div>
      {settings && (
        <Dialog title={words.menu.device} onClose={() => setSettings(false)}>
          <DeviceSettings />
        </Dialog>
      )}
    </main>
  );
}
