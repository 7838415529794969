import { shorten } from "../felt/shorten";
import type { Sheet } from "../protocol";
import { t } from "../words";

const [LEFT, RIGHT, EDGE, LINE] = [30, 84, 18, 13];
/** How many letters of a name fit beside the end of its line. */
const LETTERS = 10;

interface Props {
  sheet: Sheet;
  names: string[];
  colours: string[];
  limit: number;
  /** In pixels. The chart is drawn at its true size, so that its type is never scaled down. */
  width: number;
}

/** Each player's running total, round by round. */
export function ScoreChart({ sheet, names, colours, limit, width }: Props) {
  const height = Math.max(150, names.length * LINE + EDGE * 2);
  const rows = [names.map(() => 0), ...sheet.scores];
  const low = Math.min(...rows.flat());
  const high = Math.max(...rows.flat(), limit, 10);
  const x = (round: number) => LEFT + (round / (rows.length - 1)) * (width - LEFT - RIGHT);
  const y = (score = 0) => height - EDGE - ((score - low) / (high - low)) * (height - EDGE * 1.5);
  const last = rows.at(-1) ?? [];
  // Names sit at the ends of their lines, nudged apart where scores are close.
  let floor = height - EDGE + LINE;
  const ends = [...names.keys()]
    .sort((a, b) => y(last[b]) - y(last[a]))
    .map((seat, i) => {
      floor = Math.max(Math.min(floor - LINE, y(last[seat])), (names.length - i) * LINE);
      return { seat, labelY: floor };
    });
  const every = Math.ceil((sheet.scores.length * 30) / (width - LEFT - RIGHT));
  return (
    <svg class="chart" width={width} height={height} role="img" aria-label={t("results-chart")}>
      {[0, Math.round(high / 2), high].map((score) => (
        <g key={score}>
          <path class="grid" d={`M${LEFT} ${y(score)}H${width - RIGHT}`} />
          <text x={LEFT - 5} y={y(score) + 3} text-anchor="end">
            {score}
          </text>
        </g>
      ))}
      {rows.map(
        (_, round) =>
          round > 0 &&
          round % every === 0 && (
            <text key={round} x={x(round)} y={height - 3} text-anchor="middle">
              {t("results-round", { round })}
            </text>
          ),
      )}
      {ends.map(({ seat, labelY }) => (
        <g key={seat} style={{ color: colours[seat] }}>
          <polyline points={rows.map((row, round) => `${x(round)},${y(row[seat])}`).join(" ")} />
          <path
            d={`M${width - RIGHT} ${y(last[seat])}L${width - RIGHT + 8} ${labelY}`}
            stroke="currentColor"
          />
          <circle cx={width - RIGHT + 8} cy={labelY} r="3" />
          <text x={width - RIGHT + 14} y={labelY + 4}>
            {shorten(names[seat] ?? "", names, (text) => text.length <= LETTERS)}
          </text>
        </g>
      ))}
    </svg>
  );
}
