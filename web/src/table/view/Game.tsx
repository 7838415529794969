/** A round in play, or just ended: the table, wired to a visit. */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { among, shapeOf } from "../../base/cards";
import { go } from "../../base/router";
import { prefs } from "../../base/storage/store";
import { useTitle, useWakeLock } from "../../base/ui/hooks";
import { t } from "../../base/words";
import { openReview } from "../../features/review";
import type { Board, Face, Position } from "../../protocol";
import { playPath } from "../../screens/home/parameters";
import { JoinCode } from "../../screens/table/Invite";
import { Felt } from "../felt/Felt";
import { buttonsFor, type Opener } from "../input/buttons";
import { Player } from "../input/input";
import { useKeys } from "../input/keys";
import { narrate } from "../input/narration";
import type { Visit } from "../session";
import { celebrated } from "../state/scoring";
import { awaited, colourAt, memberIn, type Now, namesAt, shutOut } from "../state/state";
import { Badges } from "./Badges";
import { Controls } from "./Controls";
import { HoldTimer } from "./HoldTimer";
import { Podium } from "./Podium";
import { News, Prompt, Standstill, Watching } from "./Prompt";
import { Suspense, toBeat } from "./ShowdownText";
import { Confetti, headline, Verdict } from "./Verdict";

/** `turned` is given during the showdown. */
function facesShown({ table, you }: Now, turned?: Position[]): Face[] {
  if (!table.outcome) return [...(you.look?.faces ?? []), ...(you.known ?? [])];
  return table.outcome.hands
    .flatMap((hand, seat) =>
      hand.flatMap((card, slot): Face[] => (card ? [{ at: [seat, slot], card }] : [])),
    )
    .filter(({ at }) => !turned || among(at, turned));
}

/** The seats to pick out, where that isn't simply the one whose move is next. */
function inFocus({ table, pace }: Now, turned?: Position[]): number[] | undefined {
  if (turned) return turned.slice(-1).map(([seat]) => seat);
  if (table.outcome) return celebrated(table);
  if (table.stage === "ready") return [];
  if (pace.looking.length) return pace.looking.map(([seat]) => seat);
  return pace.deciding === null ? undefined : [pace.deciding];
}

interface Props {
  visit: Visit;
  now: Now;
  board: Board;
  tv: boolean;
  /** Whether there is a column beside the table, which then has a TV's join code. */
  aside: boolean;
  open: (panel: "rules" | "scores" | "standings" | "talk") => void;
}

export function Game({ visit, now, board, tv, aside, open }: Props) {
  const { table, pace, you, seat } = now;
  const { outcome } = table;
  const { drama } = visit;
  const turned = drama.showdown.showing.value?.turned;
  const player = useMemo(() => new Player(visit), [visit]);
  const show: Opener = (what) => {
    if (what === "review") openReview(now);
    else if (what === "bots") go(playPath(table.tutorial ?? ""));
    else if (typeof what === "object") go(what.path);
    else open(what);
  };
  const buttons = tv ? [] : buttonsFor(player, show);

  useLayoutEffect(() => player.watch(), [player]);
  useLayoutEffect(() => narrate(player), [player]);
  useWakeLock();
  const toAct = table.stage === "play" ? board.actor === seat : !outcome && awaited(now);
  useTitle(seat !== null && toAct ? t("play-your-turn") : undefined);
  useKeys({
    ...Object.fromEntries(
      (board.hands[seat ?? -1] ?? []).map((_, i) => [i + 1, () => player.tap([seat ?? 0, i])]),
    ),
    L: () => open("talk"),
    H: () => open("rules"),
    ...(table.rules.rounds !== 1 && { M: () => open("scores") }),
    ...Object.fromEntries(buttons.map((button) => [button.key, () => player.pressKey(button)])),
    Escape: () => (turned ? player.skipShowdown() : player.cancel()),
  });

  // A lesson that asks for another move shouldn't have the pile crying "Snap!".
  const noSnapping = !!table.tutorial && !!you.offers?.length && !player.offer("snap");
  const quip = prefs.banter.value ? drama.quips.latest : undefined;
  const won = outcome && (seat === null || celebrated(table).includes(seat));
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the Skip button and Esc do the same
    <main
      class="game"
      data-stage={table.stage}
      tabIndex={-1}
      aria-label={t("play-heading")}
      onClick={() => player.skipShowdown()}
    >
      <h1 class="spoken">{t("play-heading")}</h1>
      <Felt
        board={noSnapping || shutOut(now) ? { ...board, open: false } : board}
        shape={shapeOf(table.rules)}
        legend={table.rules}
        names={namesAt(table)}
        animal={(each) => memberIn(table, each)?.animal}
        colour={(each) => colourAt(table, each)}
        speech={(each) => quip?.seat === each && t(`banter-${quip.occasion}`, { line: quip.line })}
        viewpoint={seat ?? 0}
        me={seat}
        onlooker={seat === null}
        faces={facesShown(now, turned)}
        held={you.held}
        beat={drama.beat.value}
        // The piles stay until the first card turns, so that a last snap has somewhere to land.
        verdict={!!outcome && turned?.length !== 0}
        headline={
          outcome && (
            <Podium
              table={table}
              {...(turned
                ? toBeat(now, outcome, turned)
                : { seats: celebrated(table), title: headline(now, outcome).title })}
            />
          )
        }
        lastLap={board.caller !== null && (!outcome || !!turned)}
        active={inFocus(now, turned)}
        badges={(each) => <Badges visit={visit} now={now} seat={each} />}
        timer={pace.hold && !noSnapping && <HoldTimer hold={pace.hold} paused={table.paused} />}
        light={(target) => player.light(target)}
        live={(target) => player.live(target)}
        onTap={(target) => player.tap(target)}
        shortcuts={prefs.keys.value && !outcome}
        prompt={
          outcome && turned ? (
            <Suspense now={now} outcome={outcome} turned={turned} />
          ) : outcome ? (
            <>
              <Standstill visit={visit} now={now} />
              <Verdict visit={visit} now={now} outcome={outcome} />
              <Watching now={now} />
              <News visit={visit} />
            </>
          ) : (
            <Prompt player={player} board={board} openLog={() => open("talk")} />
          )
        }
        controls={
          tv ? (
            !aside && <JoinCode code={visit.code} />
          ) : (
            <Controls player={player} buttons={buttons} />
          )
        }
      />
      {won && drama.justEnded && !turned && <Confetti />}
    </main>
  );
}
