import { host } from "#host";
import { prefs } from "../../base/storage/store";
import { Select, Switch } from "../../base/ui/controls";
import { t } from "../../base/words";
import { changeOptions, optionsAsked } from "../../features/rules/options";
import { type Options, type Speed, USUAL_HOLD_S } from "../../protocol";
import type { Visit } from "../../table/session";
import { hosting, may, type Now } from "../../table/state/state";

const SWITCHES = ["relaxed", "strict", "memory_aid", "locked"] as const;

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

export function TableSpeed({ visit, now }: { visit: Visit; now: Now }) {
  return (
    <SpeedSelect
      value={optionsAsked(visit, now.table).speed}
      disabled={!hosting(now)}
      onChange={(speed) => {
        prefs.speed.value = speed;
        changeOptions(visit, now.table, { speed });
      }}
    />
  );
}

const seconds = (seconds: number) => t("lobby-seconds", { seconds });

/** Everyone can see them; the host can change them. */
export function TableOptions({ visit, now }: { visit: Visit; now: Now }) {
  const options = optionsAsked(visit, now.table);
  const disabled = !hosting(now);
  const set = (change: Partial<Options>) => changeOptions(visit, now.table, change);
  const on = SWITCHES.filter((key) => options[key]).map((key) => t(`lobby-option-${key}`));
  if (now.table.waiting_room) on.push(t("door-waiting-room"));
  const help = (key: string) =>
    t(
      key === "strict" && now.table.rules.misuse === "refused"
        ? "lobby-help-strict-unpenalised"
        : `lobby-help-${key}`,
    );
  return (
    <details>
      <summary>
        {t("lobby-options")}
        {on.length > 0 && <small>{on.join(" · ")}</small>}
      </summary>
      <div class="stack">
        {/* In play, the host has it at the top of the menu. */}
        {(disabled || now.table.stage === "lobby") && <TableSpeed visit={visit} now={now} />}
        <Select<number | "auto">
          label={t("lobby-hold")}
          value={options.auto_hold ? "auto" : options.hold_s}
          choices={["auto", 1, 1.5, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
          name={(hold) => (hold === "auto" ? t("lobby-hold-auto") : seconds(hold))}
          disabled={disabled || options.relaxed}
          onChange={(hold) =>
            set({ auto_hold: hold === "auto", hold_s: hold === "auto" ? USUAL_HOLD_S : hold })
          }
        />
        <Select<Options["clock_s"]>
          label={t("lobby-clock")}
          value={options.clock_s}
          choices={["auto", "off", 15, 30, 60, 120, 300]}
          name={(clock) => (typeof clock === "number" ? seconds(clock) : t(`lobby-clock-${clock}`))}
          disabled={disabled}
          onChange={(clock_s) => set({ clock_s })}
        />
        {SWITCHES.filter((key) => key !== "locked" || !host.local).map((key) => (
          <Switch
            key={key}
            label={t(`lobby-option-${key}`)}
            help={help(key)}
            value={options[key]}
            disabled={key === "locked" ? !may(now, "guard") : disabled}
            onChange={(value) => set({ [key]: value })}
          />
        ))}
        {!host.local && (
          <Switch
            label={t("door-waiting-room")}
            help={t("door-waiting-room-help")}
            value={now.table.waiting_room}
            disabled={!may(now, "guard")}
            onChange={(on) => visit.send({ type: "set_waiting_room", on })}
          />
        )}
      </div>
    </details>
  );
}
