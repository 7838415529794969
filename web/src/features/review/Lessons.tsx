/** What a review opens on: one player's chief lesson, and at most two more. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { backend } from "#backend";
import { Avatar } from "../../base/faces";
import { Button, Segmented, Stepper, useSettled } from "../../base/ui";
import { t } from "../../base/words";
import type { Annotation, Replay, Review } from "../../protocol";
import { lighting, namedIn } from "../../table/state/spots";
import { useAnalysis } from "./analysis";
import type { ReviewPosition } from "./bookmark";
import { Caption } from "./Caption";
import { Waiting } from "./Coach";
import { type Cast, peopleIn, portraitOf, whoIn } from "./cast";
import { earlyLesson, lessonsOf } from "./chosen";
import { FrameTable } from "./FrameTable";
import { Reason } from "./Reason";
import { ShowMe } from "./ShowMe";
import { Situation } from "./Situation";
import "./lessons.css";

/** More names than this don't fit across a phone. */
const MOST_IN_A_ROW = 4;
/** Where the coach runs in the browser, how long it has before the best lesson so far is shown. */
const PATIENCE_MS = 1100;

export interface LevelProps {
  cast: Cast;
  replay: Replay;
  /** Whether there is room for the table and the coach side by side. */
  wide: boolean;
  at: ReviewPosition;
  move: (to: Partial<ReviewPosition>) => void;
  tryFrom: (action: number, seat: number, snap: boolean) => void;
}

/** For a reader who has no seat, or shares a device with other players. */
export function WhoseLessons({ cast, at, move }: LevelProps) {
  const people = peopleIn(cast);
  if (cast.me !== null || people.length < 2) return null;
  const field = {
    bare: true,
    label: t("review-whose"),
    value: at.seat,
    choices: people,
    name: (seat: number) => cast.players[seat] ?? "",
    onChange: (seat: number) => move({ seat, lesson: 0 }),
  };
  return (
    <div class="whose-lessons">
      {people.length > MOST_IN_A_ROW ? <Stepper arrows {...field} /> : <Segmented {...field} />}
    </div>
  );
}

function NoLesson({ cast, at, review }: LevelProps & { review: Review }) {
  const { seat } = at;
  const n = review.judgements.filter(({ by, best }) => !by && best?.do !== "choose").length;
  return (
    <>
      <Avatar {...portraitOf(cast, seat)} />
      <h1>{t(n ? "review-flawless" : "review-no-decisions")}</h1>
      {n > 0 && <p>{t("review-flawless-note", { n, who: whoIn(cast)(seat) })}</p>}
    </>
  );
}

function OneLesson(props: LevelProps & { mistake: Annotation; children: ComponentChildren }) {
  const { cast, replay, wide, at, move, mistake } = props;
  const { lesson, seat, action, best } = mistake;
  const frame = replay.frames[action];
  if (!lesson || !frame) return null;
  const lit = namedIn(lesson);
  const showing = at.level === "example";
  const name = cast.players[seat] ?? "";
  const example = showing && (
    <ShowMe
      key={at.lesson}
      {...{ cast, lesson }}
      record={replay.record}
      onDone={() => move({ level: "lessons" })}
    />
  );
  const position = wide && (
    <FrameTable
      {...{ cast, frame }}
      seenBy={seat}
      light={lighting(lit)}
      prompt={<Caption {...{ cast, frame }} outcome={null} />}
    />
  );
  return (
    <>
      {(example || position) && <div class="game">{example || position}</div>}
      {(wide || !showing) && (
        <div class="advice stack">
          <div class="stack" aria-live="polite">
            <h1>{t(lesson.title)}</h1>
            {!wide && <Situation {...{ cast, frame, seat, lit }} />}
            <Reason {...{ lesson, seat }} me={cast.me} made />
          </div>
          <div class="row even">
            <Button
              icon={showing ? undefined : "play"}
              label={t(showing ? "review-real-table" : "review-show-me")}
              onClick={() => move({ level: showing ? "lessons" : "example" })}
            />
            <Button
              look={!showing && "primary"}
              label={seat === cast.me ? t("review-try-again") : t("review-try-again-as", { name })}
              onClick={() => props.tryFrom(action, seat, best?.do === "snap")}
            />
          </div>
          {props.children}
        </div>
      )}
    </>
  );
}

/** Give each seat its own key. `onJudged` is told the seat's verdicts, once they are all in. */
export function Lessons(props: LevelProps & { onJudged: (judgements: Annotation[]) => void }) {
  const { replay, at, move } = props;
  const analysis = useAnalysis(replay, at.seat);
  const { review } = analysis;
  useLayoutEffect(() => void (review && props.onJudged(review.judgements)), [!!review]);
  const early = useRef<Annotation | undefined>(undefined);
  if (useSettled(undefined, PATIENCE_MS) && !review && !backend.has.remoteTables)
    early.current ??= earlyLesson(analysis.judgements, analysis.total);
  const mistakes = lessonsOf(review, at.seat, early.current);
  const mistake = mistakes[at.lesson] ?? mistakes[0];
  const wholeRound = (look: string) => (
    <Button
      look={look}
      label={t("review-whole-round")}
      onClick={() => move({ level: "round", action: mistake?.action ?? 0, viewpoint: null })}
    />
  );
  if (!mistake)
    return (
      <div class="lone stack no-lesson" aria-live="polite">
        {review ? <NoLesson {...props} review={review} /> : <Waiting analysis={analysis} />}
        {wholeRound(review ? "primary" : "quiet")}
      </div>
    );
  return (
    <OneLesson {...props} mistake={mistake}>
      <div class="row onward">
        {wholeRound("quiet")}
        {!review && <Waiting analysis={analysis} />}
        {mistakes.length > 1 && (
          <Stepper
            arrows
            bare
            label={t("review-lesson")}
            value={at.lesson}
            choices={[...mistakes.keys()]}
            name={(n) => t("review-lesson-of", { n: n + 1, all: mistakes.length })}
            onChange={(lesson) => move({ lesson, level: "lessons" })}
          />
        )}
      </div>
    </OneLesson>
  );
}
