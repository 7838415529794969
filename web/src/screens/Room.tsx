/** Everything round a table, in the lobby and in play: the bar, the panels and the announcer. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { Game } from "../game/Game";
import { Menu } from "../game/Menu";
import { ScoreSheet } from "../game/ScoreSheet";
import { type Now, Session } from "../game/session";
import { Chat, Log } from "../game/Talk";
import { CLOSE_BAD_MESSAGE, CLOSE_WRONG_VERSION } from "../protocol";
import { HintButton } from "../review/entries";
import { useHistory } from "../review/history";
import { go } from "../router";
import { Rulebook } from "../rules/Rulebook";
import { titleOf } from "../rules/settings";
import { keepPlace, type Place, placeAt, prefs } from "../storage";
import { useMedia } from "../ui/hooks";
import { Bar, Dead, Loading } from "../ui/Page";
import { Dialog, IconButton } from "../ui/parts";
import { words } from "../words";
import { JoinCode } from "./Invite";
import { Lobby } from "./Lobby";

type Panel = "rules" | "talk" | "menu" | "scores";

const m = words.menu;
const RELOAD_MENDS = [CLOSE_BAD_MESSAGE, CLOSE_WRONG_VERSION];

function noteFor({ table }: Now) {
  const { rounds } = table.rules;
  const playing = table.stage !== "lobby";
  const parts = [
    table.tutorial && words.lessons.title,
    playing && rounds !== 1 && words.table.round(table.round + 1, rounds),
    titleOf(table),
  ];
  return parts.map((part) => part && <span key={part}>{part}</span>);
}

function Announcer({ session }: { session: Session }) {
  return (
    <div class="spoken" role="log" aria-live="polite">
      {session.spoken.all.value.map(({ id, value }) => (
        <p key={id}>{value}</p>
      ))}
    </div>
  );
}

function Seated({ session, now, tv }: { session: Session; now: Now; tv: boolean }) {
  const { table, board } = now;
  const [panel, setPanel] = useState<Panel>();
  const close = () => setPanel(undefined);
  const playing = table.stage !== "lobby" && board;
  const aside = useMedia("(min-width: 1100px) and (min-height: 560px)") && playing;
  const match = table.rules.rounds !== 1 && table.sheet.scores.length > 0;
  const unread = session.unread.value;
  const sound = prefs.sound.value;
  const open = (next: Panel) => {
    if (next === "talk") session.missed.value = 0;
    if (next === "talk" && aside) document.querySelector<HTMLElement>(".log ol")?.focus();
    else setPanel(next);
  };
  useHistory(session, now);
  // A new deal needs the player's eyes on their cards.
  useEffect(() => {
    if (table.stage === "ready") close();
  }, [table.stage]);
  return (
    <div class={`screen ${playing ? "playing" : ""} ${tv ? "tv" : ""}`}>
      <Bar note={noteFor(now)}>
        <HintButton session={session} now={now} />
        <IconButton icon="book" label={m.rules} onClick={() => open("rules")} />
        {playing && !aside && !tv && (
          <IconButton
            icon="chat"
            label={unread ? m.unread(unread) : m.talk}
            count={unread}
            onClick={() => open("talk")}
          />
        )}
        <IconButton
          icon={sound ? "sound" : "muted"}
          label={sound ? m.mute : m.unmute}
          onClick={() => {
            prefs.sound.value = !sound;
          }}
        />
        {!tv && <IconButton icon="menu" label={m.title} onClick={() => open("menu")} />}
      </Bar>
      {playing ? (
        <div class="room">
          <Game session={session} now={now} board={playing} tv={tv} aside={!!aside} open={open} />
          {aside && (
            <aside class="box" aria-label={m.talk}>
              {tv && <JoinCode code={session.code} />}
              {match && table.outcome && <ScoreSheet now={now} />}
              <Log session={session} />
              {!tv && <Chat session={session} />}
            </aside>
          )}
        </div>
      ) : (
        <Lobby session={session} now={now} tv={tv} readRules={() => open("rules")} />
      )}
      <Announcer session={session} />
      {panel === "rules" && <Rulebook set={table} onClose={close} />}
      {panel === "menu" && <Menu session={session} now={now} onClose={close} />}
      {panel === "scores" && (
        <Dialog title={words.results.sheet} onClose={close}>
          <ScoreSheet now={now} />
        </Dialog>
      )}
      {panel === "talk" && (
        <Dialog title={m.talk} onClose={close}>
          <Log session={session} onPick={close} />
          <Chat session={session} onReact={close} />
        </Dialog>
      )}
    </div>
  );
}

export function Room(props: { code: string; shelf: string; place: Place; tv: boolean }) {
  const { code, shelf, place, tv } = props;
  const session = useMemo(() => new Session(code, shelf, place), []);
  const now = session.now.value;
  const ended = session.link.ended.value;
  useEffect(() => () => session.link.close(), []);
  useEffect(() => {
    if (now && !tv && !now.table.tutorial) prefs.lastTable.value = code;
  }, [!now]);
  useEffect(() => {
    if (!ended || RELOAD_MENDS.includes(ended)) return;
    // Another tab of this browser may hold the seat now, under a new token.
    if (placeAt(shelf)?.token === place.token) keepPlace(shelf, undefined);
    if (session.leaving) go("/", { replace: true });
  }, [ended]);

  if (ended)
    return (
      <Dead
        title={words.home.endedTitle}
        message={words.home.ended[ended] ?? ""}
        retry={RELOAD_MENDS.includes(ended)}
      />
    );
  return now ? <Seated session={session} now={now} tv={tv} /> : <Loading />;
}
