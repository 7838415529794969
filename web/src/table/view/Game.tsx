/** A round in play or just ended: the felt, wired to a session. */
import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import { among, shapeOf } from "../../base/cards";
import { go } from "../../base/router";
import { prefs } from "../../base/storage";
import { useTitle, useWakeLock } from "../../base/ui";
import { t } from "../../base/words";
import { playPath } from "../../net/newTable";
import type { Board, Face, Position } from "../../protocol";
import { FeltContext } from "../felt/Felt";
import { buttonsFor, type Opener } from "../input/buttons";
import { grab } from "../input/drag";
import { PlayerInput } from "../input/input";
import { useKeys } from "../input/keys";
import { narrate } from "../input/narration";
import type { Slots } from "../input/slots";
import type { AtTable } from "../session";
import {
  awaited,
  colourAt,
  lockedOutOfSnap,
  memberIn,
  namesAt,
  type TableState,
} from "../state/state";
import { Badges } from "./Badges";
import { Controls } from "./Controls";
import { HoldTimer } from "./HoldTimer";
import { Podium } from "./Podium";
import { Prompt } from "./Prompt";
import { reactionOf } from "./Reactions";
import { Results } from "./Results";
import { openReview } from "./ReviewLink";
import { ShowdownText, toBeat } from "./ShowdownText";

/** The cards that are face up. During the showdown, those are the `turned` ones. */
function facesShown({ table, you }: TableState, turned?: Position[]): Face[] {
  if (!table.outcome) return [...(you.look?.faces ?? []), ...(you.known ?? [])];
  return table.outcome.hands
    .flatMap((hand, seat) =>
      hand.flatMap((card, slot): Face[] => (card ? [{ at: [seat, slot], card }] : [])),
    )
    .filter(({ at }) => !turned || among(at, turned));
}

/** The seats to pick out, where that isn't simply the one whose move is next. */
function inFocus({ table, pace }: TableState, turned?: Position[]): number[] | undefined {
  if (turned) return turned.slice(-1).map(([seat]) => seat);
  if (table.stage === "ready") return [];
  if (pace.looking.length) return pace.looking.map(([seat]) => seat);
  return pace.deciding === null ? undefined : [pace.deciding];
}

interface Props extends AtTable {
  board: Board;
  tv: boolean;
  /** What a TV shows in place of the buttons. */
  tvControls: ComponentChildren;
  slots: Slots;
  open: (panel: "rules" | "scores" | "standings" | "talk") => void;
}

export function Game({ session, now, board, tv, tvControls, slots, open }: Props) {
  const { table, pace, you, seat } = now;
  const { outcome } = table;
  const { effects } = session;
  const Felt = useContext(FeltContext);
  const turned = effects.showdown.showing.value?.turned;
  const input = useMemo(() => new PlayerInput(session, slots), [session]);
  const show: Opener = (what) => {
    if (what === "review") openReview(now, slots.sharers?.(now));
    else if (what === "bots") go(playPath(table.tutorial ?? ""));
    else if (typeof what === "object") go(what.path);
    else open(what);
  };
  const buttons = tv ? [] : buttonsFor(input, show);

  useLayoutEffect(() => input.watch(), [input]);
  useLayoutEffect(() => narrate(input), [input]);
  useWakeLock();
  const toAct = table.stage === "play" ? board.actor === seat : !outcome && awaited(now);
  useTitle(seat !== null && toAct ? t("play-your-turn") : undefined);
  useKeys({
    ...Object.fromEntries(
      (board.hands[seat ?? -1] ?? []).map((_, i) => [i + 1, () => input.tap([seat ?? 0, i])]),
    ),
    L: () => open("talk"),
    H: () => open("rules"),
    ...(table.rules.rounds !== 1 && { M: () => open("scores") }),
    ...Object.fromEntries(buttons.map((button) => [button.key, () => input.pressKey(button)])),
    Escape: () => (turned ? input.skipShowdown() : input.cancel()),
  });

  // A lesson that asks for another move shouldn't have the pile crying "Snap!".
  const noSnapping = table.mode.scripted && !!you.offers?.length && !input.offer("snap");
  const botLine = effects.botLines.latest;
  const controls = tv ? tvControls : <Controls input={input} buttons={buttons} />;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the Skip button and Esc do the same
    <main
      class="game"
      data-stage={table.stage}
      tabIndex={-1}
      aria-label={t("play-heading")}
      onClick={() => input.skipShowdown()}
    >
      <h1 class="spoken">{t("play-heading")}</h1>
      {outcome && !turned ? (
        <Results {...{ input, outcome, botLine, controls }} />
      ) : (
        <Felt
          board={noSnapping || lockedOutOfSnap(now) ? { ...board, open: false } : board}
          shape={shapeOf(table.rules)}
          legend={table.rules}
          names={namesAt(table)}
          animal={(each) => memberIn(table, each)?.animal}
          colour={(each) => colourAt(table, each)}
          speech={(each) => botLine?.seat === each && botLine.words()}
          viewpoint={seat ?? 0}
          me={seat}
          onlooker={seat === null}
          distant={tv}
          wordy={table.mode.scripted || !!session.hint.value}
          asking={input.intent.mode === "call"}
          reaction={(each) => reactionOf(session, table.seats[each])}
          faces={facesShown(now, turned)}
          held={you.held}
          cue={effects.cue.value}
          // The piles stay until the first card turns, so that a last snap has somewhere to land.
          verdict={!!outcome && turned?.length !== 0}
          headline={outcome && turned && <Podium table={table} {...toBeat(now, outcome, turned)} />}
          lastLap={board.caller !== null}
          active={inFocus(now, turned)}
          badges={(each) => <Badges session={session} now={now} seat={each} />}
          timer={pace.hold && !noSnapping && <HoldTimer hold={pace.hold} paused={table.paused} />}
          light={(target) => input.light(target)}
          live={(target) => input.live(target)}
          onTap={(target) => input.tap(target)}
          onGrab={(spot) => grab(input, spot)}
          shortcuts={prefs.keys.value && !outcome}
          prompt={
            outcome && turned ? (
              <ShowdownText now={now} outcome={outcome} turned={turned} />
            ) : (
              <Prompt input={input} board={board} openLog={() => open("talk")} />
            )
          }
          controls={controls}
        />
      )}
    </main>
  );
}
