/** The match's scores so far, or between single rounds the tally of wins. Best first. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTimeout } from "../../base/ui";
import { figure, nameOf, t, YOU } from "../../base/words";
import { reducedMotion } from "../felt/motion";
import { standings } from "../state/scoring";
import { colourAt, memberIn, type TableState } from "../state/state";

/** At a larger table the reader's own score is said first, since the list may run out of sight. */
export const AT_A_GLANCE = 4;
/** The verdict is read first. Then the scores count on in so many steps. */
const WAIT_MS = 900;
const STEPS = 10;
const STEP_MS = 70;

/** Goes from 0 to 1, or is 1 from the start. */
function useProgress(moving: boolean): number {
  const [step, setStep] = useState(moving && !reducedMotion() ? 0 : STEPS);
  useTimeout(() => setStep(step + 1), step < STEPS && (step ? STEP_MS : WAIT_MS), [step]);
  return step / STEPS;
}

/** Slides a list's children from where they were to where they are, when `order` changes. */
function useSliding(order: string) {
  const list = useRef<HTMLParagraphElement>(null);
  const was = useRef(new Map<Element, [number, number]>());
  useLayoutEffect(() => {
    for (const child of list.current?.querySelectorAll<HTMLElement>(":scope > span") ?? []) {
      const [x, y] = [child.offsetLeft, child.offsetTop];
      const [fromX, fromY] = was.current.get(child) ?? [x, y];
      was.current.set(child, [x, y]);
      if (!reducedMotion() && (fromX !== x || fromY !== y))
        child.animate(
          { translate: [`${fromX - x}px ${fromY - y}px`, "0 0"] },
          { duration: 500, easing: "ease-in-out" },
        );
    }
  }, [order]);
  return list;
}

/** With `fresh`, a match's scores count up from those of the round before. */
export function RunningScores({ now, fresh }: { now: TableState; fresh: boolean }) {
  const { table } = now;
  const scores = table.rules.rounds === 1 ? undefined : table.sheet.scores.at(-1);
  const progress = useProgress(fresh && !!scores);
  const before = table.sheet.scores.at(-2) ?? table.seats.map(() => 0);
  const tally = table.seats
    .map((_, seat) => ({ seat, score: memberIn(table, seat)?.wins ?? 0 }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const rows = scores ? standings(progress < 1 ? before : scores) : tally;
  const list = useSliding(rows.map(({ seat }) => seat).join());
  return (
    <p class={`standings ${rows.length <= AT_A_GLANCE ? "few" : ""}`} ref={list}>
      <b>
        {scores ? t("results-standings", { round: table.sheet.scores.length }) : t("results-tally")}
      </b>
      {rows.map(({ seat, score }) => {
        const gain = (scores?.[seat] ?? score) - score;
        return (
          <span
            key={seat}
            class={seat === now.seat ? "mine" : undefined}
            style={{ "--seat": colourAt(table, seat) }}
          >
            <bdi translate={false}>
              {seat === now.seat ? nameOf(YOU) : memberIn(table, seat)?.name}
            </bdi>{" "}
            <b class={gain ? "moving" : undefined}>{figure(score + Math.round(gain * progress))}</b>
          </span>
        );
      })}
    </p>
  );
}
