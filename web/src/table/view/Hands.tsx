/** Everyone's hand and total at the end of a round, best first. In a match, the scores count on. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Avatar } from "../../base/faces";
import { card, figure, t } from "../../base/words";
import type { Outcome } from "../../protocol";
import { Card } from "../felt/Card";
import { reducedMotion } from "../felt/motion";
import { Name } from "../felt/Name";
import type { AtTable } from "../session";
import { EMOJI } from "../state/news";
import { crownedSeats, standings } from "../state/scoring";
import { memberIn, namesAt, whoSits } from "../state/state";
import { useCounting } from "./counting";
import { sitterAt } from "./Podium";

/** Slides a list's items from where they were to where they are, when `order` changes. */
function useSliding(order: string) {
  const list = useRef<HTMLOListElement>(null);
  const was = useRef(new Map<Element, [number, number]>());
  useLayoutEffect(() => {
    for (const item of list.current?.querySelectorAll("li") ?? []) {
      const [x, y] = [item.offsetLeft, item.offsetTop];
      const [fromX, fromY] = was.current.get(item) ?? [x, y];
      was.current.set(item, [x, y]);
      if (!reducedMotion() && (fromX !== x || fromY !== y))
        item.animate(
          { translate: [`${fromX - x}px ${fromY - y}px`, "0 0"] },
          { duration: 500, easing: "ease-in-out" },
        );
    }
  }, [order]);
  return list;
}

interface Props extends AtTable {
  outcome: Outcome;
  /** Whether the round was seen to end. */
  fresh: boolean;
  /** Whether to say how many single rounds each has won. */
  tally: boolean;
}

function Player({ session, now, outcome, tally, seat }: Props & { seat: number }) {
  const { table } = now;
  const member = memberIn(table, seat);
  const reaction = session.reactions.all.value.findLast(({ value }) => value.member === member?.id);
  const emoji = reaction?.value.reaction && EMOJI[reaction.value.reaction];
  const wins = tally && table.rules.rounds === 1 && !table.mode.scripted && member?.wins;
  const bot = member?.role === "bot";
  const standIn = bot || member?.stand_in || member?.left;
  const absent = bot ? table.mode.strangers : standIn || !member?.present;
  return (
    <>
      <span class="head">
        <Avatar {...sitterAt(table, seat)} />
        {emoji && (
          <span key={reaction.id} class="emoji" aria-hidden="true">
            {emoji}
          </span>
        )}
      </span>
      <span class="player">
        <Name class="name" who={whoSits(now)(seat)} among={namesAt(table)} />
        <small>
          {outcome.caller === seat && <b>{t("play-badge-cabo")}</b>}
          {!!wins && <span class="wins">{t("results-wins-so-far", { wins })}</span>}
          {absent && <span>{t(standIn ? "play-badge-stand-in" : "play-badge-away")}</span>}
          {crownedSeats(table).includes(seat) && <span class="spoken">{t("results-winner")}</span>}
        </small>
      </span>
    </>
  );
}

export function Hands(props: Props) {
  const { now, outcome } = props;
  const { table } = now;
  const scores = table.rules.rounds === 1 ? undefined : table.sheet.scores.at(-1);
  const counted = useCounting(props.fresh && !!scores);
  const before = table.sheet.scores.at(-2) ?? table.seats.map(() => 0);
  const crowned = crownedSeats(table);
  const first = (seat: number) =>
    Number(!scores && crowned.includes(seat)) - Number(table.forfeited.includes(seat));
  const rows = standings(scores ? (counted < 1 ? before : scores) : outcome.totals).sort(
    (a, b) => first(b.seat) - first(a.seat),
  );
  const list = useSliding(rows.map(({ seat }) => seat).join());
  const title = scores && t("results-standings", { round: table.sheet.scores.length });
  return (
    <div class="hands">
      {title && (
        <p aria-hidden="true">
          <span>{title}</span>
          <span>{t("results-hand")}</span>
          <span>{t("results-total")}</span>
        </p>
      )}
      <ol class="standings" ref={list} aria-label={title ?? t("results-hands")}>
        {rows.map(({ seat, score }) => {
          const gain = (scores?.[seat] ?? score) - score;
          const cards = outcome.hands[seat]?.flatMap((each) => each ?? []) ?? [];
          const marks = [seat === now.seat && "mine", crowned.includes(seat) && "won"];
          return (
            <li key={seat} class={marks.filter(Boolean).join(" ")}>
              <Player {...props} seat={seat} />
              <span class="final-hand">
                {cards.map((each, i) => (
                  <span key={i} role="img" aria-label={t(card(each))}>
                    <Card card={each} />
                  </span>
                ))}
              </span>
              <span class={scores ? "sum" : "sum score"}>
                <span class="spoken">{t("results-hand")} </span>
                {figure(outcome.totals[seat])}
              </span>
              {scores && (
                <span class={`score ${gain ? "moving" : ""}`}>
                  <span class="spoken">{t("results-total")} </span>
                  <b>{figure(score + Math.round(gain * counted))}</b>
                </span>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
