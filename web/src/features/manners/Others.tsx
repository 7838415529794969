/** The other people at a table, each of whom can be muted and reported. */
import { useState } from "preact/hooks";
import { backend } from "#backend";
import { Avatar, colourOf } from "../../base/faces";
import { findMuted, unmute } from "../../base/storage";
import { Alert, Button, Segmented, useAction } from "../../base/ui";
import { t } from "../../base/words";
import { api } from "../../net/api";
import type { NewReport } from "../../protocol";
import type { Session } from "../../table/session";
import type { Other } from "../../table/state/muting";
import "./manners.css";

type Reason = NewReport["reason"];
const REASONS: Reason[] = ["name", "chat", "stalling", "cheating"];

interface Props {
  session: Session;
  member: Other;
}

function ReportForm({ session, member, onSent }: Props & { onSent: () => void }) {
  const [reason, setReason] = useState<Reason>("name");
  const { run, busy, problem } = useAction();
  const report: NewReport = { token: session.place.token, member: member.id, reason };
  const send = () => run(() => api(`tables/${session.code}/report`, report).then(onSent));
  return (
    <div class="stack report">
      <Segmented
        label={t("manners-why")}
        value={reason}
        choices={REASONS}
        name={(each) => t(`manners-reason-${each}`)}
        onChange={setReason}
      />
      <small>{t("manners-report-help")}</small>
      <Alert text={problem} />
      <Button look="primary" label={t("manners-send")} aria-disabled={busy} onClick={send} />
    </div>
  );
}

function Row({ session, member }: Props) {
  const [report, setReport] = useState<"open" | "sent">();
  const { id, name } = member;
  const muted = findMuted(session.code, id);
  return (
    <li class="stack">
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset can't be a flex box on iOS 15 */}
      <div class="row" role="group" aria-label={name}>
        <Avatar {...member} colour={colourOf({ colour: member.colour ?? null }, id)} />
        <bdi translate={false}>{name}</bdi>
        <span class="row">
          <Button
            label={t(muted ? "manners-unmute" : "manners-mute")}
            onClick={() => (muted ? unmute(muted) : session.mute(id))}
          />
          {backend.has.remoteTables && (
            <Button
              label={t("manners-report")}
              aria-expanded={report === "open"}
              onClick={() => setReport(report === "open" ? undefined : "open")}
            />
          )}
        </span>
      </div>
      {report === "open" && (
        <ReportForm session={session} member={member} onSent={() => setReport("sent")} />
      )}
      {report === "sent" && (
        <p class="focused" tabIndex={-1} ref={focus}>
          {t("manners-reported")}
        </p>
      )}
    </li>
  );
}

/** The pressed button has gone, so a screen reader needs somewhere to be. */
const focus = (element: HTMLElement | null) => element?.focus();

export function Others({ session }: { session: Session }) {
  return (
    <div class="stack">
      <small>{t("manners-mute-help")}</small>
      <ul class="stack others">
        {session.others.value.map((member) => (
          <Row key={member.id} session={session} member={member} />
        ))}
      </ul>
    </div>
  );
}
