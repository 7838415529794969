/** What "Your games" says of the stored rounds. */
import { locale, msg, t } from "../../base/words";
import { shownName } from "../../table/state/muting";
import { ruleSetName } from "../rules/settings";
import type { PastRound } from "./rounds";

const NOTHING = "–";
const RIVALS_NAMED = 3;
/** The endings in which the lowest hand need not win. */
const UNUSUAL = ["call_over_limit", "forfeit", "kamikaze"];

export const percent = (share: number) => t("review-percent", { n: Math.round(100 * share) });

const outOf = (some: number, all: number) =>
  all ? t("review-games-out-of", { some, all }) : NOTHING;

/** Each figure's name and value. A replay shows the cards, so playing on from one doesn't count. */
export function figures(stored: PastRound[]): [string, string][] {
  const rounds = stored.filter(({ resumed }) => !resumed);
  const sum = (of: (round: PastRound) => number | boolean) =>
    rounds.reduce((total, round) => total + Number(of(round)), 0);
  const [snaps, misses] = [sum(({ snaps }) => snaps), sum(({ misses }) => misses)];
  const [wins, calls] = [sum(({ won }) => won), sum(({ called }) => called)];
  const goodCalls = sum(({ called, won }) => called && won);
  return [
    [t("review-games-wins"), outOf(wins, rounds.length)],
    [t("review-games-calls"), outOf(goodCalls, calls)],
    [t("review-games-snaps"), snaps + misses ? percent(snaps / (snaps + misses)) : NOTHING],
  ];
}

export function resultOf({ won, seat, reason, totals = [] }: PastRound): string {
  const own = totals[seat];
  if (own === undefined) return t("review-games-result", { won });
  const best = Math.min(...totals.filter((_, each) => each !== seat));
  const byTotals = (won ? own < best : own > best) && !UNUSUAL.includes(reason ?? "");
  if (byTotals) return t("review-games-score", { won, own, best });
  const result = msg("review-games-with", { won, own });
  return reason && reason !== "forfeit" ? t("review-games-why", { result, reason }) : t(result);
}

export function rivalsOf(round: PastRound): string {
  const rivals = round.rivals.map((name) => shownName(round.table, name));
  const others = msg("review-games-others", { n: rivals.length - 2 });
  const named = rivals.length > RIVALS_NAMED ? [...rivals.slice(0, 2), others] : rivals;
  return t("review-games-against", { rivals: named });
}

export function detailsOf(round: PastRound): string {
  const { resumed, preset, houseRules, rules, time, daily, rung } = round;
  const challenge = daily ? t("challenge-daily") : rung && t("challenge-rung", { rung });
  const name = preset && ruleSetName(preset);
  const title = name && houseRules ? t("common-rules-changed", { name }) : (name ?? rules);
  const when = new Date(time).toLocaleString(locale(), {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
  return [resumed && t("review-games-practice"), challenge || title, when]
    .filter(Boolean)
    .join(" · ");
}
