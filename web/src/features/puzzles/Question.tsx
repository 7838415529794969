/** A puzzle's table, on which the answer is given. */
import { useState } from "preact/hooks";
import { among } from "../../base/cards";
import { Alert, Button, useSettled } from "../../base/ui";
import { card, rank, t } from "../../base/words";
import type { Position, Puzzle } from "../../protocol";
import type { Target } from "../../table/felt/Felt";
import { type Cast, whoIn } from "../review/cast";
import { FrameTable } from "../review/FrameTable";
import { afterTap, buttonsOf, type Choice, exactly } from "./picking";
import { SeenMarks } from "./Seen";

/** The question, and a line that says how to answer it. */
function wording({ frame, optional, choices, players, given }: Puzzle): [string, string?] {
  const { phase, top, taken, powers, looked, debts } = frame.board;
  if (optional === "call") return [t("puzzles-ask-call")];
  if (optional === "snap") return [t("puzzles-ask-snap"), t("puzzles-how-snap")];
  const offered = (verb: string) => choices.some((choice) => choice?.do === verb);
  if (phase === "place") {
    const held = card(frame.held ?? taken ?? top ?? "");
    const how = t(offered("discard") ? "puzzles-how-place" : "play-replace-help");
    return [t("puzzles-ask-place", { card: held }), how];
  }
  if (phase === "give")
    return [
      t("puzzles-ask-give"),
      t("play-give-help", { name: players[debts[0]?.[1][0] ?? 0] ?? "" }),
    ];
  if (phase === "power") {
    if (given.length === 2) return [t("puzzles-ask-swap-them")];
    const power = powers[0]?.[1];
    const how = looked.length ? t(`play-second-step-${power}`) : t(`play-first-step-${power}`);
    return [t(offered("look") ? "puzzles-ask-look" : "puzzles-ask-swap"), how];
  }
  return [t("puzzles-ask-turn", { ways: ["draw", "take", "call"].filter(offered).join("_") })];
}

export function labelOf(choice: Choice, { frame: { board }, optional, given }: Puzzle): string {
  if (!choice) return t(optional === "snap" ? "play-pass" : "play-end-turn");
  if (choice.do === "take") return t("play-take", { rank: rank(board.top ?? "") });
  if (choice.do === "skip") return t(board.looked.length ? "play-leave-it" : "play-skip");
  if (choice.at) return t(given.length === 2 ? "play-swap-them" : "puzzles-lit-cards");
  if (choice.do === "discard") return t("play-discard-none");
  return t(choice.do === "call" ? "play-call" : "play-draw");
}

/** The frame to draw. A pile that says "Snap!" would invite an answer to another question. */
export const frameOf = ({ frame, optional }: Puzzle) => ({
  ...frame,
  board: { ...frame.board, open: optional === "snap" },
});

export function Prompt({ puzzle, cast, note }: { puzzle: Puzzle; cast: Cast; note?: string }) {
  const [question, how] = wording(puzzle);
  const { caller } = puzzle.frame.board;
  return (
    <>
      {caller !== null && <p class="lap">{t("play-final-lap", { who: whoIn(cast)(caller) })}</p>}
      <div class="prompt" role="status">
        <h2>{question}</h2>
        {(note ?? how) && <p>{note ?? how}</p>}
      </div>
    </>
  );
}

interface Props {
  puzzle: Puzzle;
  cast: Cast;
  /** Whether it is a mistake of the player's own. */
  own: boolean;
  /** Whether an answer is being judged. */
  busy: boolean;
  problem?: string;
  onAnswer: (choice: Choice) => void;
}

export function Question({ puzzle, cast, own, busy, problem, onAnswer }: Props) {
  const [picked, setPicked] = useState<Position[]>([]);
  // The second half of a double tap on Next would otherwise be taken for the answer.
  const ready = useSettled() && !busy;
  const give = (choice: Choice) => ready && onAnswer(choice);
  const live = (target: Target) => ready && !!afterTap(puzzle, picked, target);
  const onTap = (target: Target) => {
    const after = ready && afterTap(puzzle, picked, target);
    if (!after) return;
    setPicked(after.picked);
    if (after.answer) onAnswer(after.answer);
  };
  const light = (target: Target) => {
    if (Array.isArray(target) && among(target, picked)) return "chosen";
    if (Array.isArray(target) && among(target, puzzle.given)) return "lifted";
    return !busy && afterTap(puzzle, picked, target) ? "target" : undefined;
  };
  const whole = exactly(puzzle, picked);
  const buttons = buttonsOf(puzzle).map((choice) => ({ choice, label: labelOf(choice, puzzle) }));
  if (whole && !busy) buttons.unshift({ choice: whole, label: t("puzzles-confirm") });
  const more = picked.length && !whole ? t("play-one-more") : undefined;
  return (
    <FrameTable
      {...{ cast, live, light, onTap }}
      frame={frameOf(puzzle)}
      seenBy={puzzle.seat}
      over={(layout) => <SeenMarks {...{ puzzle, cast, layout }} />}
      prompt={
        <>
          {own && <p class="watching">{t("puzzles-own")}</p>}
          <Prompt {...{ puzzle, cast }} note={busy ? t("play-hint-pending") : more} />
          <Alert text={problem} />
        </>
      }
      controls={
        <fieldset class="controls" aria-label={t("play-controls")}>
          {[-3, -2, -1].map((row) => {
            const button = buttons.at(row);
            return (
              <div key={row}>
                {button && (
                  <Button
                    label={<span>{button.label}</span>}
                    aria-disabled={!ready}
                    onClick={() => give(button.choice)}
                  />
                )}
              </div>
            );
          })}
        </fieldset>
      }
    />
  );
}
