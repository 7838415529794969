/** Settings that both the home page and the table's menu offer. */

import { prefs } from "../../base/storage/prefs";
import { Select, Switch } from "../../base/ui/controls";
import { t } from "../../base/words";
import type { Speed } from "../../protocol";

export function DeviceSettings() {
  const { sound, banter, theme, keys } = prefs;
  const set =
    <T,>(pref: { value: T }) =>
    (value: T) => {
      pref.value = value;
    };
  return (
    <>
      <Switch label={t("menu-sound")} value={sound.value} onChange={set(sound)} />
      <Switch label={t("menu-banter")} value={banter.value} onChange={set(banter)} />
      <Select
        label={t("menu-theme")}
        value={theme.value}
        choices={["auto", "light", "dark"]}
        name={(choice) => t(`menu-theme-${choice}`)}
        onChange={set(theme)}
      />
      <Switch
        label={t("menu-shortcuts")}
        help={t("menu-shortcuts-help")}
        value={keys.value}
        onChange={set(keys)}
      />
    </>
  );
}

export function SpeedSelect(props: {
  value: Speed;
  disabled?: boolean;
  onChange: (speed: Speed) => void;
}) {
  return (
    <Select<Speed>
      label={t("lobby-speed")}
      choices={["slow", "normal", "quick"]}
      name={(speed) => t(`lobby-speed-${speed}`)}
      {...props}
    />
  );
}
