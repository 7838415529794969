/** Asks the coach for a hint. */
import { IconButton } from "../../base/ui";
import { loadAreas, msg, t } from "../../base/words";
import { api } from "../../net/api";
import type { Hint } from "../../protocol";
import type { AtTable } from "../../table/session";
import { againstBots } from "../../table/state/state";

export function HintButton({ session, now }: AtTable) {
  const { table, seat } = now;
  const deciding = table.stage === "play" || !!now.board?.choosing?.length;
  const allowed = table.mode.aids && !table.mode.scripted && againstBots(now);
  if (!deciding || seat === null || !allowed) return null;
  const ask = async () => {
    if (!now.you.offers?.length) return session.problems.add(t("play-no-hint"));
    // The session drops this once the position changes, and then the answer is no longer wanted.
    const thinking = { advice: msg("play-hint-pending") };
    session.problems.clear();
    session.hint.value = thinking;
    try {
      // The words come first, since a refusal is worded as it arrives.
      await loadAreas("coach", "review");
      const hint = await api<Hint>(`tables/${table.code}/hint`, { token: session.place.token });
      if (session.hint.value !== thinking) return;
      session.problems.clear();
      for (const said of [hint.advice, hint.why]) if (said) session.spoken.add(t(said));
      session.hint.value = hint;
    } catch (error) {
      if (session.hint.value !== thinking) return;
      session.hint.value = undefined;
      session.problems.add((error as Error).message);
    }
  };
  return <IconButton icon="bulb" label={t("play-hint")} onClick={ask} />;
}
