/** A place at a table: connects to it, and says why if that fails or ends. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { host } from "#host";
import { go } from "../../base/router";
import { siteKey } from "../../base/storage/key";
import { forgetPlace, type Place, prefs } from "../../base/storage/store";
import { Urgent } from "../../base/ui/controls";
import { useLoad } from "../../base/ui/hooks";
import { Dead, Loading } from "../../base/ui/Page";
import { t } from "../../base/words";
import { drillAt, isChallenge } from "../../features/solo/challenge";
import { api } from "../../net/api";
import type { Ending } from "../../net/backend/types";
import { findPlace } from "../../net/places";
import * as protocol from "../../protocol";
import { Visit } from "../../table/session";
import { AddressNews } from "./AddressNews";
import { SeatRequests } from "./SeatRequests";
import { Seated } from "./TableScreen";

const PATIENCE_MS = 6_000;

interface Props {
  code: string;
  /** Where this browser keeps the place. */
  shelf: string;
  place: Place;
  tv: boolean;
  /** Goes in again with whatever place is kept by then. */
  reopen: () => void;
  /** Goes back to the door, to find out what this place's token and the key are still good for. */
  knock: () => void;
}

/** The socket goes on trying meanwhile. A plain request shows whose fault the silence is. */
function Silence({ code, place }: Props) {
  const { value, error } = useLoad(() => api(`tables/${code}/asked`, { token: place.token }));
  if (!value && !error) return <Loading />;
  return <Dead title={t("door-silent-title")} message={error ?? t("door-silent")} retry />;
}

function Connecting(props: Props & { failed?: boolean }) {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return overdue && props.failed ? <Silence {...props} /> : <Loading />;
}

function Ended({ ending, reopen, knock }: Props & { ending: Ending }) {
  const { code, farewell, problem } = ending;
  if (problem) return <Dead message={problem} retry />;
  if (code === protocol.CLOSE_BAD_MESSAGE) return <Dead message={t("door-misread")} retry />;
  if (code === protocol.CLOSE_WRONG_VERSION) return <Dead message={t("door-updated")} retry />;
  if (code === protocol.CLOSE_NO_TABLE)
    return <Dead message={t(host.local ? "local-no-table" : "door-table-gone")} />;
  const why = farewell?.why ?? "left";
  const by = farewell?.by;
  const comeBack = why === "tabs" ? reopen : knock;
  const ended = t(host.local && why === "tabs" ? "local-other-tab" : `door-ended-${why}`);
  const message = by ? t(`door-by-${why}`, { by }) : ended;
  const seatLives = why === "tabs" || why === "moved";
  return (
    <Dead title={t(seatLives ? "door-elsewhere-title" : "door-gone-title")} message={message}>
      <button type="button" class={`button ${seatLives ? "primary" : ""}`} onClick={comeBack}>
        {t(seatLives ? "door-play-here" : "door-come-back")}
      </button>
    </Dead>
  );
}

export function Room(props: Props) {
  const { code, shelf, place, tv } = props;
  const link = useMemo(() => host.line(code), []);
  const visit = useMemo(() => new Visit(code, shelf, place, link.connect), []);
  const now = visit.now.value;
  const ending = link.ending.value;
  useEffect(
    () => () => {
      link.close();
      visit.drama.showdown.cancel();
    },
    [],
  );
  useEffect(() => {
    const passing = now && (now.table.tutorial || isChallenge(now.table) || drillAt(now.table));
    if (now && !tv && !passing) prefs.lastTable.value = code;
    // A place from before this browser had a key becomes the key's. A later visit can try again.
    if (now && !tv && place.token !== siteKey()) findPlace(code, place).catch(() => {});
  }, [!now]);
  // A token that was taken away is kept, so that a reload still says what became of it.
  useEffect(() => {
    if (!ending) return;
    const gone = visit.leaving || ending.code === protocol.CLOSE_NO_TABLE;
    if (gone) forgetPlace(shelf, place);
    if (visit.leaving) go("/", { replace: true });
  }, [ending]);

  // Nothing was taken away: the token is only older than the key's latest return to the table.
  const outdated =
    ending?.code === protocol.CLOSE_BAD_TOKEN && (ending.farewell?.why ?? "left") === "left";
  useEffect(() => void (outdated && !tv && props.knock()), [outdated]);

  if (outdated && !tv) return <Loading />;
  if (ending) return <Ended {...props} ending={ending} />;
  if (!now) return <Connecting {...props} failed={link.failed?.value} />;
  const requests = <SeatRequests visit={visit} now={now} />;
  return (
    <>
      {!tv && (
        <AddressNews
          code={code}
          online={link.online.value}
          asked={now.table.seat_requests.length > 0}
        />
      )}
      {requests}
      <Urgent.Provider value={requests}>
        <Seated visit={visit} now={now} tv={tv} />
      </Urgent.Provider>
    </>
  );
}
