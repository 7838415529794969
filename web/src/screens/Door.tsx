/** A table's address: finds this browser a place there, asking for a name if need be. */
import { useState } from "preact/hooks";
import { api } from "../net/api";
import type { TableInfo, Ticket } from "../protocol";
import { address, go } from "../router";
import { keepPlace, type Place, placeAt } from "../storage";
import { useLoad } from "../ui/hooks";
import { Dead, Loading, Page } from "../ui/Page";
import { words } from "../words";
import { CodeForm } from "./CodeForm";
import { NameForm } from "./NameForm";
import { Room } from "./Room";

const h = words.home;

function Knock({ info, onName }: { info: TableInfo; onName: (name: string) => Promise<void> }) {
  if (info.locked) return <Dead message={h.locked} retry />;
  return (
    <Page title={h.joinTitle(info.code)}>
      {info.players.length > 0 && <p class="soft">{h.seated(info.players)}</p>}
      {info.stage !== "lobby" && <p class="soft">{h.underWay}</p>}
      <NameForm action={h.join} onName={onName} />
    </Page>
  );
}

export function Door({ code, tv }: { code: string; tv: boolean }) {
  // A TV view opened on a player's own device must not borrow their seat.
  const shelf = tv ? `${code}/tv` : code;
  const moving = new URLSearchParams(address.value.hash.slice(1)).get("seat");
  const [place, setPlace] = useState<Place | undefined>(() => placeAt(shelf));
  const enter = async (how: "join" | "move", body: object) => {
    const { token } = await api<Ticket>(`tables/${code}/${how}`, body);
    keepPlace(shelf, { token });
    setPlace({ token });
  };
  const {
    value: info,
    error,
    status,
  } = useLoad(async () => {
    if (moving) {
      await enter("move", { token: moving });
      go(`/t/${code}`, { replace: true });
    } else if (place) return undefined;
    else if (tv) await enter("join", { name: h.screenName, role: "screen" });
    else return api<TableInfo>(`tables/${code}`);
  }, [moving]);

  if (place && !moving)
    return <Room key={place.token} code={code} shelf={shelf} place={place} tv={tv} />;
  if (error && status === 404)
    return (
      <Dead message={error}>
        <CodeForm mistyped={code} />
      </Dead>
    );
  if (!info) return <Loading error={error} status={status} />;
  return <Knock info={info} onName={(name) => enter("join", { name })} />;
}
