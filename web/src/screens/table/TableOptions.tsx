import { prefs } from "../../base/storage";
import { Icon, Stepper, Switch } from "../../base/ui";
import { t } from "../../base/words";
import { WaitSwitch } from "../../features/family";
import { changeOptions, optionsAsked } from "../../features/rules/options";
import { type Options, USUAL_HOLD_S } from "../../protocol";
import type { AtTable } from "../../table/session";
import { hosting, may } from "../../table/state/state";
import { SpeedChoice } from "../common/DeviceSettings";

const SWITCHES = ["relaxed", "strict", "memory_aid", "locked"] as const;
const ICONS = { relaxed: "cup", strict: "flame", memory_aid: "eye", locked: "lock" } as const;

export function TableSpeed({ session, now }: AtTable) {
  return (
    <SpeedChoice
      value={optionsAsked(session, now.table).speed}
      disabled={!hosting(now)}
      onChange={(speed) => {
        prefs.speed.value = speed;
        changeOptions(session, now.table, { speed });
      }}
    />
  );
}

const seconds = (seconds: number) => t("lobby-seconds", { seconds });

/** The names of the options that are on. */
export function optionsOn({ session, now }: AtTable): string {
  const options = optionsAsked(session, now.table);
  const on = SWITCHES.filter((key) => options[key]).map((key) => t(`lobby-option-${key}`));
  if (now.table.waiting_room) on.push(t("door-waiting-room"));
  if (now.table.chat_off) on.push(t("talk-no-chat"));
  return on.join(" · ");
}

/** The table's options. Everyone can see them, and the host can change them. */
export function TableOptions({ session, now }: AtTable) {
  const options = optionsAsked(session, now.table);
  const disabled = !hosting(now);
  const set = (change: Partial<Options>) => changeOptions(session, now.table, change);
  const help = (key: string) =>
    t(
      key === "strict" && now.table.rules.misuse === "refused"
        ? "lobby-help-strict-unpenalised"
        : `lobby-help-${key}`,
    );
  return (
    <div class="table-options">
      {/* In play, the host has it at the top of the menu. */}
      {(disabled || now.table.stage === "lobby") && <TableSpeed session={session} now={now} />}
      <div class="timer">
        <Icon name="bolt" />
        <Stepper<number | "auto">
          label={t("lobby-hold")}
          value={options.auto_hold ? "auto" : options.hold_s}
          choices={["auto", 1, 1.5, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
          name={(hold) => (hold === "auto" ? t("lobby-hold-auto") : seconds(hold))}
          disabled={disabled || options.relaxed}
          onChange={(hold) =>
            set({ auto_hold: hold === "auto", hold_s: hold === "auto" ? USUAL_HOLD_S : hold })
          }
        />
      </div>
      <div class="timer">
        <Icon name="clock" />
        <Stepper<Options["clock_s"]>
          label={t("lobby-clock")}
          value={options.clock_s}
          choices={["auto", "off", 15, 30, 60, 120, 300]}
          name={(clock) => (typeof clock === "number" ? seconds(clock) : t(`lobby-clock-${clock}`))}
          disabled={disabled}
          onChange={(clock_s) => set({ clock_s })}
        />
      </div>
      {SWITCHES.map((key) => (
        <Switch
          key={key}
          label={t(`lobby-option-${key}`)}
          icon={ICONS[key]}
          help={help(key)}
          value={options[key]}
          disabled={key === "locked" ? !may(now, "guard") : disabled}
          onChange={(value) => set({ [key]: value })}
        />
      ))}
      <WaitSwitch session={session} now={now} />
      <Switch
        icon="people"
        label={t("door-waiting-room")}
        help={t("door-waiting-room-help")}
        value={now.table.waiting_room}
        disabled={!may(now, "guard")}
        onChange={(on) => session.send({ type: "set_waiting_room", on })}
      />
      <Switch
        icon="chat"
        label={t("talk-no-chat")}
        help={t("talk-no-chat-help")}
        value={now.table.chat_off}
        disabled={disabled}
        onChange={(off) => session.send({ type: "set_chat", on: !off })}
      />
    </div>
  );
}
