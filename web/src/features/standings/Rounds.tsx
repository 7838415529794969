/** A table's past rounds, by evening. Each opens its review. */
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Button, LoadingPart, useLoad } from "../../base/ui";
import { figure, t } from "../../base/words";
import type { PlayedRound, PlayedRounds } from "../../protocol";
import { shownName } from "../../table/state/muting";
import { ReviewLink } from "../../table/view/ReviewLink";
import { dateOf } from "./wording";

export type Ask = <T>(route: string) => Promise<T>;

function Row({ code, round }: { code: string; round: PlayedRound }) {
  const { totals, winners } = round;
  const names = round.names.map((name) => shownName(code, name));
  const who = winners.map((seat) => names[seat] ?? "");
  return (
    <ReviewLink class="past-round" id={round.review}>
      <b>{t("standings-round", { n: round.number, who })}</b>
      <small translate={false}>
        {names.map((name, seat) => (
          <span key={seat}>
            <bdi>{name}</bdi> {figure(totals[seat] ?? 0)}
          </span>
        ))}
      </small>
      {round.helped && <small>{t("helps-unrated")}</small>}
    </ReviewLink>
  );
}

export function Rounds({ code, ask, after }: { code: string; ask: Ask; after?: PlayedRound }) {
  const route = after ? `rounds?before=${after.number}` : "rounds";
  const { value, error } = useLoad(() => ask<PlayedRounds>(route));
  const [more, setMore] = useState(false);
  if (!value) return <LoadingPart error={error} />;
  const last = value.rounds.at(-1);
  return (
    <>
      {value.rounds.map((round, i) => (
        <Fragment key={round.number}>
          {round.evening !== (value.rounds[i - 1] ?? after)?.evening && (
            <h3>{dateOf(round.ended)}</h3>
          )}
          <Row code={code} round={round} />
        </Fragment>
      ))}
      {more && <Rounds code={code} ask={ask} after={last} />}
      {!more && last && last.number > 1 && (
        <Button label={t("standings-earlier")} onClick={() => setMore(true)} />
      )}
    </>
  );
}
