import { backend } from "#backend";
import { Alert, Button, LoadingPart, useLoad, useTitle } from "../../base/ui";
import { onDemand, t, YOU } from "../../base/words";
import { KeyDetails } from "../../features/keylink";
import { draftOf } from "../../features/rules/draft";
import { isChanged, titleOf } from "../../features/rules/settings";
import { TableNameForm } from "../../features/standings";
import { hosting, may, myself } from "../../table/state/state";
import { Chat } from "../../table/view/Talk";
import { PickerAtTable } from "../common/OwnPicker";
import { Invite, useTableInfo } from "./Invite";
import { type LobbyProps, problemAt } from "./lobbyProps";
import { Members, seatedMembers } from "./Members";

const showRules = () => document.getElementById("rules")?.scrollIntoView();

function StartBar({ session, now, tv }: LobbyProps) {
  const { table } = now;
  const draft = draftOf(session);
  const refusal = hosting(now) ? draft.refusal.value : undefined;
  const players = seatedMembers(now).length;
  const starter = table.members.find(({ id }) => id === table.host);
  const waiting = hosting(now)
    ? players < 2 && t(backend.has.guests ? "lobby-need-two" : "local-need-two")
    : starter && t("lobby-waiting", { host: starter.name });
  const ended = table.ended_by === myself(now)?.name ? YOU : table.ended_by;
  // A change that is still on its way may be the very thing that lets the game start.
  const blocked =
    (players < 2 || !!table.cannot_deal) && session.connection.unanswered.value.size === 0;
  return (
    <div class="start">
      {ended && (
        <p role="status" class="ended">
          {t("lobby-ended", { who: ended })}
        </p>
      )}
      <Alert text={session.problems.latest ?? refusal?.text ?? problemAt(session, now)} />
      <p role="status">
        {session.connection.online.value
          ? (session.headlines.latest ?? waiting)
          : t("play-offline")}
      </p>
      {!tv && (
        <p class="row set-up">
          <b>{t("lobby-set-up", { rules: titleOf(table), players })}</b>
          <button type="button" class="quiet" onClick={showRules}>
            {t(hosting(now) ? "lobby-change-rules" : "lobby-see-rules")}
          </button>
        </p>
      )}
      {hosting(now) && (
        <Button
          label={t("lobby-start")}
          look="primary big"
          disabled={blocked}
          onClick={() => draft.start()}
        />
      )}
    </div>
  );
}

/** A browser may forget its key between two evenings. */
function SaveKey({ code }: { code: string }) {
  const info = useTableInfo(code);
  return info ? <KeyDetails address={info.link} title={t("keep-save-key")} /> : null;
}

export function Lobby(props: LobbyProps & { open: (panel: "standings") => void }) {
  const { session, now, tv } = props;
  const title = now.table.title ?? t("lobby-title", { code: session.code });
  useTitle(title);
  const { value, error } = useLoad(() => onDemand(import("./RuleChoice"), "rules"));
  const rules = (
    <section class="box stack" id="rules">
      <h2>{t("common-rules")}</h2>
      {value ? <value.RuleChoice {...props} /> : <LoadingPart error={error} />}
    </section>
  );
  const players = (
    <section class="box stack">
      <h2>{t("lobby-players", { players: seatedMembers(now).length })}</h2>
      <Members session={session} now={now} />
      {!tv && (
        <details>
          <summary>{t("faces-title")}</summary>
          <PickerAtTable session={session} now={now} />
        </details>
      )}
    </section>
  );
  const standings = (
    <Button label={t("keep-standings")} onClick={() => props.open("standings")} icon="scores" />
  );
  const kept = (
    <section class="box stack">
      <div class="field table-name">
        <h2>
          <bdi>{now.table.title ?? t("keep-this-table")}</bdi>
        </h2>
        {standings}
      </div>
      {now.table.title ? (
        <details>
          <summary>{t("keep-is-kept")}</summary>
          <TableNameForm session={session} now={now} />
        </details>
      ) : (
        may(now, "keep") && <TableNameForm session={session} now={now} />
      )}
      {now.table.title && backend.has.keys && <SaveKey code={session.code} />}
    </section>
  );
  return (
    <main class="lobby">
      <h1 class="spoken">{title}</h1>
      <div class="stack">
        {now.table.title && !tv && kept}
        {value && !tv && !hosting(now) && isChanged(now.table) && (
          <div class="box">
            <value.Changes set={now.table} />
          </div>
        )}
        {backend.has.guests && (
          <section class="box" aria-label={t("lobby-invite")}>
            <Invite code={session.code} tv={tv} />
          </section>
        )}
        {tv ? rules : players}
        {!tv && !backend.has.namedTables && standings}
        <backend.NeedsServer />
      </div>
      {tv ? players : rules}
      {!tv && backend.has.chat && (
        <div class="stack">
          {!now.table.title && backend.has.namedTables && kept}
          <div class="box">
            <Chat session={session} />
          </div>
        </div>
      )}
      <StartBar {...props} />
    </main>
  );
}
