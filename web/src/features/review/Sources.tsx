/** Where a record comes from: a link, or a file. */
import { useState } from "preact/hooks";
import { Alert, FileButton, Loading, Page, useLoad } from "../../base/ui";
import { t } from "../../base/words";
import { api } from "../../net/api";
import type { FinishedRound, Replay } from "../../protocol";
import { pastRounds } from "../history/rounds";
import { bookmark, keepFile, markedFile, markFile } from "./bookmark";
import { Review } from "./Review";
import type { Source } from "./Share";

/** The server reads the file, so that the rules and the format exist once. */
const replayOf = (file: Blob, round?: number) =>
  api<Replay>(round === undefined ? "replay" : `replay?round=${round}`, file);

function Rounds({ source, last }: { source: Source; last: Replay }) {
  const [round, setRound] = useState(bookmark().round ?? last.round);
  const load = async () => (round === last.round ? last : replayOf(source.file, round));
  const { value: replay, ...loading } = useLoad(load, [round]);
  if (!replay) return <Loading {...loading} />;
  return <Review key={replay.round} replay={replay} source={source} onRound={setRound} />;
}

function FromId({ id }: { id: string }) {
  const { value, ...loading } = useLoad(async () => {
    if (!/^[0-9a-f]+$/.test(id)) throw new Error(t("review-bad-link"));
    const { record, keep_days: days } = await api<FinishedRound>(`rounds/${id}`);
    const file = new Blob([JSON.stringify(record)], { type: "application/json" });
    const own = pastRounds().find((round) => round.id === id);
    return { source: { file, link: { id, days }, own }, last: await replayOf(file) };
  });
  return value ? <Rounds {...value} /> : <Loading {...loading} />;
}

/** The static site's links hold the record itself. */
function FromWholeLink({ packed }: { packed: string }) {
  const { value, ...loading } = useLoad(async () => {
    const file = new Blob([await api<string>(`links/${packed}`)], { type: "application/json" });
    return { source: { file }, last: await replayOf(file) };
  });
  return value ? <Rounds {...value} /> : <Loading {...loading} />;
}

/** The review of a stored round (`id`), of a record held in the link (`packed`), or else of a file. */
export function ReviewScreen({ id, packed }: { id?: string; packed?: string }) {
  if (packed) return <FromWholeLink packed={packed} />;
  return id ? <FromId id={id} /> : <FromFile />;
}

function FromFile() {
  const [file, setFile] = useState(markedFile);
  const { value, error } = useLoad(async () => {
    if (!file) return undefined;
    const last = await replayOf(file);
    keepFile(file);
    return { source: { file }, last };
  }, [file]);
  if (value) return <Rounds {...value} />;
  return (
    <Page title={t("common-open-record")}>
      <p>{t("review-open-help")}</p>
      <Alert text={error} />
      <FileButton
        primary
        label={t("review-choose")}
        onFile={(chosen) => {
          markFile(chosen);
          setFile(chosen);
        }}
      />
    </Page>
  );
}
