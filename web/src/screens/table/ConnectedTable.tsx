/** Connects to a table, and says why if that fails or ends. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { backend } from "#backend";
import { go } from "../../base/router";
import { forgetPlace, isGuestAt, keyAt, type Place, prefs } from "../../base/storage";
import { Button, ErrorPage, Loading, UrgentContext, useLoad, useTimeout } from "../../base/ui";
import { t } from "../../base/words";
import { HeldReveal } from "../../features/memory/HeldReveal";
import { RevealHold } from "../../features/memory/revealHold";
import { drillAt } from "../../features/solo/challenge";
import { api } from "../../net/api";
import type { Connection, Disconnection } from "../../net/backend/connection";
import { findPlace } from "../../net/places";
import * as protocol from "../../protocol";
import { Session } from "../../table/session";
import { shownName } from "../../table/state/muting";
import { AddressNews } from "./AddressNews";
import { SeatRequests } from "./SeatRequests";
import { TableScreen } from "./TableScreen";

const PATIENCE_MS = 6_000;

export interface Props {
  code: string;
  /** Where this browser keeps the place. */
  placeKey: string;
  place: Place;
  tv: boolean;
  /** Connects again, with the place that is stored by then. */
  reopen: () => void;
  /** Returns to the join screen, which checks what this place's token and the key still open. */
  rejoin: () => void;
  /** Takes the place of the back end's, for a device that holds several seats. */
  connectTo?: (
    code: string,
  ) => Pick<Connection, "connect" | "close" | "online" | "failed" | "ending">;
}

/** Shown when the socket stays silent. A plain request finds out whether the server can be reached. */
function NoAnswer({ code, place }: Props) {
  const { value, error } = useLoad(() => api(`tables/${code}/asked`, { token: place.token }));
  if (!value && !error) return <Loading />;
  return <ErrorPage title={t("door-silent-title")} message={error ?? t("door-silent")} retry />;
}

function Connecting(props: Props & { failed?: boolean }) {
  const [overdue, setOverdue] = useState(false);
  useTimeout(() => setOverdue(true), PATIENCE_MS);
  return overdue && props.failed ? <NoAnswer {...props} /> : <Loading />;
}

function Ended({ code: table, ending, reopen, rejoin }: Props & { ending: Disconnection }) {
  const { code, farewell, problem } = ending;
  if (problem) return <ErrorPage message={problem} retry />;
  if (code === protocol.CLOSE_BAD_MESSAGE) return <ErrorPage message={t("door-misread")} retry />;
  if (code === protocol.CLOSE_WRONG_VERSION) return <ErrorPage message={t("door-updated")} retry />;
  if (farewell?.why === "closed" || farewell?.why === "banned") {
    const hours = farewell.hours ?? 0;
    const message = t(`door-ended-${farewell.why}`, { hours, days: Math.ceil(hours / 24) });
    return <ErrorPage title={t("door-gone-title")} message={message} />;
  }
  if (code === protocol.CLOSE_NO_TABLE)
    return (
      <ErrorPage message={t(backend.has.remoteTables ? "door-table-gone" : "local-no-table")} />
    );
  const why = farewell?.why ?? "left";
  const by = farewell?.by && shownName(table, farewell.by);
  const comeBack = why === "tabs" ? reopen : rejoin;
  const otherTab = why === "tabs" && !backend.has.remoteTables && !isGuestAt(table);
  const ended = t(otherTab ? "local-other-tab" : `door-ended-${why}`);
  const message = by ? t(`door-by-${why}`, { by }) : ended;
  const seatLives = why === "tabs" || why === "moved";
  return (
    <ErrorPage title={t(seatLives ? "door-elsewhere-title" : "door-gone-title")} message={message}>
      <Button
        label={t(seatLives ? "door-play-here" : "door-come-back")}
        look={seatLives && "primary"}
        onClick={comeBack}
      />
    </ErrorPage>
  );
}

export function ConnectedTable(props: Props) {
  const { code, placeKey, place, tv } = props;
  const connection = useMemo(() => (props.connectTo ?? backend.connectTo)(code), []);
  const hold = useMemo(() => new RevealHold(), []);
  const session: Session = useMemo(() => {
    const connect = hold.around(connection.connect, () => session.now.peek());
    return new Session(code, placeKey, place, props.connectTo ? connection.connect : connect);
  }, []);
  const question = hold.question.value;
  const now = session.now.value;
  const ending = connection.ending.value;
  useEffect(
    () => () => {
      connection.close();
      session.effects.showdown.cancel();
    },
    [],
  );
  useEffect(() => {
    // Tutorials, challenges and drills have their own ways back.
    if (now?.table.mode.joinable && !tv && !drillAt(now.table)) prefs.lastTable.value = code;
    // A place from before this browser had a key becomes the key's. A later visit can try again.
    if (now && !tv && place.token !== keyAt(code)) findPlace(code, place).catch(() => {});
  }, [!now]);
  // A token that was taken away is kept, so that a reload still says what became of it.
  useEffect(() => {
    if (!ending) return;
    const gone = session.leaving || ending.code === protocol.CLOSE_NO_TABLE;
    if (gone) forgetPlace(placeKey, place);
    if (session.leaving) go("/", { replace: true });
  }, [ending]);

  // Nothing was taken away: the token is only older than the key's latest return to the table.
  const outdated =
    ending?.code === protocol.CLOSE_BAD_TOKEN && (ending.farewell?.why ?? "left") === "left";
  useEffect(() => void (outdated && !tv && props.rejoin()), [outdated]);

  if (outdated && !tv) return <Loading />;
  if (ending) return <Ended {...props} ending={ending} />;
  const naming = question && <HeldReveal question={question} onDone={hold.release} />;
  if (!now) return naming ?? <Connecting {...props} failed={connection.failed.value} />;
  return (
    <>
      {!tv && (
        <AddressNews
          code={code}
          online={connection.online.value}
          asked={now.table.seat_requests.length > 0}
        />
      )}
      <SeatRequests session={session} now={now} />
      <UrgentContext.Provider value={<SeatRequests session={session} now={now} inDialog />}>
        <TableScreen session={session} now={now} tv={tv} />
      </UrgentContext.Provider>
      {naming}
    </>
  );
}
