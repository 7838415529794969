/** The screen for someone whom the table doesn't know: a newcomer, or a player on a new device. */
import { useState } from "preact/hooks";
import * as v from "valibot";
import { backend } from "#backend";
import { address } from "../../base/router";
import { keyAt, type Place, prefs, Store } from "../../base/storage";
import {
  Alert,
  Button,
  ErrorPage,
  LinkButton,
  Loading,
  Page,
  useAction,
  useLoad,
} from "../../base/ui";
import { t } from "../../base/words";
import { api } from "../../net/api";
import type { ApiError } from "../../net/backend/errors";
import { findPlace } from "../../net/places";
import type { SeatTicket, TableInfo, Ticket } from "../../protocol";
import { shownName } from "../../table/state/muting";
import { CodeForm } from "../common/CodeForm";
import { Fan } from "../common/Fan";
import { NameForm } from "../common/NameForm";
import { AwaitApproval, JoinRequest } from "./AwaitApproval";

const NAMES_LISTED = 6;
/** A TV is given the same invitation as everyone, since a hosting phone can't open a second tab. */
const TV_SIZE = "(min-width: 900px)";

interface Props {
  code: string;
  enter: (place: Place) => void;
  /** The place that this browser has, or had. */
  place?: Place;
  /** They have a place, and would give it up for another. */
  forAnother?: boolean;
  problem?: string;
}

function WhoIsHere({ info: { code, stage, ...info } }: { info: TableInfo }) {
  const players = info.players.map((name) => shownName(code, name));
  const many = players.length > NAMES_LISTED;
  return (
    <>
      {players.length > 0 && (
        <p class="soft">
          {many ? t("door-seated-count", { n: players.length }) : t("door-seated", { players })}
        </p>
      )}
      {stage !== "lobby" && <p class="soft">{t("door-under-way")}</p>}
    </>
  );
}

export function Join({ code, enter, place, forAnother, problem: firstProblem }: Props) {
  // A request outlives a reload, since phones reload a tab that was left to send a message.
  const store = new Store(`table/${code}/request`, v.optional(JoinRequest), undefined);
  const [request, setRequest] = useState(() => store.read());
  const { run, problem, setProblem } = useAction(firstProblem);
  const [namesake, setNamesake] = useState<{ typed: string; name: string }>();

  const secrets = { key: keyAt(code), token: place?.token };
  const { value, ...loading } = useLoad(async () => {
    const found = await findPlace(code, place);
    if (found.state === "held" && !forAnother && !request) {
      enter({ token: found.by_key ? secrets.key : (secrets.token ?? "") });
      return undefined;
    }
    return { found, info: await api<TableInfo>(`tables/${code}`) };
  }, [!request]);

  const remember = (next?: JoinRequest) => {
    store.write(next);
    setRequest(next);
  };
  const attempt = (action: () => Promise<void>) => () => run(action);
  const ask = async (name: string, isNew: boolean) => {
    const who = { name, new: isNew, ...secrets, ...prefs.appearance.value };
    const ticket = await api<SeatTicket>(`tables/${code}/ask`, who);
    setNamesake(undefined);
    remember({ ...ticket, name, isNew });
  };
  const join = async (name: string) => {
    const who = { name, ...secrets, ...prefs.appearance.value };
    try {
      enter({ token: (await api<Ticket>(`tables/${code}/join`, who)).token });
    } catch (error) {
      if ((error as ApiError).code !== "waiting_room") throw error;
      await ask(name, true);
    }
  };
  const claim = (name: string) => (
    <button
      key={name}
      type="button"
      class={`button ${namesake ? "primary" : ""}`}
      onClick={attempt(() => ask(name, false))}
    >
      {t("door-i-am", { name: shownName(code, name) })}
    </button>
  );

  if (loading.error && loading.status === 404)
    return (
      <ErrorPage message={loading.error}>
        {backend.has.remoteTables && <CodeForm mistyped={code} />}
      </ErrorPage>
    );
  if (request)
    return (
      <AwaitApproval
        request={request}
        onEnd={(result) => {
          remember(undefined);
          if (result === "closed") setProblem(t("door-not-approved"));
          if (result !== "approved") return;
          prefs.name.value = request.name;
          enter({ token: request.token });
        }}
      />
    );
  if (!value) return <Loading {...loading} />;
  const { found, info } = value;
  const title = info.title ?? t("door-title", { code: info.code });
  if (info.challenge === "quick")
    return (
      <Page title={t("strangers-title")}>
        <p>{t("strangers-no-joining")}</p>
        <LinkButton look="primary" path="/quick" label={t("home-play")} />
      </Page>
    );
  if (found.name && found.state !== "held") {
    const { name, state } = found;
    return (
      <Page title={title}>
        <Alert text={problem} />
        <p>{t(`door-known-${state}`, { name })}</p>
        <Button
          label={t(`door-return-${state}`)}
          look="primary big"
          onClick={attempt(() => (state === "removed" ? ask(name, true) : join(name)))}
        />
      </Page>
    );
  }
  if (info.challenge)
    return (
      <Page title={t(`challenge-${info.challenge}`)}>
        <p>{t("challenge-somebody-elses")}</p>
        <LinkButton look="primary" path={`/${info.challenge}`} label={t("home-play")} />
      </Page>
    );
  if (namesake)
    return (
      <Page title={t("door-namesake-title", { name: namesake.name })}>
        <p class="soft">{t("door-namesake", { name: namesake.name })}</p>
        <Alert text={problem} />
        {claim(namesake.name)}
        <Button label={t("door-someone-else")} onClick={attempt(() => join(namesake.typed))} />
      </Page>
    );
  const onName = async (typed: string) => {
    const name = info.people.find((each) => each.toLowerCase() === typed.toLowerCase());
    if (name) setNamesake({ typed, name });
    else await join(typed);
  };
  return (
    <Page title={title}>
      <Alert text={problem} />
      {place && forAnother ? (
        <Button label={t("door-keep-seat")} look="primary" onClick={() => enter(place)} />
      ) : info.locked ? (
        <p>{t("refused-locked")}</p>
      ) : (
        <>
          <Fan />
          <WhoIsHere info={info} />
          <NameForm
            action={t(info.waiting_room ? "door-return-removed" : "door-join")}
            onName={onName}
          />
          {matchMedia(TV_SIZE).matches && (
            <LinkButton path={`/t/${code}/tv${address.value.search}`} label={t("lobby-tv")} />
          )}
        </>
      )}
      {info.people.length > 0 && (
        <>
          <h2 class="or">{t("door-been-here")}</h2>
          <small>{t("door-key-first")}</small>
          <div class="claims">{info.people.map(claim)}</div>
        </>
      )}
    </Page>
  );
}
