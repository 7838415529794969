import { useState } from "preact/hooks";
import { backend } from "#backend";
import { to } from "../../base/router";
import { placeAt, prefs, setter } from "../../base/storage";
import {
  Alert,
  Dialog,
  IconButton,
  LanguagePicker,
  LinkButton,
  Select,
  useLoad,
  useTitle,
} from "../../base/ui";
import { t } from "../../base/words";
import { LazyGames } from "../../features/history";
import { KeyDetails } from "../../features/keylink";
import { RuleHelpers } from "../../features/rules";
import type { Settings } from "../../features/rules/editing";
import { setAside, settingsSetAside } from "../../features/rules/house";
import { saved } from "../../features/rules/saved";
import { asText, ruleSetName, settingsOf } from "../../features/rules/settings";
import { ProgressLink } from "../../features/solo/ProgressLink";
import { progress } from "../../features/solo/progress";
import { SoloTiles } from "../../features/solo/Tiles";
import { keptTables } from "../../features/standings/tables";
import { getSite } from "../../net/api";
import { playPath } from "../../net/newTable";
import { MAX_PLAYERS, type Site } from "../../protocol";
import { Card } from "../../table/felt/Card";
import { CodeForm } from "../common/CodeForm";
import { DeviceSettings, LevelSelect, SpeedSelect } from "../common/DeviceSettings";
import { PickerAtHome } from "../common/OwnPicker";

const TUTORIALS = ["classic", "piggyback"];

/** Saved rules, then house rules that have no name, then the server's rule sets. */
function choicesOn(site: Site | undefined) {
  const choice = (key: string, name: string, rules: Settings) => ({ key, name, rules });
  const named = saved.value.map(({ name, rules }) => choice(`saved/${name}`, name, rules));
  const offered = (site?.rule_sets ?? []).map((set) =>
    choice(set.name, ruleSetName(set.name), settingsOf(set)),
  );
  const current = prefs.rules.value;
  const listed = [...named, ...offered].some(({ rules }) => asText(rules) === asText(current));
  // House rules stay on the list after a preset is picked.
  const own = listed ? site && settingsSetAside(site) : current;
  const name = typeof own === "string" ? ruleSetName(own) : t("home-house-rules");
  return [...named, ...(own ? [choice(asText(own), name, own)] : []), ...offered];
}

function play(rules: Settings, site: Site | undefined): void {
  if (site) setAside(site);
  prefs.rules.value = rules;
}

function RulesSelect({ site }: { site: Site | undefined }) {
  // The same rules may be on the list under two names.
  const [picked, setPicked] = useState<string>();
  const choices = choicesOn(site);
  const fitting = choices.filter(({ rules }) => asText(rules) === asText(prefs.rules.value));
  const called = (key?: string) => choices.find((each) => each.key === key);
  return (
    <Select
      label={t("common-rules")}
      value={(fitting.find(({ key }) => key === picked) ?? fitting[0])?.key ?? ""}
      choices={choices.map(({ key }) => key)}
      name={(key) => called(key)?.name ?? key}
      onChange={(key) => {
        setPicked(key);
        play(called(key)?.rules ?? prefs.rules.value, site);
      }}
    />
  );
}

function AgainstBots() {
  const { value: site, error } = useLoad(getSite);
  const { bots } = prefs;
  return (
    <section class="box stack" aria-label={t("home-against-bots")}>
      <LinkButton
        look="primary big"
        path={playPath(asText(prefs.rules.value))}
        label={t("home-play")}
      />
      <div class="setup">
        <RulesSelect site={site} />
        <Select
          label={t("home-bots")}
          value={bots.value}
          choices={Array.from({ length: MAX_PLAYERS - 1 }, (_, i) => i + 1)}
          onChange={setter(bots)}
        />
        <LevelSelect label={t("home-level")} />
      </div>
      <RuleHelpers chosen={prefs.rules.value} onChoose={(set) => play(settingsOf(set), site)} />
      <Alert text={error} />
    </section>
  );
}

function WithFriends() {
  const last = prefs.lastTable.value;
  const listed = keptTables().some(({ code }) => code === last);
  return (
    <section class="box stack" aria-label={t("home-with-friends")}>
      <LinkButton
        path="/new"
        label={t(backend.has.guests ? "home-create-table" : "local-set-up")}
      />
      {backend.has.guests && <CodeForm />}
      {placeAt(last) && !listed && (
        <a class="resume" href={to(`/t/${last}`)}>
          {backend.has.guests ? t("home-back-to-table", { code: last }) : t("local-last-game")}
        </a>
      )}
      <backend.NeedsServer />
    </section>
  );
}

function YourTables() {
  const tables = keptTables();
  if (!tables.length) return null;
  return (
    <section class="box your-tables" aria-label={t("keep-your-tables")}>
      <h2>{t("keep-your-tables")}</h2>
      {tables.map(({ code, title }) => (
        <a key={code} class="button" href={to(`/t/${code}`)} translate={false}>
          <bdi>{title}</bdi> <small>{code}</small>
        </a>
      ))}
    </section>
  );
}

export function Home() {
  const [settings, setSettings] = useState(false);
  useTitle();
  return (
    <main class="home">
      <div class="corners">
        <LanguagePicker />
        <IconButton icon="menu" label={t("menu-device")} onClick={() => setSettings(true)} />
      </div>
      <header class="hero">
        <div class="fan" aria-hidden="true">
          {[null, null, "AS", "KH"].map((card, i) => (
            <span key={i} style={{ "--i": i - 1.5 }}>
              <Card card={card} />
            </span>
          ))}
        </div>
        <h1>{t("common-title")}</h1>
        <p>{t("home-tagline")}</p>
      </header>
      <div class="stack">
        <backend.Preparing stays />
        <YourTables />
        <AgainstBots />
        <WithFriends />
        <SoloTiles done={progress()} />
        <nav class="learn" aria-label={t("home-learn")}>
          <span class="soft">{t("home-learn")}</span>
          {TUTORIALS.map((name) => (
            <a key={name} class="button" href={to(`/learn/${name}`)}>
              {t("home-lesson", { name: ruleSetName(name) })}
            </a>
          ))}
        </nav>
        <LazyGames />
        <ProgressLink />
      </div>
      {settings && (
        <Dialog title={t("menu-device")} onClose={() => setSettings(false)}>
          <SpeedSelect value={prefs.speed.value} onChange={setter(prefs.speed)} />
          <DeviceSettings />
          <h3>{t("faces-title")}</h3>
          <PickerAtHome />
          {backend.has.keys && <KeyDetails address={location.origin} />}
        </Dialog>
      )}
    </main>
  );
}
