/** "Your games", on the home page. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { to } from "../../base/router";
import { Button, Figures } from "../../base/ui";
import { t } from "../../base/words";
import { detailsOf, figures, resultOf, rivalsOf } from "./figures";
import { type PastRound, pastRounds } from "./rounds";
import "./games.css";

const FIRST_FEW = 3;

function Row(round: PastRound) {
  return (
    <li>
      <a href={to(`/r/${round.id}`)}>
        <span>
          <b class={round.won ? "won" : ""}>{resultOf(round)}</b> {rivalsOf(round)}
        </span>
        <small>{detailsOf(round)}</small>
        <small class="won">{t("review-games-review")}</small>
      </a>
    </li>
  );
}

export function Games({ open }: { open: ComponentChildren }) {
  const [rounds] = useState(pastRounds);
  const [all, setAll] = useState(false);
  return (
    <section class="box stack games" aria-label={t("review-games")}>
      <header class="field">
        <h2>{t("review-games")}</h2>
        {open}
      </header>
      <Figures figures={figures(rounds)} />
      <ul>
        {rounds.slice(0, all ? undefined : FIRST_FEW).map((round) => (
          <Row key={round.id} {...round} />
        ))}
      </ul>
      {!all && rounds.length > FIRST_FEW && (
        <Button label={t("review-games-all", { n: rounds.length })} onClick={() => setAll(true)} />
      )}
    </section>
  );
}
