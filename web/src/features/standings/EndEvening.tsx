import { ConfirmButton } from "../../base/ui";
import { t } from "../../base/words";
import type { AtTable } from "../../table/session";
import { may } from "../../table/state/state";

/** The button with which the host ends the evening, and so brings up its recap. */
export function EndEvening({ session, now }: AtTable) {
  if (!may(now, "end_game") || now.table.evening_ended) return null;
  return (
    <ConfirmButton
      label={t("keep-end-evening")}
      question={t("keep-really-end-evening")}
      onClick={() => session.send({ type: "end_evening", prompt: now.pace.prompt })}
    />
  );
}
