/** What Play now deals: the bots, and the rules. */
import { Avatar, seatColour } from "../../base/faces";
import { ANIMALS, PEOPLE } from "../../base/faces/animals";
import { prefs, setter } from "../../base/storage";
import {
  Alert,
  LinkButton,
  Loading,
  Page,
  Segmented,
  Stepper,
  Tile,
  useAction,
  useLoad,
} from "../../base/ui";
import { t } from "../../base/words";
import { NamingSwitch } from "../../features/memory/NamingSwitch";
import type { Settings } from "../../features/rules/editing";
import { setAside } from "../../features/rules/house";
import { Presets } from "../../features/rules/Presets";
import { RuleHelpers } from "../../features/rules/RuleHelpers";
import { asText, settingsOf } from "../../features/rules/settings";
import { getSite } from "../../net/api";
import { openTable, playPath, soloTable } from "../../net/newTable";
import { MAX_PLAYERS } from "../../protocol";
import { useLevels } from "../common/DeviceSettings";
import "./setup.css";

const COUNTS = Array.from({ length: MAX_PLAYERS - 1 }, (_, i) => i + 1);
const BOT_ANIMALS = [...ANIMALS.keys()].filter((animal) => !(animal in PEOPLE));

export function SetUp() {
  const { bots, level, rules } = prefs;
  const levels = useLevels();
  const { value: site, ...loading } = useLoad(getSite);
  const { run, problem } = useAction();
  if (!site) return <Loading {...loading} />;
  const play = (settings: Settings) => {
    setAside(site);
    rules.value = settings;
  };
  // The form belongs to a lobby. This one invites nobody.
  const customise = () =>
    openTable(
      { ...soloTable(), rules: rules.value, bots: Array(bots.value).fill(level.value) },
      { replace: false },
    );
  return (
    <Page wide title={t("rules-set-up")}>
      <div class="line-up" style={{ "--n": bots.value }}>
        {BOT_ANIMALS.slice(0, bots.value).map((animal, i) => (
          <Avatar key={animal} animal={animal} name="" colour={seatColour(i + 1)} />
        ))}
      </div>
      <Stepper
        label={t("rules-bots")}
        value={bots.value}
        choices={COUNTS}
        onChange={setter(bots)}
      />
      <Segmented bare label={t("rules-level")} {...levels} />
      <p class="soft level-note" role="status">
        {t(`rules-level-${level.value}`)}
      </p>
      <NamingSwitch />
      <h2>{t("common-rules")}</h2>
      <Alert text={problem} />
      <div class="tiles rule-ways">
        <Tile icon="pencil" label={t("rules-customise")} onClick={() => run(customise)} />
        <RuleHelpers chosen={rules.value} onChoose={(set) => play(settingsOf(set))} />
      </div>
      <Presets form={site} chosen={rules.value} onPick={play} />
      <div class="deal-now">
        <LinkButton
          look="primary big"
          path={playPath(asText(rules.value))}
          label={t("home-play")}
        />
      </div>
    </Page>
  );
}
