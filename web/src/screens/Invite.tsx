import { api } from "../net/api";
import type { TableInfo } from "../protocol";
import { useLoad } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { CopyField } from "../ui/parts";
import { words } from "../words";

const l = words.lobby;

export const useTableInfo = (code: string) =>
  useLoad(() => api<TableInfo>(`tables/${code}`), [code]).value;

const Qr = ({ code }: { code: string }) => (
  <img class="qr" src={`/api/tables/${code}/qr.svg`} alt={l.qr} />
);

/** For the corner of a TV. */
export function JoinCode({ code }: { code: string }) {
  const info = useTableInfo(code);
  return (
    <div class="join-code">
      {info?.reachable && <Qr code={code} />}
      <p>
        <small>{info?.reachable ? l.scan : l.code}</small>
        <b>{code}</b>
      </p>
    </div>
  );
}

export function Invite({ code, tv }: { code: string; tv?: boolean }) {
  const info = useTableInfo(code);
  return (
    <div class="stack invite">
      <div class="row">
        <p>
          <small>{l.code}</small>
          <b class="code">{code}</b>
          {!tv && (
            <a class="row" href={`/t/${code}/tv`} target="_blank" rel="noopener">
              <Icon name="tv" />
              {l.tv}
            </a>
          )}
        </p>
        {info?.reachable && <Qr code={code} />}
      </div>
      {tv ? <p>{info?.link}</p> : <CopyField label={l.link} text={info?.link ?? ""} />}
      {info && !info.reachable && (
        <p class="soft">
          {l.localOnly} <code>{l.lanCommand}</code>
        </p>
      )}
    </div>
  );
}
