/** Plays one imagined continuation of each of a lesson's two moves. */
import { useState } from "preact/hooks";
import { Alert, Button, Segmented, useLoad, useTimeout } from "../../base/ui";
import { t } from "../../base/words";
import { api } from "../../net/api";
import type { Continuation, Continuations, Lesson } from "../../protocol";
import { lighting, spotsOf } from "../../table/state/spots";
import { Caption } from "./Caption";
import { type Cast, worded } from "./cast";
import { FrameTable } from "./FrameTable";
import { PlaybackButtons, Scrubber } from "./Playback";
import { FRAME_MS, usePlayhead, useReplayKeys } from "./playhead";
import "./review.css";
import "./lessons.css";

const SIDES = ["played", "best"] as const;
type Side = (typeof SIDES)[number];

const READ_FIRST_MS = 2000;
/** The lesson is in the first moves and the last. Those between pass in about this time. */
const MIDDLE_MS = 8000;
const SLOW_FRAMES = 5;

interface Props {
  cast: Cast;
  /** Of the lesson's round alone. */
  record: object;
  lesson: Lesson;
  onDone: () => void;
}

function pace(index: number, last: number): number {
  if (index < SLOW_FRAMES || index >= last - SLOW_FRAMES) return FRAME_MS;
  return Math.min(FRAME_MS, MIDDLE_MS / (last - 2 * SLOW_FRAMES));
}

function Playing(props: Props & { side: Side; line: Continuation; onNext: () => void }) {
  const { cast, lesson, side, line } = props;
  const { seat } = lesson.example;
  const { label, move } = lesson[side];
  const head = usePlayhead(line.frames, 0, pace);
  useTimeout(head.toggle, !head.moved && READ_FIRST_MS);
  useReplayKeys(head);
  const before = head.index === 0;
  // What led to the first frame really happened, and isn't part of the example.
  const frame = before ? { ...head.frame, events: [] } : head.frame;
  const opening = before && worded(label, seat, cast.me);
  const { outcome } = line;
  return (
    <>
      <FrameTable
        {...{ cast, frame, outcome }}
        seenBy={null}
        viewpoint={seat}
        cue={head.cue}
        light={lighting(before ? spotsOf(move) : [])}
        prompt={
          <div role="status" aria-live={head.playing ? "off" : "polite"}>
            <Caption {...{ cast, frame, outcome, opening }} />
          </div>
        }
        controls={
          <fieldset class="controls" aria-label={t("review-transport")}>
            <div>
              <Button
                label={t("review-to-end")}
                aria-disabled={head.index === head.last}
                onClick={() => head.seek(head.last)}
              />
            </div>
            <div>
              <Button
                look={head.index === head.last && "primary"}
                label={t(side === "played" ? "review-now-better" : "review-seen")}
                onClick={props.onNext}
              />
            </div>
            <PlaybackButtons head={head} />
          </fieldset>
        }
      />
      <div class="row strip">
        <Scrubber head={head} />
      </div>
    </>
  );
}

/** It fills a `.game` within a `.reviewing` screen. */
export function ShowMe(props: Props) {
  const { record, lesson, onDone } = props;
  const [side, setSide] = useState<Side>("played");
  const [tries, setTries] = useState(0);
  const query = { record, example: lesson.example };
  const { value, error } = useLoad(() => api<Continuations>("example", query), [tries]);
  const next = () => (side === "played" ? setSide("best") : onDone());
  return (
    <div class="imagined">
      <p>
        <b>{t("review-imagined")}</b> {t("review-imagined-note")}
      </p>
      <Segmented
        bare
        label={t("review-which-move")}
        value={side}
        choices={SIDES}
        name={(each) => t(each === "best" ? "review-better-move" : "review-worse-move")}
        onChange={setSide}
      />
      {value && <Playing key={side} {...props} side={side} line={value[side]} onNext={next} />}
      {!value && (
        <div class="lone stack">
          <Alert text={error} />
          {error && <Button label={t("common-retry")} onClick={() => setTries(tries + 1)} />}
          {!error && <p role="status">{t("common-loading")}</p>}
        </div>
      )}
    </div>
  );
}
