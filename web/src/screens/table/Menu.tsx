/** A table's menu. */
import { to } from "../../base/router";
import { Alert, Button, ConfirmButton, LanguagePicker, LinkButton, Switch } from "../../base/ui";
import { t } from "../../base/words";
import { Helps } from "../../features/family";
import { ForgetMeDetails, MuteOrReport } from "../../features/manners";
import { isChallenge } from "../../features/solo/challenge";
import { TableNameForm } from "../../features/standings";
import { EndEvening } from "../../features/standings/EndEvening";
import type { AtTable, Session } from "../../table/session";
import { hosting, may, myself, seated } from "../../table/state/state";
import { DeviceSettings } from "../common/DeviceSettings";
import { NameForm } from "../common/NameForm";
import { PickerAtTable } from "../common/OwnPicker";
import { Invite, TableKey } from "./Invite";
import { Members } from "./Members";
import { optionsOn, TableOptions, TableSpeed } from "./TableOptions";

interface Props extends AtTable {
  open: (panel: "standings") => void;
  onClose: () => void;
}

export function Menu(props: Props) {
  const { session, now, onClose } = props;
  const { table, pace } = now;
  const playing = table.stage !== "lobby";
  const shared = playing && !table.mode.scripted;
  const { joinable, strangers } = table.mode;
  const forfeits = strangers && table.stage !== "results" && seated(now);
  const andClose = (command: Parameters<Session["send"]>[0]) => () => {
    session.send(command);
    onClose();
  };
  return (
    <>
      <Alert text={session.problems.latest} />
      {shared && hosting(now) && (
        <div class="row even">
          <Button
            icon={table.paused ? "play" : "pause"}
            label={table.paused ? t("menu-resume") : t("menu-pause")}
            onClick={andClose({ type: "pause", on: !table.paused })}
          />
          {joinable && may(now, "end_game") && (
            <ConfirmButton
              label={t("menu-to-lobby")}
              question={t("menu-really-to-lobby")}
              onClick={andClose({ type: "to_lobby", prompt: pace.prompt })}
            />
          )}
        </div>
      )}
      {joinable && (
        <div class="row even">
          <Button
            icon="scores"
            label={t("keep-standings")}
            onClick={() => props.open("standings")}
          />
          <EndEvening session={session} now={now} />
        </div>
      )}
      <MuteOrReport session={session} />
      {shared && hosting(now) && <TableSpeed session={session} now={now} />}
      {table.options.memory_aid && (
        <Switch
          label={t("menu-aid")}
          help={t("menu-aid-help")}
          value={!!myself(now)?.aid}
          onChange={(on) => session.send({ type: "use_aid", on })}
        />
      )}
      <div class="field">
        <h3>{t("menu-device")}</h3>
        <LanguagePicker />
      </div>
      <DeviceSettings />
      {playing && joinable && (
        <>
          <h3>{t("menu-people")}</h3>
          <Members session={session} now={now} />
          <Helps session={session} now={now} />
          <details>
            <summary>{t("menu-invite")}</summary>
            <Invite code={session.code} />
          </details>
          <details>
            <summary>
              <span>
                {t("lobby-options")} <small>{optionsOn(props)}</small>
              </span>
            </summary>
            <TableOptions session={session} now={now} />
          </details>
          {may(now, "keep") && (
            <details>
              <summary>{t("keep-this-table")}</summary>
              <TableNameForm session={session} now={now} />
            </details>
          )}
        </>
      )}
      <details>
        <summary>{t("faces-title")}</summary>
        <PickerAtTable session={session} now={now} />
      </details>
      {!strangers && (
        <>
          <details>
            <summary>{t("menu-rename")}</summary>
            <NameForm
              action={t("menu-save-name")}
              name={myself(now)?.name}
              onName={async (name) => andClose({ type: "rename", name })()}
            />
          </details>
          <TableKey code={session.code} />
        </>
      )}
      <ForgetMeDetails />
      {!strangers && table.members.some((m) => m.role === "person" && m.id !== now.you.member) && (
        <a class="button quiet" href={to(`/t/${session.code}#ask`)}>
          {t("menu-other-seat")}
        </a>
      )}
      {isChallenge(table) ? (
        <LinkButton path="/" label={t("challenge-later")} />
      ) : (
        <ConfirmButton
          label={t("menu-leave")}
          question={t(forfeits ? "strangers-really-leave" : "menu-really-leave")}
          onClick={() => session.leave()}
        />
      )}
      <LinkButton look="quiet" path="/privacy" label={t("menu-privacy")} />
    </>
  );
}
