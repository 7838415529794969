/** The review screen. It opens on the lessons, and has an example and the whole round under them. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { go, openerScreen } from "../../base/router";
import { placeAt } from "../../base/storage";
import {
  Alert,
  Bar,
  Dialog,
  IconButton,
  LanguagePicker,
  Stepper,
  useAction,
  useMedia,
  useTitle,
} from "../../base/ui";
import { t } from "../../base/words";
import { playFromPosition } from "../../net/newTable";
import type { Annotation, Replay } from "../../protocol";
import { noteMistakes } from "../progress/mistakes";
import { bookmark, markPosition, type ReviewPosition } from "./bookmark";
import { type Cast, peopleIn } from "./cast";
import { Lessons, WhoseLessons } from "./Lessons";
import { Share, type Source } from "./Share";
import { WholeRound } from "./WholeRound";
import "./review.css";

const tableBehind = () => !!openerScreen()?.pathname.startsWith("/t/");

function Back({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button type="button" class="to-table" onClick={onClick}>
      {label}
    </button>
  );
}

/** Where the reader left this round, or else its first lesson. In a match, the seat stays. */
function startOf({ round }: Replay, seat: number): ReviewPosition {
  const left = bookmark().position;
  if (left?.round === round) return left;
  return {
    round,
    level: "lessons",
    seat: left?.seat ?? seat,
    lesson: 0,
    action: 0,
    viewpoint: null,
  };
}

interface Props {
  replay: Replay;
  source: Source;
  onRound: (round: number) => void;
}

export function Review({ replay, source, onRound }: Props) {
  const { players, rules, record } = replay;
  const { own, portraits } = source;
  const me = own?.seat ?? null;
  const cast: Cast = { rules, players, me, portraits };
  const [at, setAt] = useState(() => startOf(replay, me ?? peopleIn(cast)[0] ?? 0));
  const [sharing, setSharing] = useState(false);
  const { run, problem, setProblem } = useAction();
  const wide = useMedia("(min-width: 1000px) and (min-height: 560px)");
  useTitle(t("review-title"));
  useLayoutEffect(() => markPosition(at), [at]);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => main.current?.focus(), [at.level]);

  const move = (to: Partial<ReviewPosition>) => setAt((before) => ({ ...before, ...to }));
  // The server's names, since a file's may be blank.
  const tryFrom = (action: number, seat: number, snap: boolean) =>
    run(() => playFromPosition({ record: { ...record, players }, action, seat, snap }));
  const judged = (judgements: Annotation[]) => {
    // A link leads to the match up to its round, so only the last is known to be the reader's.
    const theirs = own?.seat === at.seat && !own.resumed && replay.round === replay.rounds - 1;
    if (theirs) noteMistakes(own, replay, judgements);
  };
  const level = { cast, replay, wide, at, move, tryFrom };
  const below = at.level === "round" || (at.level === "example" && !wide);
  const from = own?.table ?? bookmark().table;
  const code = from && placeAt(from) && from;
  const table = (!!code || tableBehind()) && (wide || !below);
  // If the table is open in the tab behind, this tab closes instead of reconnecting.
  const toTable = () => (tableBehind() ? close() : go(code ? `/t/${code}` : "/"));
  return (
    <div class="screen playing reviewing">
      <Bar note={replay.rounds === 1 && (wide || table || below) && t("review-title")}>
        {replay.rounds > 1 && (
          <Stepper
            arrows
            bare
            label={t("review-round")}
            value={replay.round}
            choices={[...Array(replay.rounds).keys()]}
            name={(round) => t("review-round-number", { n: round + 1 })}
            onChange={onRound}
          />
        )}
        {below && <Back label={t("review-to-lesson")} onClick={() => move({ level: "lessons" })} />}
        {table && <Back label={t("review-back")} onClick={toTable} />}
        {(wide || !(table || below)) && <LanguagePicker />}
        <IconButton icon="share" label={t("review-share")} onClick={() => setSharing(true)} />
      </Bar>
      <main class="focused" ref={main} tabIndex={-1} aria-label={t("review-title")}>
        {at.level === "lessons" && <WhoseLessons {...level} />}
        <div class="room">
          {at.level === "round" ? (
            <WholeRound {...level} />
          ) : (
            <Lessons key={at.seat} {...level} onJudged={judged} />
          )}
        </div>
      </main>
      {sharing && <Share source={source} record={record} onClose={() => setSharing(false)} />}
      {problem && (
        <Dialog title={t("review-try")} onClose={() => setProblem(undefined)}>
          <Alert text={problem} />
        </Dialog>
      )}
    </div>
  );
}
