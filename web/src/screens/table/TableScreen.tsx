/** A table's screen, in the lobby and in play. It puts the features round the game, and in its slots. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { muteChanges, prefs } from "../../base/storage";
import { Bar, Dialog, IconButton, lazy, useLoad, useMedia, useSettled } from "../../base/ui";
import { language, onDemand, t } from "../../base/words";
import { familySlots } from "../../features/family/slots";
import { useHistory } from "../../features/history/rounds";
import { MuteOrReport } from "../../features/manners";
import { useQuickResults, withQuickResults } from "../../features/quick/slots";
import { useReviewAhead } from "../../features/review/ahead";
import { HintButton } from "../../features/review/HintButton";
import { Rulebook } from "../../features/rules";
import { titleOf } from "../../features/rules/settings";
import { challengeName, soloSlots, useChallenge } from "../../features/solo/challenge";
import { StandingsPanel } from "../../features/standings";
import { useKeptTable } from "../../features/standings/tables";
import { companyAt } from "../../features/together/company";
import { focusLog, useFocus } from "../../table/input/focus";
import type { AtTable, Session } from "../../table/session";
import { inCompany, type TableState } from "../../table/state/state";
import { Game } from "../../table/view/Game";
import { Reactions } from "../../table/view/Reactions";
import { Chat, Log } from "../../table/view/Talk";
import { JoinCode } from "./Invite";
import { SkipLesson } from "./SkipLesson";

const Lobby = lazy("Lobby", () => onDemand(import("./Lobby"), "rules"));
const loadMenu = () => onDemand(import("./Menu"));
const Menu = lazy("Menu", loadMenu);
const loadSheet = () => onDemand(import("../../table/view/ScoreSheet"));
const ScoreSheet = lazy("ScoreSheet", loadSheet);

type Panel = "rules" | "talk" | "menu" | "scores" | "standings";

const sharers = ({ table }: TableState) => companyAt(table.code).length;
const SLOTS = withQuickResults({ ...soloSlots, ...familySlots, sharers });

function noteFor({ table }: TableState) {
  const { rounds } = table.rules;
  const playing = table.stage !== "lobby";
  const n = table.round + 1;
  const round = rounds === "none" ? t("play-round", { n }) : t("play-round-of", { n, rounds });
  const rules = table.options.family ? t("helps-family") : titleOf(table);
  const parts = [
    playing && rounds !== 1 && round,
    table.tutorial ? t("lesson-title") : (challengeName(table) ?? rules),
  ];
  return parts.map((part) => part && <span key={part}>{part}</span>);
}

/** A family game changes the host's rules only when it deals. */
const asDealt = ({ rules, changes, family_changes }: TableState["table"]) => ({
  rules: { ...rules, ...family_changes },
  changes: { ...changes, ...family_changes },
});

function Announcer({ session }: { session: Session }) {
  // A live region is heard only when it changes, so what it starts with joins it a moment later.
  const lines = useSettled() ? session.spoken.all.value : [];
  return (
    <div class="spoken" role="log" aria-live="polite">
      {lines.map(({ id, value }) => (
        <p key={id}>{value}</p>
      ))}
    </div>
  );
}

export function TableScreen({ session, now, tv }: AtTable & { tv: boolean }) {
  const { table, board } = now;
  const [panel, setPanel] = useState<Panel>();
  const close = () => setPanel(undefined);
  const playing = table.stage !== "lobby" && board;
  const wide = useMedia("(min-width: 1100px) and (min-height: 560px)");
  const longBar = useMedia("(min-width: 640px)");
  // On a wide screen the log opens beside the table, so that play can go on.
  const [beside, setBeside] = useState(false);
  const aside = wide && playing && beside && !tv;
  const company = !tv && inCompany(now);
  const chat = (company && !table.mode.strangers) || session.chat.value.length > 0;
  const reactions = playing && company && <Reactions session={session} />;
  const match = playing && table.rules.rounds !== 1;
  // The score sheet mustn't give the verdict away.
  const told = session.effects.showdown.showing.value?.before ?? now;
  // A phone's bar has room for only one of the scores and the sound, which the menu has too.
  const scoresButton = match && !tv;
  const unread = session.unread.value;
  const sound = prefs.sound.value;
  const talk = t(chat ? "talk-title" : "talk-log");
  const open = (next: Panel) => {
    if (next === "talk") session.missed.value = undefined;
    if (next !== "talk" || !wide || !playing) setPanel(next);
    else if (aside) focusLog();
    else setBeside(true);
  };
  useLayoutEffect(() => void (beside && focusLog()), [beside]);
  const standings = table.title ?? t("keep-standings");
  const dialog = (name: Panel, title: string, content: ComponentChildren) =>
    panel === name && (
      <Dialog title={title} onClose={close}>
        {content}
      </Dialog>
    );
  useLayoutEffect(() => session.reword(), [muteChanges.value, language()]);
  // These are fetched ahead, since they must also open while the line is down.
  useLoad(loadMenu);
  useLoad(loadSheet);
  useHistory(session, now);
  useReviewAhead(now);
  useChallenge(now);
  useQuickResults(table);
  useKeptTable(table);
  // Those who are there when the evening ends get its recap, which the next deal clears away.
  const ended = useRef(table.evening_ended);
  useLayoutEffect(() => {
    if (ended.current !== table.evening_ended)
      setPanel(table.evening_ended ? "standings" : undefined);
    ended.current = table.evening_ended;
  }, [table.evening_ended]);
  useFocus(now, { shown: !!panel, close, openChat: () => open("talk") });
  return (
    <div class={`screen ${playing ? "playing" : ""} ${tv ? "tv" : ""}`}>
      <Bar note={noteFor(now)}>
        {longBar && reactions}
        <SkipLesson table={table} />
        <HintButton session={session} now={now} />
        <IconButton icon="book" label={t("play-rules")} onClick={() => open("rules")} />
        {playing && !tv && !table.tutorial && (
          <IconButton
            icon={chat ? "chat" : "list"}
            label={unread ? t("talk-unread", { n: unread }) : talk}
            count={unread}
            onClick={() => (aside ? setBeside(false) : open("talk"))}
          />
        )}
        {scoresButton && (
          <IconButton icon="scores" label={t("play-score-sheet")} onClick={() => open("scores")} />
        )}
        {(longBar || !scoresButton) && (
          <IconButton
            icon={sound ? "sound" : "muted"}
            label={t(sound ? "play-mute" : "play-unmute")}
            onClick={() => {
              prefs.sound.value = !sound;
            }}
          />
        )}
        {!tv && <IconButton icon="menu" label={t("play-menu")} onClick={() => open("menu")} />}
      </Bar>
      {playing ? (
        <div class="room">
          <Game
            session={session}
            now={now}
            board={playing}
            tv={tv}
            tvControls={<JoinCode code={session.code} />}
            slots={SLOTS}
            open={open}
          />
          {aside && (
            <aside class="box" aria-label={talk}>
              <Log session={session} />
              {chat && <Chat session={session} />}
            </aside>
          )}
        </div>
      ) : (
        <Lobby session={session} now={now} tv={tv} readRules={() => open("rules")} open={open} />
      )}
      {!longBar && reactions}
      <Announcer session={session} />
      {dialog("rules", titleOf(table), <Rulebook set={asDealt(table)} />)}
      {dialog(
        "menu",
        t("menu-title"),
        <Menu session={session} now={now} open={open} onClose={close} />,
      )}
      {dialog("standings", standings, <StandingsPanel session={session} now={now} tv={tv} />)}
      {dialog("scores", t("play-score-sheet"), <ScoreSheet now={told} />)}
      {panel === "talk" && (
        <Dialog title={talk} onClose={close}>
          <Log session={session} onPick={close} />
          {chat && <Chat session={session} />}
          <MuteOrReport session={session} />
        </Dialog>
      )}
    </div>
  );
}
