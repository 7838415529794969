/** Each player's chance of winning over the round, to someone who sees every hand. */
import { useState } from "preact/hooks";
import { nameOf, t } from "../../base/words";
import type { Annotation } from "../../protocol";
import { percent } from "../history/figures";
import { type Cast, portraitOf, whoIn } from "./cast";
import type { Playhead } from "./playhead";

// The left margin holds "100 %" in a wide font.
const [LEFT, TOP, WIDTH, HEIGHT] = [48, 8, 246, 110];

interface Props {
  cast: Cast;
  annotations: Annotation[];
  chances: number[][];
  head: Playhead;
  /** The seat whose line stands out. */
  focus: number;
}

function Lines({ cast, annotations, chances, head, focus }: Props) {
  const x = (index: number) => LEFT + (WIDTH * index) / Math.max(1, head.last);
  const y = (chance: number) => TOP + HEIGHT * (1 - chance);
  const line = (seat: number) => chances.map((row, i) => [x(i), y(row[seat] ?? 0)]).join(" ");
  const scrub = (event: PointerEvent) => {
    const svg = event.currentTarget as SVGSVGElement;
    const at = new DOMPoint(event.clientX, 0).matrixTransform(svg.getScreenCTM()?.inverse());
    if (event.buttons) head.seek(Math.round(((at.x - LEFT) / WIDTH) * head.last));
  };
  const seats = [...cast.players.keys()].sort((a, b) => +(a === focus) - +(b === focus));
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
        <g
          key={seat}
          class={seat === focus ? "focus" : ""}
          style={{ color: portraitOf(cast, seat).colour }}
        >
          <polyline points={line(seat)} />
          {annotations
            .filter((each) => each.seat === seat && each.verdict !== "good" && chances[each.action])
            .map(({ action, verdict }, i) => (
              <circle
                key={i}
                cx={x(action)}
                cy={y(chances[action]?.[seat] ?? 0)}
                r={verdict === "blunder" ? 4 : 2.8}
              />
            ))}
        </g>
      ))}
    </svg>
  );
}

/** The losers' lines all end at nought, so the names go in a key rather than at their ends. */
export function Chart({ seats, ...props }: Props & { seats: number[] }) {
  const [focus, setFocus] = useState(props.focus);
  const now = props.chances[props.head.index];
  return (
    <>
      <Lines {...props} focus={focus} />
      <fieldset class="chart-key" aria-label={t("review-chart-key")}>
        {seats.map((seat) => (
          <button
            key={seat}
            type="button"
            style={{ "--seat": portraitOf(props.cast, seat).colour }}
            aria-pressed={seat === focus}
            onClick={() => setFocus(seat)}
          >
            <bdi>{nameOf(whoIn(props.cast)(seat))}</bdi>
            {now && <b>{percent(now[seat] ?? 0)}</b>}
          </button>
        ))}
      </fieldset>
    </>
  );
}
