/** What to do when a shared table's address changes: for the host, and for those left behind. */
import { useEffect, useState } from "preact/hooks";
import { Button, CopyField, useTimeout } from "../../base/ui";
import { t } from "../../base/words";
import { atPublicLink, useTableInfo } from "./Invite";

const STRANDED_AFTER_MS = 10_000;

function Notice({ text, link, onClose }: { text: string; link?: string; onClose: () => void }) {
  return (
    <section class="seat-request box stack" aria-label={t("share-news")}>
      <p>{text}</p>
      {link && <CopyField label={t("lobby-link")} text={link} />}
      <Button label={t("common-close")} onClick={onClose} />
    </section>
  );
}

function Stranded({ code }: { code: string }) {
  const [shown, setShown] = useState(false);
  useTimeout(() => setShown(true), STRANDED_AFTER_MS);
  if (!shown) return null;
  return <Notice text={t("share-stranded", { code })} onClose={() => setShown(false)} />;
}

interface Props {
  code: string;
  online: boolean;
  /** Somebody is asking for a seat, so the new link has got round. */
  asked: boolean;
}

export function AddressNews({ code, online, asked }: Props) {
  const info = useTableInfo(code);
  const link = info?.tunnel === "open" ? info.link : undefined;
  const [known, setKnown] = useState<string>();
  useEffect(() => {
    if (link && (asked || !known)) setKnown(link);
  }, [link, asked]);
  return (
    <div aria-live="polite">
      {info && atPublicLink(info) && !online && <Stranded code={code} />}
      {link && known && link !== known && (
        <Notice text={t("share-moved")} link={link} onClose={() => setKnown(link)} />
      )}
    </div>
  );
}
