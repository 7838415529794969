/** The words in the middle of the table. */
import { t } from "../../base/words";
import type { Board } from "../../protocol";
import { type Guidance, guidance, stoppedReason } from "../input/guidance";
import type { PlayerInput } from "../input/input";
import type { AtTable } from "../session";
import { latestPlay } from "../state/news";
import { myself, seated, type TableState, whoSits } from "../state/state";
import { Prospects } from "./Prospects";

/** One line under the prompt: a refusal, a hint, a headline, what was missed or the latest move. */
export function News({ input, openLog }: { input: PlayerInput; openLog?: () => void }) {
  const { session, now, slots } = input;
  const problem = session.problems.latest;
  const hint = session.hint.value;
  const headline = session.headlines.latest;
  const missed = session.missed.value;
  if (problem)
    return (
      <p class="news problem" role="alert">
        {problem}
      </p>
    );
  if (hint)
    return (
      <p class="news hint">
        <b>{t(hint.advice)}</b>
        {hint.why && ` ${t(hint.why)}`}
      </p>
    );
  if (headline) return <p class="news headline">{headline}</p>;
  if (!openLog) return null;
  if (missed)
    return (
      <button type="button" class="news catch-up" onClick={openLog}>
        {missed.result ? t(missed.result) : t("play-missed-moves", { n: missed.moves })}
      </button>
    );
  const note = now.table.stage === "ready" && slots.openingNote?.(now);
  if (note) return <p class="news headline">{note}</p>;
  const play = latestPlay(session.log.lines.value, whoSits(now));
  if (!play.text || (now.table.mode.scripted && !play.loud)) return null;
  return <p class={play.loud ? "news headline" : "news latest"}>{play.text}</p>;
}

/** Tells someone with no seat what comes next for them. */
export function Watching({ now }: { now: TableState }) {
  const me = myself(now);
  if (seated(now) || me?.role === "screen") return null;
  const match = now.table.rules.rounds !== 1 && !now.table.sheet.winners.length;
  return (
    <p class="watching" role="status">
      {t(me?.sitting ? "play-watching-dealt-in" : "play-watching", { match })}
    </p>
  );
}

/** On the results, which have no prompt, this says that the table is paused or out of reach. */
export function StoppedNote({ session, now }: AtTable) {
  const why = stoppedReason(session, now);
  return (
    <div class="standstill" role="status">
      {why && (
        <p>
          <b>{why.title}</b> {why.detail}
        </p>
      )}
    </div>
  );
}

interface PromptProps {
  input: PlayerInput;
  board: Board;
  openLog: () => void;
  /** On a shared device: the person who is asked, and the words for them. */
  asked?: Guidance & { input: PlayerInput };
}

export function Prompt(props: PromptProps) {
  const { input, board, asked } = props;
  const { title, detail, help, prospects, spoken } = asked ?? guidance(input, board);
  const mover = asked?.input ?? input;
  const caller = board.caller !== null && whoSits(input.now)(board.caller);
  const emptied = input.session.log.lines.value.some(({ event }) => event?.emptied);
  const lap =
    caller !== false && t(emptied ? "log-emptied-lap" : "play-final-lap", { who: caller });
  const ending = lap || (board.cut_short && t("play-cut-short"));
  return (
    <>
      {ending && <p class="lap">{ending}</p>}
      <div
        class={`prompt ${mover.intent.mode === "call" ? "asking" : ""}`}
        aria-live={asked && "polite"}
      >
        {input.slots.promptPicture?.(mover)}
        <h2>{title}</h2>
        {spoken && <p class="spoken">{spoken}</p>}
        {detail && <p class={help && "help"}>{detail}</p>}
        {prospects && <Prospects all={prospects} />}
      </div>
      <Watching now={input.now} />
      {input.slots.underPrompt?.(input) || (
        <News input={input} openLog={prospects ? undefined : props.openLog} />
      )}
    </>
  );
}
