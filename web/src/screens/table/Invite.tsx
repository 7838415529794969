import { useEffect, useState } from "preact/hooks";
import { backend } from "#backend";
import { to } from "../../base/router";
import { CopyField, Icon } from "../../base/ui";
import { t } from "../../base/words";
import { api } from "../../net/api";
import type { TableInfo } from "../../protocol";

const CHECK_EVERY_MS = 2_000;

export const atPublicLink = ({ link, tunnel }: TableInfo) =>
  tunnel === "open" && new URL(link).origin === location.origin;

/** A table's link, if it can have guests. It polls while a tunnel's link may still change. */
export function useTableInfo(code: string): TableInfo | undefined {
  const [info, setInfo] = useState<TableInfo>();
  const watching = !!info?.tunnel && !atPublicLink(info);
  const check = () => api<TableInfo>(`tables/${code}`).then(setInfo, () => {});
  useEffect(() => void (backend.has.guests && check()), [code]);
  useEffect(() => {
    if (!watching) return;
    const timer = setInterval(check, CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, [code, watching]);
  return info;
}

// The query is there so that a new link gets a new picture.
const Qr = ({ info: { code, link } }: { info: TableInfo }) => (
  <img
    class="qr"
    src={`/api/tables/${code}/qr.svg?${encodeURIComponent(link)}`}
    alt={t("lobby-qr")}
  />
);

/** The table's code and QR code, for the corner of a TV. */
export function JoinCode({ code }: { code: string }) {
  const info = useTableInfo(code);
  return (
    <div class="join-code">
      {info?.reachable && <Qr info={info} />}
      <p>
        <small>{t(info?.reachable ? "lobby-scan" : "lobby-code")}</small>
        <b>{code}</b>
      </p>
    </div>
  );
}

export function Invite({ code, tv }: { code: string; tv?: boolean }) {
  const info = useTableInfo(code);
  const pending = info?.tunnel === "closed";
  // While the public link is awaited, a link that only works here would be sent by mistake.
  const link = pending && !info.reachable ? undefined : (info?.link ?? "");
  return (
    <div class="stack invite">
      <div class="row">
        <p>
          <small>{t("lobby-code")}</small>
          <b class="code">{code}</b>
          {!tv && (
            <a class="row" href={to(`/t/${code}/tv`)} target="_blank" rel="noopener">
              <Icon name="tv" />
              {t("lobby-tv")}
            </a>
          )}
        </p>
        {info?.reachable && <Qr info={info} />}
      </div>
      {link !== undefined &&
        (tv ? <p>{link}</p> : <CopyField label={t("lobby-link")} text={link} />)}
      {pending && <p class="soft">{t("share-not-open")}</p>}
      {info && !info.reachable && !info.tunnel && <p class="soft">{t("share-local-only")}</p>}
    </div>
  );
}
