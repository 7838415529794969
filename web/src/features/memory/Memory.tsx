/** The memory exercise, on the table that the game is played on. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { among, SQUARE, same } from "../../base/cards";
import { ownAppearance, preference } from "../../base/storage";
import { Bar, Button, Loading, useLoad, useSettled, useTimeout, useTitle } from "../../base/ui";
import { card, msg, place, t, YOU } from "../../base/words";
import { getSite } from "../../net/api";
import type { Board, Position } from "../../protocol";
import { playAnswer, playEvents } from "../../table/effects/sounds";
import { Card } from "../../table/felt/Card";
import { Felt, type Target } from "../../table/felt/Felt";
import { reducedMotion } from "../../table/felt/motion";
import type { Legend } from "../../table/felt/notes";
import { useKeys } from "../../table/input/keys";
import { eventMessage } from "../../table/state/log";
import { addProgress, progress } from "../progress/progress";
import { ME, makeExercise, type Step } from "./exercise";
import { LEVELS, type Level, memoryLevel } from "./levels";
import "./memory.css";

const NAMES = ["", "Otter", "Heron", "Lynx", "Owl", "Fox"];
const [STEP_MS, FACE_MS] = [1700, 600];

/** Whether each move waits for a press. Without motion, a move has to be read. */
const stepwise = preference("memory-stepwise", v.boolean(), reducedMotion());

const who = (seat: number) => (seat === ME ? YOU : (NAMES[seat] ?? ""));
const nameOf = ([seat, slot]: Position) => place(who(seat), slot, SQUARE);

function boardAt(seats: number, step?: Step): Board {
  return {
    phase: "turn",
    actor: step?.event.seat ?? null,
    hands: Array(seats).fill([true, true, true, true]),
    deck: 52 - 4 * seats,
    pile: step?.top ? 1 : 0,
    top: step?.top ?? null,
    holder: step?.held ? (step.event.seat ?? null) : null,
    ...{ open: false, taken: null, caller: null, next_seat: ME },
    // No seat is shown as being next.
    cut_short: true,
    ...{ missed: [], powers: [], looked: [], debts: [], last_turns: [] },
  };
}

function sentenceFor({ event, faces, held }: Step): string {
  const seen = faces.map((face) => t("train-seen", { at: nameOf(face.at), card: card(face.card) }));
  if (seen.length) return seen.join(" ");
  if (event.kind === "draw") return t("train-drawn", { card: card(held ?? "") });
  return t(eventMessage(event, who, SQUARE) ?? msg(""));
}

function begin(started: boolean) {
  const level = memoryLevel(progress());
  const exercise = makeExercise(LEVELS[level - 1] as Level);
  return { level, ...exercise, index: started ? 0 : -1, answer: undefined as Position | undefined };
}

function Exercise({ legend }: { legend: Legend }) {
  const [run, setRun] = useState(() => begin(false));
  const { level, steps, hands, wanted, index, answer } = run;
  const step = steps[index];
  const asking = index === steps.length && !answer;
  const right = !!answer && same(answer, wanted.at);
  const cue = useMemo(() => step && { events: [step.event] }, [step]);
  const onward = useRef<HTMLDivElement>(null);
  // The second half of a double tap mustn't skip a step, which never comes again, or the verdict.
  const settled = useSettled(run);

  const next = () => {
    if (answer) return settled && setRun(begin(true));
    if (!asking) setRun({ ...run, index: index + 1 });
  };
  const choose = (at: Target) => {
    if (!asking || !Array.isArray(at)) return;
    const [time, right] = [Date.now(), same(at, wanted.at)];
    addProgress({ memory: [{ id: String(time), time, level, right }] });
    playAnswer(right);
    setRun({ ...run, answer: at });
  };
  const shown = step ? step.faces.length + Number(!!step.held) : 0;
  const running = !!step && !stepwise.value;
  useTimeout(() => document.hidden || next(), running && STEP_MS + shown * FACE_MS, [step]);
  useLayoutEffect(() => cue && playEvents(cue.events), [cue]);
  useLayoutEffect(() => onward.current?.querySelector("button")?.focus(), [answer]);
  useKeys({
    ...Object.fromEntries([0, 1, 2, 3].map((slot) => [slot + 1, () => choose([ME, slot])])),
    N: next,
  });

  const turned = answer ? [wanted.at, answer] : [];
  const faces = turned.map((at) => ({ at, card: hands[at[0]]?.[at[1]] ?? "" }));
  const light = (at: Target) => {
    if (!Array.isArray(at)) return undefined;
    if (answer) return same(at, wanted.at) ? "pointed" : undefined;
    if (step?.faces.length && among(at, step.event.at)) return "lifted";
    return asking ? "target" : undefined;
  };
  const words = (): [title: string, note?: string] => {
    if (step) return ["", sentenceFor(step)];
    if (asking) return [t("train-where", { card: card(wanted.card) })];
    if (!answer) return [t("train-watch"), t("train-watch-note")];
    const after = memoryLevel(progress());
    const where = !right && t("train-seen", { at: nameOf(wanted.at), card: card(wanted.card) });
    const change = after !== level && t("train-next-level", { up: after > level, level: after });
    return [t("train-answered", { right }), [where, change].filter(Boolean).join(" ")];
  };
  const [title, note] = words();
  return (
    <div class="screen playing">
      <Bar
        back={{ path: "/train", label: t("challenge-training") }}
        note={t("train-memory-level", { level, levels: LEVELS.length })}
      />
      <div class="room">
        <main class="game memory" aria-label={t("train-memory")}>
          <h1 class="spoken">{t("train-memory")}</h1>
          <div class="spoken" role="status">
            <p key={index}>
              {title} {note}
            </p>
          </div>
          <Felt
            board={boardAt(hands.length, step)}
            shape={SQUARE}
            legend={legend}
            names={NAMES.slice(0, hands.length)}
            animal={(seat) =>
              seat === ME ? (ownAppearance().animal ?? "frog") : NAMES[seat]?.toLowerCase()
            }
            viewpoint={ME}
            me={ME}
            faces={step?.faces ?? faces}
            held={step?.held}
            cue={cue}
            verdict={!step}
            light={light}
            live={(at) => asking && Array.isArray(at)}
            onTap={choose}
            prompt={
              <div
                class={`prompt ${answer ? (right ? "found" : "missed") : ""}`}
                aria-hidden="true"
              >
                {asking && (
                  <span class="wanted">
                    <Card card={wanted.card} />
                  </span>
                )}
                <div>
                  {title && <h2>{title}</h2>}
                  {note && <p>{note}</p>}
                </div>
              </div>
            }
            controls={
              <fieldset class="controls" aria-label={t("play-controls")}>
                <div />
                <div>
                  <Button
                    label={<span>{t("train-stepwise")}</span>}
                    aria-pressed={stepwise.value}
                    onClick={() => {
                      stepwise.value = !stepwise.value;
                    }}
                  />
                </div>
                <div ref={onward}>
                  <Button
                    look={!asking && !running && "primary"}
                    label={t(index < 0 ? "train-start" : answer ? "train-again" : "train-next")}
                    aria-disabled={asking}
                    aria-keyshortcuts="N"
                    autofocus
                    onClick={() => (settled || index < 0) && next()}
                  />
                </div>
              </fieldset>
            }
          />
        </main>
      </div>
    </div>
  );
}

export function MemoryScreen() {
  const { value: site, ...loading } = useLoad(getSite);
  useTitle(t("train-memory"));
  const legend = site?.presets.classic;
  return legend ? <Exercise legend={legend} /> : <Loading {...loading} />;
}
