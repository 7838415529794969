/** The players in order. Each opens to show all their figures. */
import { Avatar } from "../../base/faces";
import { Figures } from "../../base/ui";
import { FullWidthChart, type Series } from "../../base/ui/LineChart";
import { figure, t } from "../../base/words";
import type { RatingsAfter, Standing } from "../../protocol";
import { colourFor, detailsOf, signed } from "./wording";

export function Players(props: { players: Standing[]; me: number; withChange?: boolean }) {
  const most = Math.max(1, ...props.players.map(({ wins }) => wins));
  return (
    <ol class="ranking">
      {props.players.map((player) => (
        <li key={player.id} class={player.member === props.me ? "mine" : undefined}>
          <details>
            <summary style={{ "--seat": colourFor(player), "--share": player.wins / most }}>
              <Avatar {...player} colour={colourFor(player)} />
              <span class="who">
                <bdi translate={false}>{player.name}</bdi>
                <small>{t("standings-won", { wins: player.wins, rounds: player.rounds })}</small>
              </span>
              <span class="rating">
                {figure(player.rating)}
                <small>
                  {props.withChange ? signed(player.rating_change) : t("standings-rating")}
                </small>
              </span>
            </summary>
            <Figures figures={detailsOf(player)} />
          </details>
        </li>
      ))}
    </ol>
  );
}

function lineOf(player: Standing, chart: RatingsAfter[]): Series {
  const points = chart.flatMap(({ round, ratings }): Series["points"] => {
    const rating = ratings[player.id];
    return rating === undefined ? [] : [[round, rating]];
  });
  const before = chart[chart.length - points.length - 1]?.round ?? 0;
  points.unshift([before, player.rating - player.rating_change]);
  return { name: player.name, colour: colourFor(player), points };
}

export function RatingChart({ players, chart }: { players: Standing[]; chart: RatingsAfter[] }) {
  const charted = chart.at(-1)?.ratings ?? {};
  const regulars = players.filter(({ id }) => id in charted).sort((a, b) => b.rounds - a.rounds);
  const lines = regulars.map((player) => lineOf(player, chart));
  const start = lines[0]?.points[0]?.[1] ?? 0;
  const reach = [start - 20, start + 20];
  return <FullWidthChart label={t("standings-chart")} lines={lines} reach={reach} />;
}
