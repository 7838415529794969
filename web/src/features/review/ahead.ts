import { useEffect } from "preact/hooks";
import { backend } from "#backend";
import { isGuestAt } from "../../base/storage";
import { onDemand } from "../../base/words";
import type { TableState } from "../../table/state/state";

/**
 * Where this browser runs the table, gets the review ready as soon as the round is over.
 * A server's time is everybody's, and a guest would have to download Python.
 */
export function useReviewAhead({ table, seat }: TableState): void {
  const { review: id, code, mode } = table;
  useEffect(() => {
    if (!id || mode.scripted || backend.has.remoteTables || isGuestAt(code)) return;
    let wanted = true;
    onDemand(import("./Sources"), "review", "coach")
      .then(({ reviewAhead }) => reviewAhead(id, seat, () => wanted))
      .catch(console.warn);
    return () => {
      wanted = false;
    };
  }, [id]);
}
