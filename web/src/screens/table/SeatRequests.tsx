/** Asks those who may say so whether to let somebody in, or give them back a seat. */

import { useSettled } from "../../base/ui/controls";
import { t } from "../../base/words";
import type { SeatRequestView } from "../../protocol";
import type { AtTable } from "../../table/session";

function Question({ session, now, request, settled }: AtTable & QuestionProps) {
  const { id, member, name, pin, removed } = request;
  const owner = now.table.members.find((each) => each.id === member && !each.left);
  const kind = member === null ? "new" : removed ? "removed" : "seat";
  const answer = (on: boolean) => () =>
    settled && session.send({ type: "approve", request: id, on });
  return (
    <div class="stack">
      <p>
        {t(`door-request-${kind}`, { name })} {t("door-request-check", { pin })}{" "}
        {owner?.present && (
          <b>
            {owner.id === now.you.member
              ? t("door-request-yours")
              : t("door-request-connected", { name })}
          </b>
        )}
      </p>
      <div class="row even">
        <button type="button" class="button" aria-disabled={!settled} onClick={answer(false)}>
          {t("door-decline")}
        </button>
        <button
          type="button"
          class={`button ${owner?.present || removed ? "" : "primary"}`}
          aria-disabled={!settled}
          onClick={answer(true)}
        >
          {t("door-approve")}
        </button>
      </div>
    </div>
  );
}

interface QuestionProps {
  request: SeatRequestView;
  settled: boolean;
}

export function SeatRequests({ session, now }: AtTable) {
  const { seat_requests, join_requests } = now.table;
  const requests = [...seat_requests, ...join_requests]
    .filter(({ approvers }) => approvers.includes(now.you.member))
    .sort((a, b) => a.id - b.id);
  // They come and go unbidden, perhaps under a finger that was aiming for something else.
  const settled = useSettled(requests.map(({ id }) => id).join());
  return (
    <div class="requests" aria-live="polite">
      {requests.length > 0 && (
        <section class="seat-request box stack" aria-label={t("door-request-title")}>
          {requests.map((request) => (
            <Question key={request.id} {...{ session, now, request, settled }} />
          ))}
        </section>
      )}
    </div>
  );
}
