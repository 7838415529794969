/** A table's standings: the evening with its recap, all time, and every round. */
import { useState } from "preact/hooks";
import { Alert, Button, download, LoadingPart, useAction, useLoad } from "../../base/ui";
import { t } from "../../base/words";
import { api } from "../../net/api";
import type { AtTable } from "../../table/session";
import { hosting } from "../../table/state/state";
import { EndEvening } from "./EndEvening";
import { Players, RatingChart } from "./Players";
import { Awards, Recap } from "./Recap";
import { type Ask, Rounds } from "./Rounds";
import { eveningLine, withoutMutedNames } from "./wording";
import "./standings.css";

const FIT_A_TV = 7;

type Tab = "evening" | "all-time" | "rounds";

function Spreadsheet({ code, token }: { code: string; token: string }) {
  const { run, problem } = useAction();
  const save = async () => {
    const sheet = await api<Blob>(`tables/${code}/standings.csv`, undefined, token);
    download(new File([sheet], `cabo-${code}.csv`, { type: "text/csv" }));
  };
  return (
    <>
      <Button label={t("standings-csv")} onClick={() => run(save)} />
      <Alert text={problem} />
    </>
  );
}

export function StandingsPanel({ session, now, tv }: AtTable & { tv: boolean }) {
  const { table, you } = now;
  const { token } = session.place;
  const ask: Ask = (route) => api(`tables/${table.code}/${route}`, undefined, token);
  // The verdict mustn't be given away while the hands are still turning.
  const counted = session.effects.showdown.showing.value ? null : table.review;
  const { value, error } = useLoad(
    async () => withoutMutedNames(table.code, await ask("standings")),
    [counted, table.evening_ended],
  );
  const [chosen, choose] = useState<Tab>();
  if (!value) return <LoadingPart error={error} />;
  const { evening } = value;
  if (!evening) return <p>{t("standings-none")}</p>;

  const noRecap = evening.earlier && <p>{t("standings-no-recap")}</p>;
  if (tv)
    return (
      noRecap || (
        <div class="on-tv">
          <Awards evening={evening} />
          <Players players={evening.players.slice(0, FIT_A_TV)} me={you.member} withChange />
        </div>
      )
    );

  const recapping = table.evening_ended && !evening.earlier;
  const tab = chosen ?? (evening.over && !recapping ? "all-time" : "evening");
  const which = evening.earlier ? "last-time" : evening.over ? "recap" : "tonight";
  const tabs: [Tab, string][] = [
    ["evening", t(`standings-${which}`)],
    ["all-time", t("standings-all-time")],
    ["rounds", t("standings-rounds")],
  ];
  const recap = <Recap title={table.title} evening={evening} />;
  return (
    <>
      {table.evening_ended && noRecap}
      <div class="tabs">
        {tabs.map(([each, name]) => (
          <button key={each} type="button" aria-pressed={each === tab} onClick={() => choose(each)}>
            {name}
          </button>
        ))}
      </div>
      {tab === "evening" && (
        <>
          <p class="soft">{eveningLine(evening)}</p>
          {evening.over && recap}
          <Players players={evening.players} me={you.member} withChange />
          {!evening.over && recap}
          {!evening.over && <EndEvening session={session} now={now} />}
        </>
      )}
      {tab === "all-time" && (
        <>
          <p class="soft">
            {t("standings-so-far", { rounds: value.rounds, evenings: evening.number })}
          </p>
          <Players players={value.players} me={you.member} />
          <h3>{t("standings-chart")}</h3>
          <RatingChart players={value.players} chart={value.chart} />
          {hosting(now) && <Spreadsheet code={table.code} token={token} />}
        </>
      )}
      {tab === "rounds" && (
        <div class="past-rounds">
          <Rounds key={value.rounds} code={table.code} ask={ask} />
        </div>
      )}
    </>
  );
}
