import { useEffect, useMemo } from "preact/hooks";
import { api } from "../net/api";
import type { TableInfo } from "../protocol";
import { useLoad } from "../ui/hooks";
import { CopyField, Dialog } from "../ui/parts";
import type { PastRound } from "./history";
import { words } from "./words";

export interface Source {
  file: Blob;
  link?: { id: string; days: number };
  /** Present if this browser played the round. */
  own?: PastRound;
}

export function Share({ source, onClose }: { source: Source; onClose: () => void }) {
  const { file, link, own } = source;
  const download = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(download), [download]);
  // The host may be on localhost, where friends can't follow: the table knows a better address.
  const { value: table } = useLoad(async () => own && api<TableInfo>(`tables/${own.table}`));
  return (
    <Dialog title={words.share} onClose={onClose}>
      {link && (
        <>
          <CopyField
            label={words.link}
            text={new URL(`/r/${link.id}`, table?.link ?? location.href).href}
          />
          <p class="soft">{words.kept(link.days)}</p>
        </>
      )}
      <a class="button" href={download} download={`cabo-${link?.id.slice(0, 6) ?? "game"}.json`}>
        {words.download}
      </a>
      <a class="button" href="/review" target={link ? undefined : "_self"}>
        {words.open}
      </a>
    </Dialog>
  );
}
