/** Asks those who may say so whether to let somebody in, or give them back a seat. */
import { signal } from "@preact/signals";
import { Button, useSettled } from "../../base/ui";
import { t } from "../../base/words";
import type { SeatRequestView } from "../../protocol";
import type { AtTable } from "../../table/session";

/** The requests that this player has put off, or refused without the power to close them. */
const setAside = signal<Record<string, "later" | "refused">>({});
const keyOf = ({ id, pin }: SeatRequestView) => `${id} ${pin}`;

function Question({ session, now, request, settled, inDialog }: AtTable & QuestionProps) {
  const { id, member, name, pin, removed } = request;
  const owner = now.table.members.find((each) => each.id === member && !each.left);
  const kind = member === null ? "new" : removed ? "removed" : "seat";
  const answer = (said: "yes" | "later" | "refused") => () => {
    if (!settled) return;
    if (said !== "yes") setAside.value = { ...setAside.value, [keyOf(request)]: said };
    if (said !== "later") session.send({ type: "approve", request: id, on: said === "yes" });
  };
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
        {!inDialog && (
          <Button label={t("door-later")} aria-disabled={!settled} onClick={answer("later")} />
        )}
        <Button label={t("door-decline")} aria-disabled={!settled} onClick={answer("refused")} />
        <Button
          label={t("door-approve")}
          look={owner && !owner.present && "primary"}
          aria-disabled={!settled}
          onClick={answer("yes")}
        />
      </div>
    </div>
  );
}

interface QuestionProps {
  request: SeatRequestView;
  settled: boolean;
  inDialog?: boolean;
}

/** Over the table it shows one at a time, which can be put off. A dialog shows them all. */
export function SeatRequests({ session, now, inDialog }: AtTable & { inDialog?: boolean }) {
  const { seat_requests, join_requests } = now.table;
  const requests = [...seat_requests, ...join_requests]
    .filter(({ approvers }) => approvers.includes(now.you.member))
    .filter((request) => [undefined, inDialog && "later"].includes(setAside.value[keyOf(request)]))
    .sort((a, b) => a.id - b.id)
    .slice(0, inDialog ? undefined : 1);
  // They come and go unbidden, perhaps under a finger that was aiming for something else.
  const settled = useSettled(requests.map(({ id }) => id).join());
  return (
    <div class="requests" aria-live="polite">
      {requests.length > 0 && (
        <section class="seat-request box stack" aria-label={t("door-request-title")}>
          {requests.map((request) => (
            <Question key={request.id} {...{ session, now, request, settled, inDialog }} />
          ))}
        </section>
      )}
    </div>
  );
}
