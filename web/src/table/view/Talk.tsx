/** The log of moves, and the chat. */
import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, ConfirmButton } from "../../base/ui";
import { t } from "../../base/words";
import { type LastRound, MAX_CHAT, type Position } from "../../protocol";
import type { Session } from "../session";
import { shownResult } from "../state/muting";
import { missedResult } from "../state/news";
import { hosting, myself } from "../state/state";
import { Reactions } from "./Reactions";
import { ReviewLink } from "./ReviewLink";

const POINTED_MS = 2500;
/** Zoom leaves fractions of a pixel. */
const AT_END_PX = 3;

/** A list that follows its end, unless the reader has scrolled back. */
function FollowingList({ label, children }: { label: string; children: ComponentChildren }) {
  const list = useRef<HTMLOListElement>(null);
  const following = useRef(true);
  const followedTo = useRef(0);
  const follow = () => {
    if (!following.current || !list.current) return;
    list.current.scrollTo(0, list.current.scrollHeight);
    followedTo.current = list.current.scrollTop;
  };
  useLayoutEffect(follow);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    observer.observe(list.current as Element);
    return () => observer.disconnect();
  }, []);
  return (
    <ol
      ref={list}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
      tabIndex={0}
      aria-label={label}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        // Following is a scroll too, and the list may have shrunk before that is reported.
        const ours = following.current && scrollTop === followedTo.current;
        following.current = ours || scrollHeight - scrollTop - clientHeight < AT_END_PX;
      }}
    >
      {children}
    </ol>
  );
}

function MissedRound({ last, reader }: { last: LastRound; reader?: string }) {
  const hands = last.names
    .map((name, seat) => ({ name, total: last.totals[seat] ?? 0 }))
    .sort((a, b) => a.total - b.total);
  return (
    <div class="missed-round">
      <b>{t(missedResult(last, reader))}</b>
      <p>
        {hands.map((hand) => (
          <bdi key={hand.name}>{t("talk-hand-total", hand)}</bdi>
        ))}
        <ReviewLink id={last.review}>{t("play-review")}</ReviewLink>
      </p>
    </div>
  );
}

/** The log of moves. `onPick` closes a log that covers the table, so that the cards can be seen. */
export function Log({ session, onPick }: { session: Session; onPick?: () => void }) {
  const lines = session.log.lines.value;
  const last = session.lastRound.value;
  const now = session.now.value;
  const point = (at: Position[]) => {
    session.pointed.value = at;
  };
  const pick = (at: Position[]) => {
    onPick?.();
    // After the blur that closing causes.
    setTimeout(() => point(at));
    setTimeout(() => session.pointed.value === at && point([]), POINTED_MS);
  };
  return (
    <section class="log">
      {last && now && (
        <MissedRound last={shownResult(session.code, last)} reader={myself(now)?.name} />
      )}
      <h3>{t("talk-log")}</h3>
      <FollowingList label={t("talk-log")}>
        {!lines.length && <li class="soft">{t("talk-no-moves")}</li>}
        {lines.map(({ id, message, event, missed }, i) => {
          const at = event?.kind === "reveal" ? undefined : event?.at;
          return (
            <Fragment key={id}>
              {missed && !lines[i - 1]?.missed && <li class="away">{t("log-away")}</li>}
              <li class={event?.kind === "call" ? "loud" : ""}>
                {at ? (
                  <button
                    type="button"
                    onPointerEnter={() => point(at)}
                    onPointerLeave={() => point([])}
                    onFocus={() => point(at)}
                    onBlur={() => point([])}
                    onClick={() => pick(at)}
                  >
                    {t(message)}
                  </button>
                ) : (
                  t(message)
                )}
              </li>
            </Fragment>
          );
        })}
      </FollowingList>
    </section>
  );
}

export function Chat({ session }: { session: Session }) {
  const lines = session.chat.value;
  const now = session.now.value;
  useLayoutEffect(() => {
    session.unread.value = 0;
  }, [lines]);
  const say = (event: Event) => {
    event.preventDefault();
    const text = session.draft.value.trim();
    if (text) session.send({ type: "say", text });
    session.draft.value = "";
  };
  return (
    <section class="chat">
      <h3>{t("talk-chat")}</h3>
      {lines.length > 0 && (
        <FollowingList label={t("talk-chat")}>
          {lines.map(({ seq, name, text }, i) => (
            <li key={seq ?? -i}>
              <span>
                <bdi class="speaker" translate={false}>
                  {name}
                </bdi>{" "}
                <bdi>{text}</bdi>
              </span>
              {now && hosting(now) && seq && (
                <ConfirmButton
                  icon="erase"
                  label={t("talk-delete", { name: name ?? "" })}
                  question={t("talk-really-delete")}
                  onClick={() => session.send({ type: "delete_line", line: seq })}
                />
              )}
            </li>
          ))}
        </FollowingList>
      )}
      {now?.table.stage === "lobby" && <Reactions session={session} />}
      {now?.table.chat_off ? (
        <p class="soft">{t("talk-off")}</p>
      ) : (
        <form class="row" onSubmit={say}>
          <input
            value={session.draft.value}
            maxLength={MAX_CHAT}
            placeholder={t("talk-say")}
            aria-label={t("talk-say")}
            enterKeyHint="send"
            onInput={(event) => {
              session.draft.value = event.currentTarget.value;
            }}
          />
          <Button label={t("talk-send")} type="submit" />
        </form>
      )}
    </section>
  );
}
