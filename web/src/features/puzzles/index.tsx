/** The puzzles' screen: one puzzle after another, near the player's rating. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { go } from "../../base/router";
import { ownAppearance } from "../../base/storage";
import {
  Alert,
  Bar,
  Button,
  Dialog,
  IconButton,
  LinkButton,
  Loading,
  Tile,
  useAction,
  useLoad,
  useTitle,
} from "../../base/ui";
import { figure, t } from "../../base/words";
import { api, getSite } from "../../net/api";
import type { ListedPuzzle, Puzzle, PuzzleList, Rung, Solution } from "../../protocol";
import { pastRounds } from "../history/rounds";
import { ratingOf, ratingsAround, today } from "../progress/figures";
import { noteRetry } from "../progress/mistakes";
import { addProgress, progress } from "../progress/progress";
import type { Cast } from "../review/cast";
import { Rulebook } from "../rules";
import { titleOf } from "../rules/settings";
import type { Choice } from "./picking";
import { Question } from "./Question";
import { SoFar } from "./Seen";
import {
  FILTERS,
  type Filter,
  isMistake,
  luckOf,
  nextPuzzle,
  remaining,
  type Served,
} from "./serving";
import { Verdict } from "./Verdict";
import "../review/review.css";
import "../review/lessons.css";
import "./puzzles.css";

const DAY_MS = 24 * 60 * 60 * 1000;

interface Props {
  listed: ListedPuzzle[];
  ladder: Rung[];
  filter: Filter;
}

const queryFor = (served: Served) => ({ puzzle: isMistake(served) ? served : served.id });

/** The player keeps their own face, whichever seat the puzzle gives them. */
function castOf({ rules, players, seat: me }: Puzzle): Cast {
  const own = ownAppearance().animal ?? "frog";
  const portraits = players.map((name, seat) => ({
    animal: seat === me ? own : name.toLowerCase(),
    colour: null,
    bot: seat !== me,
  }));
  return { rules, players, me, portraits };
}

/** Keeps a first answer in the progress, and says what it has changed. */
function keep(served: Served, solved: boolean, ladder: Rung[]): () => string {
  const { id } = served;
  if (isMistake(served)) {
    noteRetry(id, solved);
    const due = progress().mistakes.find((each) => each.id === id)?.due;
    const days = due && (Date.parse(due) - Date.parse(today())) / DAY_MS;
    return () => (days ? t("puzzles-comes-back", { days }) : t("puzzles-learnt"));
  }
  const { rating, theme } = served;
  addProgress({ puzzles: [{ id, rating, theme, time: Date.now(), solved }] });
  const [before, after] = ratingsAround(progress(), ladder, id) ?? [0, 0];
  const change = `${solved ? "+" : "−"}${Math.abs(after - before)}`;
  return () => t("puzzles-rated", { change, rating });
}

function Themes({ listed, filter, onClose }: Props & { onClose: () => void }) {
  const done = progress();
  const choose = (each: Filter) => {
    onClose();
    if (each !== filter) go(`/puzzles?theme=${each}`, { replace: true });
  };
  return (
    <Dialog title={t("puzzles-themes")} onClose={onClose}>
      <div class="tiles themes">
        {FILTERS.map((each) => {
          const { mistakes, fresh } = remaining(listed, done, each, today());
          return (
            <Tile
              key={each}
              label={t("puzzles-theme", { theme: each })}
              note={t("puzzles-left", { n: mistakes.length + fresh.length })}
              pressed={each === filter}
              onClick={() => choose(each)}
            />
          );
        })}
      </div>
    </Dialog>
  );
}

function OnePuzzle(props: Props & { served?: Served; onNext: () => void }) {
  const { served, filter, ladder, onNext } = props;
  const [tries, setTries] = useState(0);
  const { value: puzzle, error } = useLoad(
    async () => served && api<Puzzle>("puzzles/question", queryFor(served)),
    [tries],
  );
  const [judged, setJudged] = useState<{ solution: Solution; upshot: () => string }>();
  const [panel, setPanel] = useState<"themes" | "moves" | "rules">();
  const { run, busy, problem } = useAction();
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => main.current?.focus(), []);
  const cast = puzzle && castOf(puzzle);
  const close = () => setPanel(undefined);
  const answer = (move: Choice) =>
    run(async () => {
      if (!served) return;
      const solution = await api<Solution>("puzzles/answer", { ...queryFor(served), move });
      setJudged({ solution, upshot: keep(served, solution.solved, ladder) });
    });
  /** A mistake that can't be set is put off, or it would stand in the way of all the others. */
  const skip = () => {
    if (served && isMistake(served)) noteRetry(served.id);
    onNext();
  };
  const own = !!served && isMistake(served);
  const yours = (
    <span class="own-rating">
      {t("puzzles-your-rating")} <b>{figure(ratingOf(progress(), ladder))}</b>
    </span>
  );
  return (
    <div class="screen playing reviewing puzzling">
      <Bar back={{ path: "/train", label: t("challenge-training") }} note={yours}>
        <IconButton icon="sliders" label={t("puzzles-themes")} onClick={() => setPanel("themes")} />
      </Bar>
      <main class="room" ref={main} tabIndex={-1} aria-label={t("puzzles-title")}>
        <h1 class="spoken">{t("puzzles-title")}</h1>
        {puzzle && cast && judged && (
          <Verdict {...{ puzzle, cast, onNext }} {...judged} upshot={judged.upshot()} />
        )}
        {puzzle && cast && !judged && (
          <div class="game">
            <Question {...{ puzzle, cast, own, busy, problem }} onAnswer={answer} />
          </div>
        )}
        {!served && (
          <div class="lone stack no-lesson">
            <h2>{t(filter === "mistakes" ? "puzzles-none-due" : "puzzles-none-left")}</h2>
            {filter === "mistakes" && <p>{t("puzzles-none-due-help")}</p>}
            {filter !== "all" && (
              <LinkButton
                look="primary"
                path="/puzzles"
                label={t("puzzles-theme", { theme: "all" })}
              />
            )}
          </div>
        )}
        {served && !puzzle && !error && (
          <p class="lone soft no-lesson" role="status">
            {t("common-loading")}
          </p>
        )}
        {error && (
          <div class="lone stack">
            <Alert text={error} />
            <Button look="primary" label={t("common-retry")} onClick={() => setTries(tries + 1)} />
            <Button label={t("puzzles-next")} onClick={skip} />
          </div>
        )}
      </main>
      {puzzle && !judged && (
        <footer class="row puzzle-facts">
          <Button
            look="quiet"
            icon="eye"
            label={t("puzzles-eye")}
            aria-description={t("puzzles-so-far")}
            onClick={() => setPanel("moves")}
          />
          <Button
            look="quiet"
            icon="book"
            label={titleOf(puzzle)}
            aria-description={t("play-rules")}
            onClick={() => setPanel("rules")}
          />
        </footer>
      )}
      {panel === "themes" && <Themes {...props} onClose={close} />}
      {panel === "moves" && puzzle && cast && (
        <Dialog title={t("puzzles-so-far")} onClose={close}>
          <SoFar {...{ puzzle, cast }} />
        </Dialog>
      )}
      {panel === "rules" && puzzle && (
        <Dialog title={titleOf(puzzle)} onClose={close}>
          <Rulebook set={puzzle} />
        </Dialog>
      )}
    </div>
  );
}

function Sitting(props: Props) {
  const { listed, ladder, filter } = props;
  const [asked, setAsked] = useState(0);
  // One that failed to load has no answer in the progress, and mustn't come straight back.
  const [shown] = useState(() => new Set<string>());
  const served = useMemo(() => {
    const done = progress();
    const known = ["classic", ...pastRounds().map(({ preset }) => preset)];
    const player = { rating: ratingOf(done, ladder), known };
    const left = remaining(
      listed.filter(({ id }) => !shown.has(id)),
      done,
      filter,
      today(),
    );
    // Nothing is random, so a reload brings back the puzzle that was on screen.
    return nextPuzzle(left, player, asked, luckOf(done.puzzles.length));
  }, [asked]);
  const next = () => {
    if (served) shown.add(served.id);
    setAsked(asked + 1);
  };
  return <OnePuzzle key={asked} {...props} served={served} onNext={next} />;
}

export function PuzzlesScreen({ query }: { query: URLSearchParams }) {
  const { value, ...loading } = useLoad(() => Promise.all([api<PuzzleList>("puzzles"), getSite()]));
  useTitle(t("puzzles-title"));
  if (!value) return <Loading {...loading} />;
  const [{ puzzles }, { ladder }] = value;
  const filter = FILTERS.find((each) => each === query.get("theme")) ?? "all";
  return <Sitting key={filter} listed={puzzles} {...{ ladder, filter }} />;
}
