import { useRef } from "preact/hooks";
import { t } from "../words";
import { useSize } from "./hooks";
import { shorten } from "./shorten";

const [LEFT, RIGHT, EDGE, LINE] = [34, 84, 18, 13];
/** How many letters of a name fit beside the end of its line. */
const LETTERS = 10;
const TICK_WIDTH = 44;

export interface Series {
  name: string;
  colour: string;
  /** Each is a round, and the value after it. */
  points: [number, number][];
}

interface Props {
  label: string;
  lines: Series[];
  /** Values that the scale must reach, whatever the lines do. */
  reach: number[];
  /** Whether the steps are other things than rounds, and so have bare numbers. */
  numbered?: boolean;
  /** In pixels. The chart is drawn at its true size, so that its type is never scaled down. */
  width: number;
}

/** A chart as wide as its parent. */
export function FullWidthChart(props: Omit<Props, "width">) {
  const element = useRef<HTMLDivElement>(null);
  const width = useSize(element).w;
  return <div ref={element}>{width > 0 && <LineChart {...props} width={width} />}</div>;
}

/** A figure for each player, round by round. */
export function LineChart({ label, lines, reach, numbered, width }: Props) {
  const height = Math.max(150, lines.length * LINE + EDGE * 2);
  const all = lines.flatMap(({ points }) => points);
  const values = [...all.map(([, value]) => value), ...reach];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rounds = Math.max(1, ...all.map(([round]) => round));
  const x = (round: number) => LEFT + (round / rounds) * (width - LEFT - RIGHT);
  const y = (value = 0) => height - EDGE - ((value - low) / (high - low)) * (height - EDGE * 1.5);
  const names = lines.map(({ name }) => name);
  // Names sit at the ends of their lines, nudged apart where those are close.
  let floor = height - EDGE + LINE;
  const ends = lines
    .map((line, key) => ({ ...line, key, endY: y(line.points.at(-1)?.[1]) }))
    .sort((a, b) => b.endY - a.endY)
    .map((line, i) => {
      floor = Math.max(Math.min(floor - LINE, line.endY), (lines.length - i) * LINE);
      return { ...line, labelY: floor };
    });
  const every = Math.ceil((rounds * TICK_WIDTH) / Math.max(TICK_WIDTH, width - LEFT - RIGHT));
  const ticks = Array.from({ length: Math.floor(rounds / every) }, (_, i) => (i + 1) * every);
  return (
    <svg class="chart" width={width} height={height} role="img" aria-label={label}>
      {[low, Math.round((low + high) / 2), high].map((value) => (
        <g key={value}>
          <path class="grid" d={`M${LEFT} ${y(value)}H${width - RIGHT}`} />
          <text x={LEFT - 5} y={y(value) + 3} text-anchor="end">
            {t("common-value", { value })}
          </text>
        </g>
      ))}
      {ticks.map((round) => (
        <text key={round} x={x(round)} y={height - 3} text-anchor="middle">
          {numbered ? round : t("results-round", { round })}
        </text>
      ))}
      {ends.map(({ key, name, colour, points, endY, labelY }) => (
        <g key={key} style={{ color: colour }}>
          <polyline points={points.map(([round, value]) => `${x(round)},${y(value)}`).join(" ")} />
          <path
            d={`M${width - RIGHT} ${endY}L${width - RIGHT + 8} ${labelY}`}
            stroke="currentColor"
          />
          <circle cx={width - RIGHT + 8} cy={labelY} r="3" />
          <text x={width - RIGHT + 14} y={labelY + 4}>
            {shorten(name, names, (text) => text.length <= LETTERS)}
          </text>
        </g>
      ))}
    </svg>
  );
}
