import type { Board } from "../protocol";
import { words } from "../words";
import { guidance } from "./guidance";
import type { Player } from "./player";
import { type Session, whoSits } from "./session";

/** One line under the prompt: a refusal, what was missed, a headline, or else the latest move. */
export function News({ session, openLog }: { session: Session; openLog?: () => void }) {
  const problem = session.problems.latest;
  const headline = session.hint.value ?? session.headlines.latest;
  if (problem)
    return (
      <p class="news problem" role="alert">
        {problem}
      </p>
    );
  if (headline) return <p class="news headline">{headline}</p>;
  if (!openLog) return null;
  if (session.missed.value)
    return (
      <button type="button" class="news catch-up" onClick={openLog}>
        {words.table.away(session.missed.value)}
      </button>
    );
  const latest = session.journal.lines.value.at(-1);
  const own = latest?.event?.seat === session.now.value?.seat && latest?.event?.kind === "draw";
  return own || session.now.value?.table.tutorial ? null : <p class="news">{latest?.text}</p>;
}

export function Prompt(props: { player: Player; board: Board; openLog: () => void }) {
  const { player, board } = props;
  const { title, detail, spoken } = guidance(player, board);
  const lap = board.caller !== null && words.table.finalLap(whoSits(player.now)(board.caller));
  const ending = lap || (board.cut_short && words.table.cutShort);
  return (
    <>
      {ending && <p class="lap">{ending}</p>}
      <div class="prompt" role="status">
        <h2>{title}</h2>
        {spoken && <p class="spoken">{spoken}</p>}
        {detail && <p>{detail}</p>}
      </div>
      <News session={player.session} openLog={props.openLog} />
    </>
  );
}
