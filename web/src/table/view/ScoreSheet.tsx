import { useRef, useState } from "preact/hooks";
import { Icon, type IconName, useSize } from "../../base/ui";
import { LineChart, type Series } from "../../base/ui/LineChart";
import { figure, nameOf, t, YOU } from "../../base/words";
import type { Sheet } from "../../protocol";
import { goal, standings, wasHalved } from "../state/scoring";
import { colourAt, namesAt, type TableState } from "../state/state";

/** The columns' widths in em. The names' is their least, and they get whatever is left over. */
const [NAME, TOTAL, ROUND] = [8.5, 3.2, 2.6];

/** The rounds that get a column in a sheet `ems` wide, ending `back` rounds before the latest. */
export function roundsShown(played: number, ems: number, back: number): number[] {
  const count = Math.min(played, Math.max(1, Math.floor((ems - NAME - TOTAL) / ROUND)));
  const first = Math.max(0, played - count - back);
  return Array.from({ length: count }, (_, i) => first + i);
}

function Points({ sheet, round, seat }: { sheet: Sheet; round: number; seat: number }) {
  const score = sheet.scores[round]?.[seat] ?? 0;
  return (
    <td>
      {figure(sheet.points[round]?.[seat])}
      {wasHalved(sheet, round, seat) && (
        <span class="halved">
          <span aria-hidden="true">→{figure(score)}</span>
          <span class="spoken">{t("results-halved-to", { score })}</span>
        </span>
      )}
    </td>
  );
}

/** Steps through a match that has more rounds than the sheet has columns. */
function Pager(props: { rounds: number[]; played: number; onTurn: (back: number) => void }) {
  const { rounds, played } = props;
  const from = (rounds[0] ?? 0) + 1;
  const to = from + rounds.length - 1;
  const turn = (icon: IconName, label: string, by: number, atEnd: boolean) => (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      aria-disabled={atEnd}
      onClick={() => props.onTurn(Math.max(0, played - to + by))}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="row pages">
      {turn("previous", t("results-earlier"), rounds.length, from === 1)}
      <span role="status">{t("results-rounds-shown", { from, to })}</span>
      {turn("next", t("results-later"), -rounds.length, to === played)}
    </div>
  );
}

/** Every player's points, in as many whole columns as there is room for. */
export function ScoreSheet({ now }: { now: TableState }) {
  const { sheet, rules, seats } = now.table;
  const element = useRef<HTMLDivElement>(null);
  const width = useSize(element).w;
  const em = element.current ? Number.parseFloat(getComputedStyle(element.current).fontSize) : 1;
  const [back, setBack] = useState(0);
  const played = sheet.scores.length;
  const rounds = roundsShown(played, width / em, back);
  const you = nameOf(YOU);
  const colours = seats.map((_, seat) => colourAt(now.table, seat));
  const names = namesAt(now.table).map((name, seat) => (seat === now.seat ? you : name));
  const halving = rounds.some((round) => seats.some((_, seat) => wasHalved(sheet, round, seat)));
  const limit = rules.points_limit === "none" ? 0 : rules.points_limit;
  const lines = names.map((name, seat): Series => {
    const scores = [0, ...sheet.scores.map((row) => row[seat] ?? 0)];
    return { name, colour: colours[seat] ?? "", points: [...scores.entries()] };
  });
  return (
    <div class="sheet" ref={element}>
      {rounds.length < played && <Pager rounds={rounds} played={played} onTurn={setBack} />}
      <table aria-label={t("results-sheet")}>
        <colgroup>
          <col />
          <col style={{ width: `${TOTAL}em` }} />
          {rounds.map((round) => (
            <col key={round} style={{ width: `${ROUND}em` }} />
          ))}
        </colgroup>
        <thead>
          <tr>
            <th scope="col">{t("results-player")}</th>
            <th scope="col">{t("results-total")}</th>
            {rounds.map((round) => (
              <th key={round} scope="col">
                {t("results-round", { round: round + 1 })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings(sheet.scores.at(-1) ?? seats.map(() => 0)).map(({ seat, score }) => (
            <tr
              key={seat}
              class={seat === now.seat ? "mine" : undefined}
              style={{ "--seat": colours[seat] }}
            >
              <th scope="row">
                <bdi translate={false}>{names[seat]}</bdi>
                {sheet.winners.includes(seat) && <Icon name="crown" label={t("results-winner")} />}
              </th>
              <td>
                <b>{figure(score)}</b>
              </td>
              {rounds.map((round) => (
                <Points key={round} sheet={sheet} round={round} seat={seat} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {halving && <small>{t("results-halved-key")}</small>}
      <small>{t(goal(rules))}</small>
      {played > 0 && width > 0 && (
        <LineChart label={t("results-chart")} lines={lines} reach={[limit, 10]} width={width} />
      )}
    </div>
  );
}
