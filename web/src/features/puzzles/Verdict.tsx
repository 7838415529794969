/** Whether the answer was right, and why the best move is best. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Icon, useMedia, useSettled } from "../../base/ui";
import { t } from "../../base/words";
import type { Puzzle, Solution } from "../../protocol";
import { lighting, namedIn, spotsOf } from "../../table/state/spots";
import type { Cast } from "../review/cast";
import { FrameTable } from "../review/FrameTable";
import { Reason } from "../review/Reason";
import { ShowMe } from "../review/ShowMe";
import { Situation } from "../review/Situation";
import { frameOf, labelOf, Prompt } from "./Question";
import { SeenMarks } from "./Seen";

interface Props {
  puzzle: Puzzle;
  cast: Cast;
  solution: Solution;
  /** What the answer has changed: the rating, or when the mistake comes back. */
  upshot: string;
  onNext: () => void;
}

export function Verdict({ puzzle, cast, solution, upshot, onNext }: Props) {
  const { solved, best, lesson } = solution;
  const { seat } = puzzle;
  const wide = useMedia("(min-width: 900px) and (min-height: 500px)");
  const [showing, setShowing] = useState(false);
  // The second half of a double tap on an answer would otherwise skip the verdict.
  const settled = useSettled();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [showing]);
  const [frame, lit] = [frameOf(puzzle), lesson ? namedIn(lesson) : spotsOf(best)];
  const example = showing && lesson && (
    <ShowMe {...{ cast, lesson }} record={solution.record} onDone={() => setShowing(false)} />
  );
  const position = wide && (
    <FrameTable
      {...{ cast, frame }}
      seenBy={seat}
      light={lighting(spotsOf(best))}
      over={(layout) => <SeenMarks {...{ puzzle, cast, layout }} />}
      prompt={<Prompt {...{ puzzle, cast }} note="" />}
    />
  );
  return (
    <>
      {(example || position) && <div class="game">{example || position}</div>}
      {(wide || !example) && (
        <div class="advice stack">
          <div class="stack">
            <header class={`judged ${solved ? "solved" : ""}`}>
              <Icon name={solved ? "check" : "cross"} />
              <h2 ref={heading} tabIndex={-1}>
                {t(solved ? "puzzles-right" : "puzzles-wrong")} <small>{upshot}</small>
              </h2>
            </header>
            {!solved && !lesson && <p>{t("puzzles-best", { move: labelOf(best, puzzle) })}</p>}
            {!wide && <Situation {...{ cast, frame, seat, lit }} />}
            {lesson && <Reason {...{ lesson, seat }} me={seat} />}
          </div>
          <div class="row even">
            {lesson && (
              <Button
                icon={showing ? undefined : "play"}
                label={t(showing ? "review-real-table" : "review-show-me")}
                onClick={() => settled && setShowing(!showing)}
              />
            )}
            <Button
              look="primary"
              label={t("puzzles-next")}
              aria-disabled={!settled}
              onClick={() => settled && onNext()}
            />
          </div>
        </div>
      )}
    </>
  );
}
