import { useEffect, useMemo } from "preact/hooks";
import { backend } from "#backend";
import { linkTo, to } from "../../base/router";
import { Alert, CopyField, Dialog, useLoad } from "../../base/ui";
import { t } from "../../base/words";
import { api } from "../../net/api";
import type { SeatPortrait, TableInfo } from "../../protocol";
import type { PastRound } from "../history/rounds";

export interface Source {
  file: Blob;
  link?: { id: string; days: number };
  /** Present if this browser played the round. */
  own?: PastRound;
  portraits?: SeatPortrait[];
}

function KeptLink({ link, own }: Source & { link: object }) {
  // The host may be on localhost, where friends can't follow: the table knows a better address.
  const { value: table } = useLoad(async () => own && api<TableInfo>(`tables/${own.table}`));
  return (
    <>
      <CopyField label={t("review-link")} text={linkTo(`/r/${link.id}`, table?.link)} />
      <p class="soft">{t("review-kept", { days: link.days })}</p>
    </>
  );
}

/** A link that holds the whole record, for a back end whose rounds have no lasting link. */
function WholeLink({ record }: { record: object }) {
  const { value, error } = useLoad(() => api<string>("links", record));
  if (!value) return <Alert text={error} />;
  return (
    <>
      <CopyField label={t("review-link")} text={linkTo(`/review/${value}`)} />
      <p class="soft">{t("local-link")}</p>
    </>
  );
}

export function Share(props: { source: Source; record: object; onClose: () => void }) {
  const { file, link } = props.source;
  const download = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(download), [download]);
  return (
    <Dialog title={t("review-share")} onClose={props.onClose}>
      {!backend.has.roundLinks && <WholeLink record={props.record} />}
      {backend.has.roundLinks && link && <KeptLink {...props.source} link={link} />}
      <a class="button" href={download} download={`cabo-${link?.id.slice(0, 6) ?? "game"}.json`}>
        {t("review-download")}
      </a>
      <a class="button" href={to("/review")} onClick={props.onClose}>
        {t("common-open-record")}
      </a>
    </Dialog>
  );
}
