import { useState } from "preact/hooks";
import { backend } from "#backend";
import { to } from "../../base/router";
import { askToPersist } from "../../base/storage";
import {
  Alert,
  Button,
  download,
  Figures,
  FileButton,
  Icon,
  LinkButton,
  Loading,
  Page,
  useLoad,
} from "../../base/ui";
import { FullWidthChart, type Series } from "../../base/ui/LineChart";
import { figure, type Message, msg, t } from "../../base/words";
import { getSite } from "../../net/api";
import { playFromPosition } from "../../net/newTable";
import type { Reason, Rung } from "../../protocol";
import { LEVELS, memoryLevel } from "../memory/levels";
import { bestStreak, FIRST_RATING, habits, highestRung, ratings } from "../progress/figures";
import { type Drill, type Progress, progress } from "../progress/progress";
import { lastDrill } from "./challenge";
import { dateOf } from "./dailyNews";
import { currentStreak, useToday } from "./days";
import { improvements } from "./improvement";
import { MarkRow } from "./Marks";
import { noteExport, useRisk } from "./ProgressLink";
import { exported, importProgress } from "./transfer";

const HABITS_SHOWN = 3;
const DAYS_SHOWN = 7;
const CHART_POINTS = 100;

function RatingChart({ history }: { history: number[] }) {
  const every = Math.ceil(history.length / CHART_POINTS);
  const points: Series["points"] = [...history.entries()].filter(
    ([round]) => round % every === 0 || round === history.length - 1,
  );
  const lines = [{ name: t("solo-you"), colour: "var(--lit)", points }];
  const reach = [FIRST_RATING - 20, FIRST_RATING + 20];
  return <FullWidthChart label={t("solo-chart")} lines={lines} reach={reach} numbered />;
}

function Habit({ reason, times, drill }: { reason: Reason; times: number; drill?: Drill }) {
  const [problem, setProblem] = useState<Error>();
  const [name, tip] = [msg(`solo-reason-${reason}`), msg(`solo-tip-${reason}`)];
  const onCreated = (table: string) => lastDrill.write({ table, name, tip });
  return (
    <li>
      <span class="who">
        <b>{t(name)}</b>
        <small>{t("solo-times", { times })}</small>
      </span>
      {drill && (
        <Button
          label={t("solo-drill")}
          aria-description={t(name)}
          onClick={() => playFromPosition(drill, onCreated).catch(setProblem)}
        />
      )}
      <p>{t(tip)}</p>
      <Alert text={problem?.message} />
    </li>
  );
}

function Habits({ done }: { done: Progress }) {
  const found = habits(done).slice(0, HABITS_SHOWN);
  const rounds = done.reviews.length;
  return (
    <>
      <h2>{t("solo-habits")}</h2>
      <p class="soft">{found.length ? t("solo-habits-from", { rounds }) : t("solo-no-habits")}</p>
      {found.length > 0 && (
        <ol class="habits">
          {found.map(([reason, times]) => (
            <Habit key={reason} reason={reason} times={times} drill={done.drills[reason]} />
          ))}
        </ol>
      )}
    </>
  );
}

function Improved({ done, ladder }: { done: Progress; ladder: Rung[] }) {
  const found = improvements(done, ladder);
  return (
    <>
      <h2>{t("solo-improved")}</h2>
      {found.length ? (
        <ul class="improved">
          {found.map((each) => (
            <li key={t(each)}>
              <Icon name="check" />
              {t(each)}
            </li>
          ))}
        </ul>
      ) : (
        <p class="soft">{t("solo-not-improved")}</p>
      )}
    </>
  );
}

function Days({ done }: { done: Progress }) {
  const latest = Object.entries(done.days)
    .flatMap(([day, { result }]) => (result ? [{ day, ...result }] : []))
    .sort((a, b) => b.day.localeCompare(a.day))
    .slice(0, DAYS_SHOWN);
  if (!latest.length) return null;
  return (
    <>
      <h2>{t("solo-days")}</h2>
      <ol class="days">
        {latest.map(({ day, marks, won, total }) => (
          <li key={day}>
            <a href={to(`/daily?day=${day}`)}>{dateOf(day, { dateStyle: "medium" })}</a>
            {marks?.length ? <MarkRow marks={marks} /> : t("solo-daily-result", { won, total })}
          </li>
        ))}
      </ol>
    </>
  );
}

function save(): void {
  download(exported());
  noteExport();
}

export function ProgressScreen() {
  const { value: site, ...loading } = useLoad(getSite);
  const [brought, setBrought] = useState<{ problem?: Message }>();
  const day = useToday();
  const risk = useRisk();
  if (!site) return <Loading {...loading} />;
  const done = progress();
  const history = ratings(done, site.ladder);
  const outOf = (some: number, all: number) => (all ? t("solo-out-of", { some, all }) : "–");
  const total = (count: "right" | "cards") => done.recalls.reduce((n, each) => n + each[count], 0);
  const solved = done.puzzles.filter(({ solved }) => solved).length;

  return (
    <Page title={t("challenge-progress")} wide>
      <section class="box rated">
        <p class="elo">
          <small>{t("solo-rating")}</small>
          <b>{figure(history.at(-1))}</b>
        </p>
        {history.length > 1 ? <RatingChart history={history} /> : <p>{t("solo-unrated")}</p>}
      </section>
      <Improved done={done} ladder={site.ladder} />
      <Figures
        figures={[
          [t("solo-rungs"), outOf(highestRung(done), site.ladder.length)],
          [t("solo-streak"), figure(currentStreak(done, day))],
          [t("solo-best-streak"), figure(bestStreak(done))],
          [t("solo-solved"), outOf(solved, done.puzzles.length)],
          [t("solo-memory"), outOf(memoryLevel(done), done.memory.length && LEVELS.length)],
          [t("solo-named"), outOf(total("right"), total("cards"))],
        ]}
      />
      <div class="row even">
        <LinkButton path="/daily" label={t("challenge-daily")} />
        <LinkButton path="/ladder" label={t("challenge-ladder")} />
      </div>
      <LinkButton look="primary" path="/train" label={t("challenge-training")} />
      <Habits done={done} />
      <Days done={done} />
      <h2>{t("solo-transfer")}</h2>
      <p class="soft">{t("solo-transfer-help")}</p>
      {risk && <p>{t(`solo-storage-${risk}`)}</p>}
      {!backend.has.roundLinks && <p class="soft">{t("local-rounds-stay")}</p>}
      <Alert text={brought?.problem && t(brought.problem)} />
      <p role="status" class="imported">
        {brought && !brought.problem && t("solo-imported")}
      </p>
      <div class="row even">
        <Button label={t("solo-export")} onClick={save} />
        <FileButton
          label={t("solo-import")}
          onFile={(file) =>
            importProgress(file, site.ladder.length).then((problem) => {
              setBrought({ problem });
              if (!problem) askToPersist();
            })
          }
        />
      </div>
    </Page>
  );
}
