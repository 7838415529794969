/** The standings' figures and awards, in words. The board and its picture share them. */
import { colourOf } from "../../base/faces";
import { figure, locale, t } from "../../base/words";
import type { Award, Evening, Standing, Standings } from "../../protocol";
import { shownMember } from "../../table/state/muting";

const NOTHING = "–";

export const colourFor = (player: Standing) => colourOf(player, player.id);

export const signed = (value: number) => (value > 0 ? `+${figure(value)}` : figure(value));

const outOf = (some: number, all: number) => (all ? t("standings-out-of", { some, all }) : NOTHING);

export const dateOf = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString(locale(), { dateStyle: "long" });

export const eveningLine = ({ began, rounds }: Evening) =>
  t("standings-evening", { date: dateOf(began), rounds });

export function detailsOf(player: Standing): [string, string][] {
  const ms = player.quickest_snap_ms;
  return [
    [t("standings-matches"), outOf(player.match_wins, player.matches)],
    [t("standings-calls"), outOf(player.calls_won, player.calls)],
    [t("standings-mean"), t("standings-points", { points: player.mean_total })],
    [t("standings-snaps-right"), figure(player.snaps_right)],
    [t("standings-snaps-wrong"), figure(player.snaps_wrong)],
    [t("standings-quickest"), ms === null ? NOTHING : t("standings-seconds", { s: ms / 1000 })],
    [t("standings-streak"), figure(player.streak)],
    [t("standings-best-streak"), figure(player.best_streak)],
    [t("standings-lowest"), figure(player.lowest_total)],
  ];
}

export function awardIn({ players }: Evening, { kind, players: ids, value }: Award) {
  const winners = players.filter(({ id }) => ids.includes(id));
  return {
    winners,
    title: t(`standings-award-${kind}`),
    names: t("common-value", { value: winners.map(({ name }) => name) }),
    feat: t(`standings-feat-${kind}`, { n: kind === "quickest" ? value / 1000 : value }),
  };
}

export function withoutMutedNames(
  code: string,
  { players, evening, ...rest }: Standings,
): Standings {
  const shown = (all: Standing[]) => all.map((each) => shownMember(code, each.member, each));
  return {
    ...rest,
    players: shown(players),
    evening: evening && { ...evening, players: shown(evening.players) },
  };
}
