/** Loads the review on demand, and has the hint button. */

import { to } from "../../base/router";
import { IconButton, Loading, LoadingPart, useLoad } from "../../base/ui";
import { loadAreas, onDemand, t } from "../../base/words";
import { api } from "../../net/api";
import type { Hint } from "../../protocol";
import type { AtTable } from "../../table/session";
import { againstBots } from "../../table/state/state";
import { pastRounds } from "../history/rounds";

/** The review of a stored round (`id`), of a record held in the link (`packed`), or else of a file. */
export function LazyReview({ id, packed }: { id?: string; packed?: string }) {
  const { value, error } = useLoad(() => onDemand(import("./Sources"), "review", "coach"));
  if (!value) return <Loading error={error} />;
  if (packed) return <value.FromWholeLink packed={packed} />;
  return id ? <value.FromLink id={id} /> : <value.FromFile />;
}

export function LazyGames() {
  const { value, error } = useLoad(async () =>
    pastRounds().length ? onDemand(import("../history/Games"), "review") : undefined,
  );
  if (error) return <LoadingPart error={error} />;
  const open = (
    <a class="open-record" href={to("/review")}>
      {t("common-open-record")}
    </a>
  );
  return value ? <value.Games open={open} /> : open;
}

export function HintButton({ session, now }: AtTable) {
  const { table, seat } = now;
  const deciding = table.stage === "play" || !!now.board?.choosing?.length;
  const allowed = table.mode.aids && !table.mode.scripted && againstBots(now);
  if (!deciding || seat === null || !allowed) return null;
  const ask = async () => {
    if (!now.you.offers?.length) return session.problems.add(t("play-no-hint"));
    // The visit drops this once the position changes, and then the answer is no longer wanted.
    const thinking = {
      get text() {
        return t("play-hint-pending");
      },
    };
    session.problems.clear();
    session.hint.value = thinking;
    try {
      // The words come first, since a refusal is worded as it arrives.
      await loadAreas("coach", "review");
      const hint = await api<Hint>(`tables/${table.code}/hint`, { token: session.place.token });
      if (session.hint.value !== thinking) return;
      session.problems.clear();
      // Its words are found as it is drawn, so that it follows a change of language.
      const advice = {
        get text() {
          return t(hint.advice);
        },
        action: hint.action,
      };
      session.spoken.add(advice.text);
      session.hint.value = advice;
    } catch (error) {
      if (session.hint.value !== thinking) return;
      session.hint.value = undefined;
      session.problems.add((error as Error).message);
    }
  };
  return <IconButton icon="bulb" label={t("play-hint")} onClick={ask} />;
}
