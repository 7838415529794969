/** The front door. It asks who you are playing with, and keeps all else one level down. */
import { useState } from "preact/hooks";
import { backend } from "#backend";
import { to } from "../../base/router";
import { placeAt, prefs, setter } from "../../base/storage";
import { Button, Dialog, Door, Icon, IconButton, LanguagePicker, useTitle } from "../../base/ui";
import { msg, t } from "../../base/words";
import { pastRounds } from "../../features/history/rounds";
import { KeyDetails } from "../../features/keylink";
import { YourData } from "../../features/manners";
import { progress } from "../../features/progress/progress";
import { asText, nameOfRules, ruleSetName } from "../../features/rules/settings";
import { ProgressLink } from "../../features/solo/ProgressLink";
import { SoloTiles } from "../../features/solo/Tiles";
import { keptTables } from "../../features/standings/tables";
import { playPath } from "../../net/newTable";
import { Card } from "../../table/felt/Card";
import { DeviceSettings, SpeedChoice } from "../common/DeviceSettings";
import { Fan } from "../common/Fan";
import { FaceButton } from "../common/OwnPicker";

function PlayNow() {
  const rules = prefs.rules.value;
  const teaches = !prefs.taught.value && !pastRounds().length && rules === "classic";
  return (
    <Door
      primary
      icon="play"
      label={t("home-play")}
      note={t(teaches ? "home-play-teaches" : "home-play-note")}
      path={teaches ? "/learn/classic" : playPath(asText(rules))}
    />
  );
}

function YourTables() {
  const kept = keptTables();
  const last = prefs.lastTable.value;
  const unlisted = placeAt(last) && !kept.some(({ code }) => code === last);
  if (!kept.length && !unlisted) return null;
  return (
    <section class="your-tables" aria-label={t("keep-your-tables")}>
      {kept.map(({ code, title }) => (
        <a key={code} href={to(`/t/${code}`)} translate={false}>
          <bdi>{title}</bdi> <small>{code}</small>
        </a>
      ))}
      {unlisted && (
        <a href={to(`/t/${last}`)}>
          {backend.has.remoteTables
            ? t("home-back-to-table", { code: last })
            : t("local-last-game")}
        </a>
      )}
    </section>
  );
}

function Lessons() {
  const lesson = (name: string, card: string) => (
    <Door
      primary={name === "classic"}
      art={<Card card={card} />}
      label={t(`home-lesson-${name}`)}
      note={t(`home-lesson-note-${name}`, { name: ruleSetName(name) })}
      path={`/learn/${name}`}
    />
  );
  return (
    <>
      {lesson("classic", "AS")}
      {lesson("piggyback", "4H")}
    </>
  );
}

export function Home() {
  const [sheet, setSheet] = useState<"lessons" | "device">();
  const close = () => setSheet(undefined);
  const setUp = {
    rules: nameOfRules(prefs.rules.value),
    bots: prefs.bots.value,
    level: msg(`common-level-${prefs.level.value}`),
  };
  useTitle();
  return (
    <main class="home">
      <div class="corners">
        <FaceButton />
        <a
          class="icon-button"
          href={to("/games")}
          title={t("home-games")}
          aria-label={t("home-games")}
        >
          <Icon name="cards" />
        </a>
        <Button look="quiet" label={t("home-learn")} onClick={() => setSheet("lessons")} />
        <LanguagePicker />
        <IconButton icon="menu" label={t("menu-device")} onClick={() => setSheet("device")} />
      </div>
      <header class="hero">
        <Fan />
        <h1>{t("common-title")}</h1>
        <p>{t("home-tagline")}</p>
      </header>
      <nav class="stack doors" aria-label={t("home-who")}>
        <PlayNow />
        <Door
          icon="people"
          label={t("home-friends")}
          note={t(backend.has.remoteTables ? "home-friends-code" : "home-friends-link")}
          path="/new"
        />
        {"public" in document.documentElement.dataset && (
          <Door
            icon="globe"
            label={t("strangers-title")}
            note={t("strangers-door-note")}
            path="/quick"
          />
        )}
        <Door icon="table" label={t("home-gather")} note={t("home-gather-note")} path="/gather" />
      </nav>
      <div class="stack more">
        <backend.Preparing stays />
        <div class="tiles">
          <SoloTiles done={progress()} />
        </div>
        <YourTables />
        <ProgressLink />
        <a class="set-up-link" href={to("/setup")}>
          {t("home-set-up", setUp)} · <u>{t("lobby-change-rules")}</u>
        </a>
      </div>
      {sheet === "lessons" && (
        <Dialog title={t("home-learn")} onClose={close}>
          <Lessons />
        </Dialog>
      )}
      {sheet === "device" && (
        <Dialog title={t("menu-device")} onClose={close}>
          <DeviceSettings />
          <SpeedChoice value={prefs.speed.value} onChange={setter(prefs.speed)} />
          {backend.has.remoteTables && <KeyDetails address={location.origin} />}
          <YourData />
        </Dialog>
      )}
    </main>
  );
}
