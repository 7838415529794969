/** Each player's chance of winning, as they could have known it, over the round. */

import { useState } from "preact/hooks";
import { seatColour } from "../faces/colours";
import type { WhoSits } from "../game/now";
import type { Annotation, Replay } from "../protocol";
import { nameOf, t } from "../words";
import { percent } from "./figures";
import type { Playhead } from "./playhead";

// The left margin holds "100 %" in a wide font.
const [LEFT, TOP, WIDTH, HEIGHT] = [48, 8, 246, 110];

interface Props {
  replay: Replay;
  annotations: Annotation[];
  head: Playhead;
  /** The seat whose line stands out. */
  focus: number;
}

function Lines({ replay, annotations, head, focus }: Props) {
  const x = (index: number) => LEFT + (WIDTH * index) / Math.max(1, head.last);
  const y = (chance: number) => TOP + HEIGHT * (1 - chance);
  const line = (seat: number) => {
    const moves = annotations.filter(
      (each) => each.seat === seat && !each.missed_snap && !each.missed_call,
    );
    const winners = replay.outcome?.winners;
    const points = moves.map((each) => [x(each.action), y(each.win_chance)]);
    if (moves[0]) points.unshift([x(0), y(moves[0].best_win_chance)]);
    if (winners) points.push([x(head.last), y(winners.includes(seat) ? 1 / winners.length : 0)]);
    return points.join(" ");
  };
  const scrub = (event: PointerEvent) => {
    const svg = event.currentTarget as SVGSVGElement;
    const at = new DOMPoint(event.clientX, 0).matrixTransform(svg.getScreenCTM()?.inverse());
    if (event.buttons) head.seek(Math.round(((at.x - LEFT) / WIDTH) * head.last));
  };
  const seats = [...replay.players.keys()].sort((a, b) => +(a === focus) - +(b === focus));
  return (
    <svg
      class="chart chances"
      viewBox={`0 0 ${LEFT + WIDTH + 6} ${TOP * 2 + HEIGHT}`}
      role="img"
      aria-label={t("review-chart")}
      onPointerDown={scrub}
      onPointerMove={scrub}
    >
      {[0, 0.5, 1].map((chance) => (
        <g key={chance}>
          <path class="grid" d={`M${LEFT} ${y(chance)}h${WIDTH}`} />
          <text x={LEFT - 7} y={y(chance) + 3} text-anchor="end">
            {percent(chance)}
          </text>
        </g>
      ))}
      <path class="cursor" d={`M${x(head.index)} ${TOP}v${HEIGHT}`} />
      {seats.map((seat) => (
        <g key={seat} class={seat === focus ? "focus" : ""} style={{ color: seatColour(seat) }}>
          <polyline points={line(seat)} />
          {annotations
            .filter((each) => each.seat === seat && each.verdict !== "good")
            .map(({ action, win_chance, verdict }, i) => (
              <circle
                key={i}
                cx={x(action)}
                cy={y(win_chance)}
                r={verdict === "blunder" ? 4 : 2.8}
              />
            ))}
        </g>
      ))}
    </svg>
  );
}

/** The losers' lines all end at nought, so the names go in a key rather than at their ends. */
export function Chart({ seats, who, ...props }: Props & { seats: number[]; who: WhoSits }) {
  const [focus, setFocus] = useState(props.focus);
  return (
    <>
      <Lines {...props} focus={focus} />
      <fieldset class="chart-key" aria-label={t("review-chart-key")}>
        {seats.map((seat) => (
          <button
            key={seat}
            type="button"
            style={{ "--seat": seatColour(seat) }}
            aria-pressed={seat === focus}
            onClick={() => setFocus(seat)}
          >
            <bdi>{nameOf(who(seat))}</bdi>
          </button>
        ))}
      </fieldset>
    </>
  );
}
