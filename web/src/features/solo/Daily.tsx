/** The day's deal: straight to the table, or to the result once it has been played. */
import { useState } from "preact/hooks";
import { address, go, linkTo } from "../../base/router";
import {
  Alert,
  Button,
  CopyField,
  Figures,
  LinkButton,
  Loading,
  Page,
  useLoad,
} from "../../base/ui";
import { figure, locale, t } from "../../base/words";
import { currentStreak, openDaily, unfinishedTable, useToday } from "./days";
import { bestStreak, dayBefore, streak, today } from "./figures";
import { ProgressLink } from "./ProgressLink";
import { type Attempt, progress } from "./progress";

type Result = NonNullable<Attempt["result"]>;

const dateOf = (day: string, dateStyle: "long" | "medium") =>
  new Date(day).toLocaleDateString(locale(), { dateStyle, timeZone: "UTC" });

/** The result as a line to share. It names no card and no total, so it spoils nothing. */
function shareLine(day: string, { won, total, par }: Result, days: number): string {
  const gap = total - par;
  const beside = gap > 0 ? "behind" : gap < 0 ? "ahead" : "level";
  return [
    t("solo-share-head", { date: dateOf(day, "medium") }),
    t("solo-share-result", { won }),
    t(`solo-share-${beside}`, { gap: Math.abs(gap) }),
    ...(days > 1 ? [`🔥 ${days}`] : []),
  ].join(" · ");
}

function OpenDeal({ day }: { day: string }) {
  const loaded = useLoad(async () => {
    const table = unfinishedTable(progress(), day);
    return table ? go(`/t/${table}`, { replace: true }) : openDaily(day, true);
  });
  return <Loading {...loaded} />;
}

function FinishYesterday({ look }: { look?: string }) {
  const table = unfinishedTable(progress(), dayBefore(useToday()));
  if (!table) return null;
  return <LinkButton look={look} path={`/t/${table}`} label={t("solo-finish-yesterdays")} />;
}

function TodayLink({ look }: { look?: string }) {
  return <LinkButton look={look} path={`/daily?day=${useToday()}`} label={t("solo-todays")} />;
}

function ChooseDay() {
  return (
    <Page title={t("challenge-daily")}>
      <p>{t("solo-yesterdays-waits")}</p>
      <FinishYesterday look="primary" />
      <TodayLink />
    </Page>
  );
}

function Outcome({ day, result }: { day: string; result: Result }) {
  const done = progress();
  const days = currentStreak(done, day);

  return (
    <>
      <div class="duel">
        <p class={result.total <= result.par ? "ahead" : undefined}>
          {t("solo-you")} <b>{figure(result.total)}</b>
        </p>
        <p>
          {t("solo-expert")} <b>{figure(result.par)}</b>
        </p>
      </div>
      <p>
        {t("solo-daily-result", { won: result.won })} {day === today() && t("solo-new-at-midnight")}
      </p>
      <Figures
        figures={[
          [t("solo-streak"), figure(days)],
          [t("solo-best-streak"), figure(bestStreak(done))],
        ]}
      />
      <CopyField
        whole
        label={t("solo-share")}
        text={`${shareLine(day, result, streak(done, day))} ${linkTo("/daily")}`}
      />
    </>
  );
}

/** The first attempt is over, or is out of this browser's reach. */
function Played({ day, result }: { day: string; result?: Result }) {
  const current = useToday() === day;
  const [problem, setProblem] = useState<Error>();
  return (
    <Page title={t("challenge-daily")} wide>
      <p class="soft">{dateOf(day, "long")}</p>
      {result ? <Outcome day={day} result={result} /> : <p>{t("solo-begun-elsewhere")}</p>}
      <Alert text={problem?.message} />
      <FinishYesterday />
      <div class="row even">
        {result && <LinkButton path={`/r/${result.id}`} label={t("play-review")} />}
        {current ? (
          <Button
            label={t(result ? "solo-practise" : "solo-for-practice")}
            onClick={() => openDaily(day, false).catch(setProblem)}
          />
        ) : (
          <TodayLink look="primary" />
        )}
      </div>
      <ProgressLink />
    </Page>
  );
}

export function DailyScreen() {
  const done = progress();
  // Midnight mustn't deal to a page that was left open, as that would use up the first attempt.
  const [now] = useState(today);
  // A round that ends after midnight still leads to its own result.
  const asked = address.value.searchParams.get("day") ?? "";
  const day = Object.hasOwn(done.days, asked) ? asked : now;
  const attempt = done.days[day];
  if (attempt && !unfinishedTable(done, day)) return <Played day={day} result={attempt.result} />;
  if (!asked && unfinishedTable(done, dayBefore(now))) return <ChooseDay />;
  return <OpenDeal day={day} />;
}
