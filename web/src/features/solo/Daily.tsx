/** The day's deal: straight to the table, or to the result once it has been played. */
import { useState } from "preact/hooks";
import { colourOf } from "../../base/faces";
import { SharePicture } from "../../base/picture";
import { address, go, linkTo } from "../../base/router";
import { ownAppearance } from "../../base/storage";
import { Alert, Button, Figures, Icon, LinkButton, Loading, Page, useLoad } from "../../base/ui";
import { figure, t } from "../../base/words";
import { getSite } from "../../net/api";
import { LegendContext } from "../../table/felt/notes";
import { Winners } from "../../table/view/Winners";
import { bestStreak, dayBefore, hoursToMidnight, today, weekUntil } from "../progress/figures";
import { progress, type Result } from "../progress/progress";
import { lastDaily } from "./challenge";
import { dailyNews, dateOf, tally, weekdayOf } from "./dailyNews";
import { drawDaily } from "./dailyPicture";
import { currentStreak, openDaily, unfinishedTable, useToday } from "./days";
import { type Marking, MarksPanel, useEarlierMarks, useMarks } from "./Marks";
import { ProgressLink } from "./ProgressLink";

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
      <FinishYesterday look="primary big" />
      <TodayLink />
    </Page>
  );
}

/** How the player looked in that round, and their last cards if this browser saw them. */
function finishOf({ id }: Result) {
  const kept = lastDaily.read();
  if (kept?.id === id) return kept;
  const { animal, colour = null } = ownAppearance();
  return {
    player: { name: "", animal: animal ?? "fox", colour: colourOf({ colour }, 0) },
    hand: [],
  };
}

function Week({ day }: { day: string }) {
  return (
    <ol class="week" aria-label={t("solo-week")}>
      {weekUntil(progress(), day).map(({ day, result }) => (
        <li key={day}>
          {result ? <DayScore result={result} /> : <i />}
          {weekdayOf(day)}
        </li>
      ))}
    </ol>
  );
}

/** A day's marks in brief. A day without any shows whether it was won. */
function DayScore({ result: { marks, won, total } }: { result: Result }) {
  if (!marks?.length)
    return (
      <i class="played">
        <Icon name={won ? "crown" : "cards"} label={t("solo-daily-result", { won, total })} />
      </i>
    );
  const { sound, turns } = tally(marks);
  return (
    <i class="played" role="img" aria-label={t("solo-marks", { sound, turns })}>
      {sound}/{turns}
      <span>
        {marks.map((mark, turn) => (
          <b key={turn} data-mark={mark} />
        ))}
      </span>
    </i>
  );
}

function Outcome({ day, result, marking }: { day: string; result: Result; marking: Marking }) {
  const done = progress();
  const { player, hand } = finishOf(result);
  const { won, total } = result;
  const rules = useLoad(getSite).value?.presets.classic;
  const hours = useToday() === day ? hoursToMidnight() : 0;
  return (
    <div class="daily">
      <div class="feat">
        <LegendContext.Provider value={rules}>
          <Winners winners={[player]} hand={hand} crowned={won} />
        </LegendContext.Provider>
        <h2>{t("solo-daily-result", { won, total })}</h2>
      </div>
      <div class="stack">
        <div class="marked">
          <MarksPanel {...marking} />
          <Week day={day} />
        </div>
        <Figures
          figures={[
            [t("solo-streak"), figure(currentStreak(done, day))],
            [t("solo-best-streak"), figure(bestStreak(done))],
            [t("solo-next-deal"), hours ? t("solo-hours", { hours }) : "–"],
          ]}
        />
      </div>
    </div>
  );
}

function ShareDaily({ day, result, look }: { day: string; result: Result; look: string }) {
  const news = dailyNews(progress(), day, result);
  return (
    <SharePicture
      name={`cabo-${day}`}
      draw={() => drawDaily(finishOf(result).player, news)}
      inputs={[result.id, news.score]}
      text={[...news.text, linkTo("/daily")].join("\n")}
      look={look}
    />
  );
}

/** The first attempt is over, or is out of this browser's reach. */
function Played({ day }: { day: string }) {
  const result = progress().days[day]?.result;
  const marking = useMarks(result?.id);
  useEarlierMarks(day);
  const flawed = result?.marks?.some((mark) => mark !== "good");
  const current = useToday() === day;
  const [problem, setProblem] = useState<Error>();
  return (
    <Page title={t("challenge-daily")} wide>
      <p class="soft dated">{dateOf(day)}</p>
      {result ? <Outcome {...{ day, result, marking }} /> : <p>{t("solo-begun-elsewhere")}</p>}
      <div class="stack foot">
        <Alert text={problem?.message} />
        {!current && <TodayLink look="primary big" />}
        {result && !marking.pending && (
          <ShareDaily day={day} result={result} look={current ? "primary big" : ""} />
        )}
        <FinishYesterday />
        <div class="row even">
          {result && (
            <LinkButton
              path={`/r/${result.id}`}
              label={t(flawed ? "solo-costliest" : "play-review")}
            />
          )}
          {current && (
            <Button
              label={t(result ? "solo-practise" : "solo-for-practice")}
              onClick={() => openDaily(day, false).catch(setProblem)}
            />
          )}
        </div>
        <ProgressLink always />
      </div>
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
  if (attempt && !unfinishedTable(done, day)) return <Played day={day} />;
  if (!asked && unfinishedTable(done, dayBefore(now))) return <ChooseDay />;
  return <OpenDeal day={day} />;
}
