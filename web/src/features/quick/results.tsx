/** After a game among strangers: what it did to the rating, and the ways to go on. */
import { signal } from "@preact/signals";
import { go } from "../../base/router";
import { carryMutes, keepPlace, siteKey } from "../../base/storage";
import { Alert, useLoad } from "../../base/ui";
import { figure, t } from "../../base/words";
import { api } from "../../net/api";
import type { QuickRating, Ticket } from "../../protocol";
import { type Button, button, type Opener, primary, reviewButton } from "../../table/input/buttons";
import type { PlayerInput } from "../../table/input/input";
import { againstBots, myself, namesAt, seated, type TableState } from "../../table/state/state";
import { useCounting } from "../../table/view/counting";
import "./quick.css";

/** Why the move to a private table failed, after the round that it names. */
const failure = signal<{ round: string | null; error: Error }>();

async function goPrivate({ table }: TableState): Promise<void> {
  try {
    const { code, token } = await api<Ticket>(`tables/${table.code}/private`, { key: siteKey() });
    keepPlace(code, { token });
    carryMutes(table.code, code);
    go(`/t/${code}`);
  } catch (error) {
    failure.value = { round: table.review, error: error as Error };
  }
}

const othersGonePrivate = ({ table, you }: TableState) =>
  table.members.filter(({ id }) => id !== you.member && table.gone_private.includes(id));

function Rating({ now, fresh }: { now: TableState; fresh: boolean }) {
  const round = now.table.review;
  const { value, error } = useLoad(
    () => api<QuickRating>("quick/rating", { key: siteKey(), round }),
    [round],
  );
  const counted = useCounting(fresh);
  const change = value?.change ?? 0;
  return (
    <p class="quick-rating">
      {t("quick-rating")}
      <b>{value ? figure(value.rating - change + Math.round(change * counted)) : "…"}</b>
      {value && value.change !== null && (
        <span class={change < 0 ? "down" : "up"}>
          {change >= 0 && "+"}
          {figure(change)}
        </span>
      )}
      {error && <small>{error}</small>}
    </p>
  );
}

export function resultPanel(now: TableState, fresh: boolean) {
  const { forfeited, review } = now.table;
  const leavers = namesAt(now.table).filter((_, seat) => forfeited.includes(seat));
  const movers = othersGonePrivate(now).map(({ name }) => name);
  return (
    <div class="quick-result">
      <Rating now={now} fresh={fresh} />
      {leavers.length > 0 && (
        <small>{t("quick-leavers", { names: leavers, n: leavers.length })}</small>
      )}
      {seated(now) && againstBots(now) && <small>{t("quick-unrated")}</small>}
      <p role="status">
        {movers.length > 0 && t("quick-gone-private", { names: movers, n: movers.length })}
      </p>
      {failure.value?.round === review && <Alert text={failure.value?.error.message} />}
    </div>
  );
}

export function resultButtons({ now, session }: PlayerInput, open: Opener): Button[] {
  const { table, pace, you } = now;
  const here = table.members.filter(({ id, present }) => present && id !== you.member);
  const invited = othersGonePrivate(now).length > 0;
  const company = invited || here.some(({ role }) => role !== "bot");
  const label = t(invited ? "quick-join-private" : "quick-go-private");
  const move = company && button(0, label, "P", () => goPrivate(now));
  const others = button(0, t("quick-new-players"), "Q", () => open({ path: "/quick" }));
  const again = () => {
    if (!myself(now)?.sitting) session.send({ type: "sit", on: true });
    session.send({ type: "again", prompt: pace.prompt });
  };
  const mayAsk = here.length > 0 && (you.may_ask || !myself(now)?.sitting);
  const rematch = mayAsk && button(0, t("play-again"), "N", again);
  const best = invited ? move : here.length ? rematch : others;
  const rest = [reviewButton(open), move, others, rematch].filter((each) => each !== best);
  return [...rest, best && primary({ ...best, row: 2 })].filter((each) => !!each);
}
