/** Somebody whom the table doesn't know: a newcomer, or a player on a new device. */
import { useState } from "preact/hooks";
import { host } from "#host";
import { api } from "../net/api";
import type { SeatTicket, TableInfo, Ticket } from "../protocol";
import { to } from "../router";
import { keep, type Place, placeAt, prefs, recall } from "../storage";
import { useLoad } from "../ui/hooks";
import { Dead, Loading, Page } from "../ui/Page";
import { Alert } from "../ui/parts";
import { t } from "../words";
import { Asking, type Request } from "./Asking";
import { CodeForm } from "./CodeForm";
import { NameForm } from "./NameForm";
import "./door.css";

const NAMES_LISTED = 6;

interface Props {
  code: string;
  enter: (place: Place) => void;
  /** The place that this browser has already, which it gives up if it gets another. */
  spare?: Place;
  problem?: string;
}

function Company({ info: { players, stage } }: { info: TableInfo }) {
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

export function Knock({ code, enter, spare, problem: firstProblem }: Props) {
  // A request outlives a reload, since phones reload a tab that was left to send a message.
  const shelf = `table/${code}/request`;
  const [request, setRequest] = useState(() => recall<Request>(shelf));
  const [problem, setProblem] = useState(firstProblem);
  const [namesake, setNamesake] = useState<{ typed: string; name: string }>();
  const [busy, setBusy] = useState(false);
  const { value: info, ...loading } = useLoad(() => api<TableInfo>(`tables/${code}`), [!request]);

  const remember = (next?: Request) => {
    keep(shelf, next);
    setRequest(next);
  };
  const attempt = (action: () => Promise<void>) => () => {
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    action()
      .catch((error: Error) => setProblem(error.message))
      .finally(() => setBusy(false));
  };
  const join = async (name: string) => {
    // Another tab may have joined since this one was opened.
    const place = placeAt(code);
    const who = { name, ...prefs.likeness.value };
    enter(place ?? { token: (await api<Ticket>(`tables/${code}/join`, who)).token });
  };
  const claim = (name: string) => (
    <button
      key={name}
      type="button"
      class={`button ${namesake ? "primary" : ""}`}
      onClick={attempt(async () => {
        const ticket = await api<SeatTicket>(`tables/${code}/ask`, { name, token: spare?.token });
        setNamesake(undefined);
        remember({ ...ticket, name });
      })}
    >
      {t("door-i-am", { name })}
    </button>
  );

  if (loading.error && loading.status === 404)
    return <Dead message={loading.error}>{!host.local && <CodeForm mistyped={code} />}</Dead>;
  if (request)
    return (
      <Asking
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
  if (!info) return <Loading {...loading} />;
  if (info.challenge)
    return (
      <Page title={t(`challenge-${info.challenge}`)}>
        <p>{t("challenge-somebody-elses")}</p>
        <a class="button primary" href={to(`/${info.challenge}`)}>
          {t("home-play")}
        </a>
      </Page>
    );
  if (namesake)
    return (
      <Page title={t("door-namesake-title", { name: namesake.name })}>
        <p class="soft">{t("door-namesake", { name: namesake.name })}</p>
        <Alert text={problem} />
        {claim(namesake.name)}
        <button type="button" class="button" onClick={attempt(() => join(namesake.typed))}>
          {t("door-someone-else")}
        </button>
      </Page>
    );
  const onName = async (typed: string) => {
    const name = info.people.find((each) => each.toLowerCase() === typed.toLowerCase());
    if (name) setNamesake({ typed, name });
    else await join(typed);
  };
  return (
    <Page title={info.title ?? t("door-title", { code: info.code })}>
      <Alert text={problem} />
      {spare ? (
        <button type="button" class="button primary" onClick={() => enter(spare)}>
          {t("door-keep-seat")}
        </button>
      ) : info.locked ? (
        <p>{t("refused-locked")}</p>
      ) : (
        <>
          <Company info={info} />
          <NameForm action={t("door-join")} onName={onName} />
        </>
      )}
      {info.people.length > 0 && (
        <>
          <h2>{t("door-been-here")}</h2>
          <div class="claims">{info.people.map(claim)}</div>
        </>
      )}
    </Page>
  );
}
