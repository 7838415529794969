/** Where a record comes from: a link, or a file. */
import { useState } from "preact/hooks";
import { Alert, FileButton, Loading, Page, useLoad } from "../../base/ui";
import { t } from "../../base/words";
import { api } from "../../net/api";
import type { Replay } from "../../protocol";
import { shownReplay } from "../../table/state/muting";
import { pastRounds } from "../history/rounds";
import { bookmark, keepFile, markedFile, markFile } from "./bookmark";
import { Review } from "./Review";
import type { Source } from "./Share";
import { storedRound } from "./verdicts";

export { reviewAhead } from "./verdicts";

/** The server reads the file, so that the rules and the format exist once. */
const replayOf = (file: Blob, round?: number) =>
  api<Replay>(round === undefined ? "replay" : `replay?round=${round}`, file);

function Rounds({ source, last }: { source: Source; last: Replay }) {
  const [round, setRound] = useState(bookmark().position?.round ?? last.round);
  const load = async () =>
    shownReplay(
      source.own?.table,
      round === last.round ? last : await replayOf(source.file, round),
    );
  const { value: replay, ...loading } = useLoad(load, [round]);
  if (!replay) return <Loading {...loading} />;
  return <Review key={replay.round} replay={replay} source={source} onRound={setRound} />;
}

const asFile = (json: string) => new Blob([json], { type: "application/json" });

async function openStored(id: string): Promise<{ source: Source; last: Replay }> {
  if (!/^[0-9a-f]+$/.test(id)) throw new Error(t("review-bad-link"));
  const { record, keep_days: days, portraits, replay } = await storedRound(id);
  const own = pastRounds().find((round) => round.id === id);
  const file = asFile(JSON.stringify(record));
  return { source: { file, link: { id, days }, own, portraits }, last: replay };
}

async function openPacked(packed: string) {
  const file = asFile(await api(`links/${packed}`));
  return { source: { file }, last: await replayOf(file) };
}

function FromLink({ id = "", packed }: { id?: string; packed?: string }) {
  const { value, ...loading } = useLoad(() => (packed ? openPacked(packed) : openStored(id)));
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
