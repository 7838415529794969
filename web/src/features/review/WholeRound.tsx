/** The level under the lessons: the round's replay, with every player's mistakes, luck and chances. */
import { useState } from "preact/hooks";
import { Button, Dialog, Stepper, useTimeout } from "../../base/ui";
import { t } from "../../base/words";
import { lighting, spotsOf } from "../../table/state/spots";
import { useAnalysis } from "./analysis";
import { Caption } from "./Caption";
import { annotationAt, Coach, Note } from "./Coach";
import { whoIn } from "./cast";
import { FrameTable } from "./FrameTable";
import type { LevelProps } from "./Lessons";
import { PlaybackButtons, Scrubber } from "./Playback";
import { usePlayhead, useReplayKeys } from "./playhead";

const ALL_CARDS = -1;
/** Safari throws if the history is rewritten as often as a dragged slider moves. */
const MARK_AFTER_MS = 300;

export function WholeRound({ cast, replay, wide, at, move, tryFrom }: LevelProps) {
  const { players, me } = cast;
  const head = usePlayhead(replay.frames, at.action);
  const analysis = useAnalysis(replay, null);
  const [viewpoint, setViewpoint] = useState(at.viewpoint ?? ALL_CARDS);
  const [asked, setAsked] = useState(false);
  const seenBy = viewpoint === ALL_CARDS ? null : viewpoint;
  const focus = seenBy ?? at.seat;
  const annotation = annotationAt(analysis.judgements, head.index, seenBy);
  const flagged = analysis.judgements.filter(
    ({ seat, verdict }) => verdict !== "good" && seat === (seenBy ?? seat),
  );
  const better = annotation?.verdict === "good" ? null : (annotation?.best ?? null);
  // Another's mistake is theirs to try again, which their viewpoint offers.
  const again = annotation?.seat === focus && annotation.verdict !== "good";
  useReplayKeys(head, () => setViewpoint(((viewpoint + 2) % (players.length + 1)) - 1));
  const mark = () => move({ action: head.index, viewpoint: seenBy });
  useTimeout(mark, MARK_AFTER_MS, [head.index, viewpoint]);

  const pick = (seat: number, action: number) => {
    setViewpoint(seat);
    head.seek(action);
    setAsked(false);
  };
  const coach = <Coach {...{ cast, analysis, head, focus }} onPick={pick} />;
  const name = players[focus] ?? "";
  const tryWords = focus === me ? t("review-try") : t("review-try-as", { name });
  const againWords = focus === me ? t("review-try-again") : t("review-try-again-as", { name });
  const controls = (
    <fieldset class="controls" aria-label={t("review-transport")}>
      <Stepper
        arrows
        bare
        label={t("review-viewpoint")}
        value={viewpoint}
        choices={[ALL_CARDS, ...players.keys()]}
        name={(seat) =>
          seat === ALL_CARDS
            ? t("review-all-cards")
            : t("review-as-known", { who: whoIn(cast)(seat) })
        }
        onChange={setViewpoint}
      />
      <div>
        <Button
          look={again && "primary"}
          label={again ? againWords : tryWords}
          disabled={head.frame.board.phase === "over"}
          onClick={() => {
            mark();
            tryFrom(head.index, focus, better?.do === "snap");
          }}
        />
      </div>
      <PlaybackButtons head={head} />
    </fieldset>
  );
  const shown = { cast, frame: head.frame, outcome: replay.outcome };
  const caption = (
    <div role="status">
      <Caption
        {...shown}
        opening={head.index === 0 && t("review-dealt")}
        closing={head.index === head.last && t("review-unfinished")}
      />
    </div>
  );
  const waiting = !analysis.review && !wide;
  return (
    <>
      <div class="game">
        <h1 class="spoken">{t("review-whole-round")}</h1>
        <FrameTable
          {...{ ...shown, seenBy, controls }}
          viewpoint={focus}
          cue={head.cue}
          light={lighting(spotsOf(better))}
          prompt={caption}
        />
        <div class="row strip">
          <Scrubber head={head} flagged={flagged} />
          {!wide && <Button label={t("review-coach")} icon="bulb" onClick={() => setAsked(true)} />}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so keys must reach it */}
        <p class="remark" aria-live={head.playing ? "off" : "polite"} tabIndex={0}>
          {annotation && <Note annotation={annotation} me={me} />}
          {waiting && (analysis.error ?? (!annotation && t("review-thinking")))}
          {waiting && <progress value={analysis.done} max={analysis.total} aria-hidden="true" />}
        </p>
      </div>
      {wide && (
        <aside class="box coach" aria-label={t("review-coach")}>
          {coach}
          <p class="soft">{t("review-keys")}</p>
        </aside>
      )}
      {asked && !wide && (
        <Dialog title={t("review-coach")} onClose={() => setAsked(false)}>
          {coach}
        </Dialog>
      )}
    </>
  );
}
