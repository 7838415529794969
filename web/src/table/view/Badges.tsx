/** What is shown beside a player's name. */
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../base/ui";
import { figure, t } from "../../base/words";
import { countOf } from "../effects/showdown";
import type { AtTable } from "../session";
import { crownedSeats } from "../state/scoring";
import { memberIn } from "../state/state";

const CLOCK_SHOWN_S = 30;

function Clock({ until }: { until: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil((until - performance.now()) / 1000));
  if (left > CLOCK_SHOWN_S) return null;
  return (
    <span class={`badge ${left <= 10 ? "urgent" : ""}`} role="timer">
      {`0:${String(left).padStart(2, "0")}`}
    </span>
  );
}

export function Badges({ session, now, seat }: AtTable & { seat: number }) {
  const { table, board, pace } = now;
  const member = memberIn(table, seat);
  const { outcome } = table;
  const awaited = pace.waiting.includes(seat);
  const absent =
    member?.stand_in || member?.left
      ? t("play-badge-stand-in")
      : !member?.present && t("play-badge-away");
  const turned = session.effects.showdown.showing.value?.turned;
  const count = outcome && turned && countOf(seat, turned, outcome, table.rules);
  const started = count && (count.begun || count.whole);
  const total = count ? (started ? count.total : undefined) : outcome?.totals[seat];
  const score = table.rules.rounds === 1 || outcome ? undefined : table.sheet.scores.at(-1)?.[seat];
  return (
    <>
      {score !== undefined && (
        <span class="badge score">
          <Icon name="scores" label={t("play-scores")} />
          {figure(score)}
        </span>
      )}
      {member?.aid && <Icon name="eye" label={t("play-badge-aid")} />}
      {member?.helps?.includes("head_start") && <Icon name="heart" label={t("helps-head_start")} />}
      {member?.role !== "bot" && absent && <span class="badge">{absent}</span>}
      {member?.role === "bot" && table.mode.strangers && (
        <span class="badge">{t("play-badge-stand-in")}</span>
      )}
      {board?.powers.some(([owner]) => owner === seat) && (
        <span class="badge">
          <Icon name="bolt" label={t("play-badge-power")} />
        </span>
      )}
      {board?.caller === seat && total === undefined && (
        <span class="badge called">{t("play-badge-cabo")}</span>
      )}
      {table.stage === "ready" && !awaited && (
        <span class="ready">
          <Icon name="check" label={t("play-badge-ready")} />
        </span>
      )}
      {awaited && pace.clock_ms !== null && !table.paused && (
        <Clock until={now.at + pace.clock_ms} />
      )}
      {total !== undefined && (
        <Total key={total} total={total} won={!turned && crownedSeats(table).includes(seat)} />
      )}
    </>
  );
}

export function Total({ total, won }: { total: number; won?: boolean }) {
  return (
    <>
      {won && (
        <span class="crown">
          <Icon name="crown" label={t("play-badge-winner")} />
        </span>
      )}
      <span class={`badge total ${won ? "won" : ""}`}>
        <span class="spoken">{t("play-badge-total")} </span>
        {figure(total)}
      </span>
    </>
  );
}
