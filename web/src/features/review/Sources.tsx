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

const asFile = (json: string) => new Blob([json], { type: "application/json" });

async function storedRound(id: string): Promise<Source> {
  if (!/^[0-9a-f]+$/.test(id)) throw new Error(t("review-bad-link"));
  const { record, keep_days: days } = await api<FinishedRound>(`rounds/${id}`);
  const own = pastRounds().find((round) => round.id === id);
  return { file: asFile(JSON.stringify(record)), link: { id, days }, own };
}

function FromLink({ id = "", packed }: { id?: string; packed?: string }) {
  const { value, ...loading } = useLoad(async () => {
    const source = packed ? { file: asFile(await api(`links/${packed}`)) } : await storedRound(id);
    return { source, last: await replayOf(source.file) };
  });
  return value ? <Rounds {...value} /> : <Loading {...loading} />;
}

/** The review of a stored round (`id`), of a record held in the link (`packed`), or else of a file. */
export function ReviewScreen({ id, packed }: { id?: string; packed?: string }) {
  return id || packed ? <FromLink id={id} packed={packed} /> : <FromFile />;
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
