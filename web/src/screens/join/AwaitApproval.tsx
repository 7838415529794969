/** Waits for the table to answer "I am Bo". */
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { Alert, Button, Page } from "../../base/ui";
import { t } from "../../base/words";
import { api } from "../../net/api";
import type { RequestState } from "../../protocol";

const CHECK_EVERY_MS = 1_000;

export const JoinRequest = v.object({
  code: v.string(),
  token: v.string(),
  pin: v.string(),
  name: v.string(),
  /** Asks for a new place, and not for somebody's seat. */
  isNew: v.optional(v.boolean()),
});
export type JoinRequest = v.InferOutput<typeof JoinRequest>;

interface Props {
  request: JoinRequest;
  onEnd: (result: "approved" | "closed" | "cancelled") => void;
}

function whoIsAsked(state: RequestState): string {
  const { approvers, absent_approvers, asked_terminal, vouched, seat_in_use } = state;
  if (vouched) return t("door-vouched");
  if (approvers.length) return t("door-waiting-for", { approvers });
  if (seat_in_use) return t("door-seat-in-use");
  if (asked_terminal) return t("share-asked-terminal");
  if (absent_approvers.length) return t("door-approvers-away", { approvers: absent_approvers });
  return t("door-no-approver");
}

export function AwaitApproval({ request: { code, token, pin, name, isNew }, onEnd }: Props) {
  const [answer, setAnswer] = useState<RequestState>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    let waiting = true;
    const check = async () => {
      if (!waiting) return;
      try {
        const latest = await api<RequestState>(`tables/${code}/asked`, { token });
        if (latest.state !== "waiting") return waiting && onEnd(latest.state);
        setAnswer(latest);
        setProblem(undefined);
      } catch (error) {
        setProblem((error as Error).message);
      }
      setTimeout(check, CHECK_EVERY_MS);
    };
    check();
    return () => {
      waiting = false;
    };
  }, [token]);
  // Left open, it could still be approved, and then nobody would hold the seat.
  const cancel = () =>
    api<RequestState>(`tables/${code}/withdraw`, { token }).then(
      ({ state }) => onEnd(state === "approved" ? state : "cancelled"),
      () => onEnd("cancelled"),
    );
  return (
    <Page title={isNew ? t("door-asking-in") : t("door-asking-title", { name })}>
      <p>{t("door-pin")}</p>
      <p class="pin">{pin}</p>
      <p class="soft" role="status">
        {answer && whoIsAsked(answer)}
      </p>
      <Alert text={problem} />
      <Button label={t("door-cancel")} onClick={cancel} />
    </Page>
  );
}
