/** The day's deal: straight to the table, or to the result once it has been played. */
import { useState } from "preact/hooks";
import { openTable } from "../net/api";
import { address, go, linkTo, to } from "../router";
import { soloTable } from "../screens/Start";
import { placeAt } from "../storage";
import { Figures } from "../ui/Figures";
import { useLoad } from "../ui/hooks";
import { Loading, Page } from "../ui/Page";
import { Alert, CopyField } from "../ui/parts";
import { locale, t } from "../words";
import { bestStreak, streak, today } from "./figures";
import { type Attempt, beginAttempt, progress } from "./progress";

type Result = NonNullable<Attempt["result"]>;

const dateOf = (day: string, dateStyle: "long" | "medium") =>
  new Date(day).toLocaleDateString(locale(), { dateStyle, timeZone: "UTC" });

/** It gives no card and no total, so it spoils nothing for those who have yet to play. */
export function shareLine(day: string, { won, total, par }: Result, days: number): string {
  const gap = total - par;
  const beside = gap > 0 ? "behind" : gap < 0 ? "ahead" : "level";
  return [
    t("solo-share-head", { date: dateOf(day, "medium") }),
    t("solo-share-result", { won }),
    t(`solo-share-${beside}`, { gap: Math.abs(gap) }),
    ...(days > 1 ? [`🔥 ${days}`] : []),
  ].join(" · ");
}

function Seat({ day }: { day: string }) {
  const loaded = useLoad(async () => {
    const begun = progress().days[day];
    if (begun && placeAt(begun.table)) return go(`/t/${begun.table}`, { replace: true });
    const noted = (table: string) => beginAttempt(day, table);
    await openTable({ ...soloTable(), daily: day }, { noted });
  });
  return <Loading {...loaded} />;
}

function Played({ day, result }: { day: string; result: Result }) {
  const done = progress();
  const days = streak(done, day);
  const [problem, setProblem] = useState<string>();
  const practise = () =>
    openTable({ ...soloTable(), daily: day }, { replace: false }).catch((error: Error) =>
      setProblem(error.message),
    );
  const number = (value: number) => t("common-value", { value });
  return (
    <Page title={t("challenge-daily")} wide>
      <p class="soft">{dateOf(day, "long")}</p>
      <div class="duel">
        <p class={result.total <= result.par ? "ahead" : undefined}>
          {t("solo-you")} <b>{number(result.total)}</b>
        </p>
        <p>
          {t("solo-expert")} <b>{number(result.par)}</b>
        </p>
      </div>
      <p>{t("solo-daily-result", { won: result.won })}</p>
      <Figures
        figures={[
          [t("solo-streak"), number(days)],
          [t("solo-best-streak"), number(bestStreak(done))],
        ]}
      />
      <CopyField
        whole
        label={t("solo-share")}
        text={`${shareLine(day, result, days)} ${linkTo("/daily")}`}
      />
      <Alert text={problem} />
      <div class="row even">
        <a class="button" href={to(`/r/${result.id}`)}>
          {t("play-review")}
        </a>
        {day === today() ? (
          <button type="button" class="button" onClick={practise}>
            {t("solo-practise")}
          </button>
        ) : (
          <a class="button primary" href={to("/daily")}>
            {t("solo-todays")}
          </a>
        )}
      </div>
      <a class="open-record" href={to("/progress")}>
        {t("challenge-progress")}
      </a>
    </Page>
  );
}

export function DailyScreen() {
  // A round that ends after midnight still leads to its own result.
  const asked = address.value.searchParams.get("day") ?? "";
  const { days } = progress();
  const day = days[asked]?.result ? asked : today();
  const result = days[day]?.result;
  return result ? <Played day={day} result={result} /> : <Seat day={day} />;
}
