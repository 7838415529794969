/** Settings that both the home page and the table's menu offer. */
import { prefs, setter } from "../../base/storage";
import { type Field, Select, Switch, useLoad } from "../../base/ui";
import { t } from "../../base/words";
import { getSite } from "../../net/api";
import type { Level, Speed } from "../../protocol";

export function DeviceSettings() {
  const { sound, banter, theme, keys } = prefs;

  return (
    <>
      <Switch label={t("menu-sound")} value={sound.value} onChange={setter(sound)} />
      <Switch label={t("menu-banter")} value={banter.value} onChange={setter(banter)} />
      <Select
        label={t("menu-theme")}
        value={theme.value}
        choices={["auto", "light", "dark"]}
        name={(choice) => t(`menu-theme-${choice}`)}
        onChange={setter(theme)}
      />
      <Switch
        label={t("menu-shortcuts")}
        help={t("menu-shortcuts-help")}
        value={keys.value}
        onChange={setter(keys)}
      />
    </>
  );
}

/** The level of the bots that this device adds. */
export function LevelSelect(props: { label: string; bare?: boolean }) {
  const levels = useLoad(getSite).value?.levels ?? [];
  const name = (level: Level) => t(`common-level-${level}`);
  return (
    <Select
      {...props}
      value={prefs.level.value}
      choices={levels}
      name={name}
      onChange={setter(prefs.level)}
    />
  );
}

export function SpeedSelect(props: Omit<Field<Speed>, "label">) {
  return (
    <Select<Speed>
      label={t("lobby-speed")}
      choices={["slow", "normal", "quick"]}
      name={(speed) => t(`lobby-speed-${speed}`)}
      {...props}
    />
  );
}
