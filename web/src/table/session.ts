/** This browser's session at a table: what the back end has sent, as signals for the views. */
import { batch, computed, signal } from "@preact/signals";
import { among, shapeOf } from "../base/cards";
import { ExpiringList } from "../base/expiring";
import { mute, type Place, recogniseMuted, updatePlace } from "../base/storage";
import { t } from "../base/words";
import type { Channel, Connect } from "../net/backend/connection";
import type { Command } from "../net/backend/types";
import type * as wire from "../protocol";
import { Effects } from "./effects/effects";
import { isMistake, MoveLog, noticeMessage } from "./state/log";
import {
  type Other,
  othersAfter,
  shownMember,
  shownNotice,
  shownResult,
  shownTable,
  sightingsIn,
} from "./state/muting";
import { missedResult, remark } from "./state/news";
import { spokenMessage } from "./state/spoken";
import { hintSpots } from "./state/spots";
import { lockedOutOfSnap, myself, type TableState, whoSits } from "./state/state";

const CHAT_KEPT = 200;
const MOVES_CARDS: wire.Event["kind"][] = ["replace", "swap", "give", "snap", "bury", "refill"];
/** How long a problem stays under the prompt once further moves have been made. */
const READING_MS = 2000;

/** The race for the latest discard. Its times are from `performance.now()`. */
interface Race {
  discard: number;
  paintedAt: number;
  closedAt?: number;
  /** What this player could snap, the last time that it was open. */
  snappable?: wire.Position[];
}

/** The props that most parts of a table's screen take. */
export interface AtTable {
  session: Session;
  now: TableState;
}

export class Session {
  readonly now = signal<TableState | null>(null);
  readonly effects = new Effects();
  readonly log = new MoveLog((notice) => shownNotice(this.code, notice));
  /** The table as it was sent. `now` has it without the names of muted players. */
  sentTable?: wire.TableView;
  private readonly said = signal<wire.Notice[]>([]);
  readonly chat = computed(() => this.said.value.filter((line) => shownNotice(this.code, line)));
  private readonly met = signal<Other[]>([]);
  /** Whom this player can mute or report. */
  readonly others = computed(() =>
    this.met.value.map((each) => shownMember(this.code, each.id, each)),
  );
  readonly unread = signal(0);
  /** The line being written. It outlives the field, which moves as the screen changes. */
  readonly draft = signal("");
  /** What happened while this player was away, until they have caught up. */
  readonly missed = signal<{ moves: number; result?: wire.Message } | undefined>(undefined);
  /** The round before this one, if they never saw it end. */
  readonly lastRound = signal<wire.LastRound | null>(null);
  /** The positions of the log line being pointed at. */
  readonly pointed = signal<wire.Position[]>([]);
  /** What the coach says. Only `advice` is there while it thinks. */
  readonly hint = signal<(Partial<wire.Hint> & Pick<wire.Hint, "advice">) | undefined>(undefined);
  /** Why this player's own tap or command came to nothing. */
  readonly problems = new ExpiringList<string>(6000);
  /** Chat lines and reactions, which are shown in place of the latest move. */
  readonly headlines = new ExpiringList<string>(4000);
  readonly reactions = new ExpiringList<wire.Notice>(3000);
  /** Lines for screen readers. They expire, so that a face can be heard only as long as it is seen. */
  readonly spoken = new ExpiringList<string>(1800);
  readonly connection: Channel;
  race?: Race;
  leaving = false;
  /** The `seq` at which each position last lost its card. */
  private readonly movedAt = new Map<string, number>();

  constructor(
    readonly code: string,
    private readonly placeKey: string,
    public place: Place,
    connect: Connect,
    /** Whether another session shows the table, and so makes the sounds and stores the place. */
    private readonly background = false,
  ) {
    this.connection = connect(
      () => this.place,
      (message) => batch(() => this.receive(message)),
    );
  }

  send(command: Command): void {
    this.problems.clear();
    this.connection.send(command);
  }

  leave(): void {
    this.leaving = true;
    this.send({ type: "leave" });
  }

  mute(id: number): void {
    const member = this.met.value.find((each) => each.id === id);
    if (!member) return;
    mute(this.code, member);
    this.recognise([...this.said.value, ...this.log.lines.value.flatMap((l) => l.notice ?? [])]);
    for (const passing of [this.headlines, this.reactions, this.spoken, this.problems])
      passing.clear();
    this.missed.value = undefined;
    this.unread.value = Math.min(this.unread.value, this.chat.value.length);
  }

  /** Puts in the names afresh, after a change of language or of who is muted. */
  reword(): void {
    if (!this.now.value || !this.sentTable) return;
    const table = shownTable(this.sentTable);
    if (table === this.now.value.table) return;
    const now = { ...this.now.value, table };
    this.now.value = now;
    this.log.reword(whoSits(now), shapeOf(now.table.rules), now.you.member);
  }

  /** Whether the card that was at a position as of `seq` has gone from it since. */
  moved(at: wire.Position, seq: number): boolean {
    return (this.movedAt.get(String(at)) ?? 0) > seq;
  }

  private receive(message: wire.ServerMessage): void {
    if (message.type === "welcome") this.welcome(message);
    else if (message.type === "update") this.update(message);
    else if (message.type === "refused" && message.code !== "stale")
      this.problems.add(message.says ? t(message.says) : message.message);
  }

  private welcome(message: wire.Welcome): void {
    const { since } = this.place;
    const returning = since !== undefined;
    const moments = [...message.log, ...message.missed];
    this.recognise([...message.chat, ...moments.flatMap(({ notices = [] }) => notices)]);
    const now = this.advance(message, this.meet(message.table, message.you, message.chat));
    this.log.clear();
    for (const moment of message.log) this.write(now, moment, false);
    for (const moment of message.missed) this.write(now, moment, returning);
    this.said.value = message.chat.filter(({ kind }) => kind === "say");
    this.hint.value = undefined;
    this.effects.arrive(!returning && now.table.stage === "ready");
    if (returning) this.catchUp(now, since, message.last);
  }

  private catchUp(now: TableState, since: number, last: wire.LastRound | null): void {
    const news = ({ seq, member }: wire.Notice) => (seq ?? 0) > since && member !== now.you.member;
    this.unread.value += this.chat.value.filter(news).length;
    const moves = this.log.lines.value.filter((line) => line.missed && line.event).length;
    // A phone that has just woken may well drop its line again before the result is read.
    const result = last
      ? missedResult(shownResult(this.code, last), myself(now)?.name)
      : this.missed.value?.result;
    this.missed.value = moves || result ? { moves, result } : undefined;
    if (!last || !result) return;
    this.lastRound.value = last;
    this.speak(result);
    // The lobby has no prompt to say it on.
    if (now.table.stage === "lobby") this.headlines.add(t(result));
  }

  private update(message: wire.Update): void {
    const before = this.now.value;
    if (!before) return;
    const table = message.table ? this.meet(message.table, message.you) : before.table;
    const now = this.advance(message, table);
    const { events = [], notices = [] } = message;
    const deal = notices.some(({ kind }) => kind === "deal");
    if (deal) this.lastRound.value = null;
    if (deal || message.ack) this.missed.value = undefined;
    if (now.table.stage !== before.table.stage || events.some(isMistake)) this.headlines.clear();
    if (deal) this.problems.clear();
    if (events.length) this.problems.shorten(READING_MS);
    if (this.outdatesHint(before, now, events)) this.hint.value = undefined;
    this.write(now, message, false);
    for (const notice of notices) this.hear(notice, now);
    for (const event of events) this.speak(spokenMessage(event, now, this.log.lines.value));
    if (!this.background) this.effects.follow(before, now, events, notices);
  }

  private recognise(notices: wire.Notice[]): void {
    recogniseMuted(this.code, notices.flatMap(sightingsIn));
  }

  /** Notes who is at the table, and gives it as it is to be shown. */
  private meet(table: wire.TableView, you: wire.You, chat: wire.Notice[] = []): wire.TableView {
    this.sentTable = table;
    recogniseMuted(this.code, table.members);
    const before = [...this.met.value, ...chat.flatMap(sightingsIn).reverse()];
    this.met.value = othersAfter(before, table).filter(({ id }) => id !== you.member);
    return shownTable(table);
  }

  private outdatesHint(before: TableState, now: TableState, events: wire.Event[]): boolean {
    const named = hintSpots(this.hint.value).filter((spot) => Array.isArray(spot));
    return (
      now.pace.prompt !== before.pace.prompt ||
      now.pace.discard !== before.pace.discard ||
      events.some(({ seat, at }) => seat === now.seat || at?.some((each) => among(each, named)))
    );
  }

  private advance(message: wire.Welcome | wire.Update, table: wire.TableView): TableState {
    const { seq, pace, you, board = null } = message;
    this.place = { ...this.place, since: seq };
    if (!this.background) updatePlace(this.placeKey, this.place);
    const now = { seq, table, board, pace, you, seat: you.seat ?? null, at: performance.now() };
    this.followRace(now);
    this.now.value = now;
    return now;
  }

  private followRace(now: TableState): void {
    const { pace, you, at } = now;
    const { discard } = pace;
    if (discard === null || lockedOutOfSnap(now)) {
      if (this.race) this.race.closedAt ??= at;
      return;
    }
    if (discard !== this.race?.discard) {
      const race = { discard, paintedAt: at };
      this.race = race;
      requestAnimationFrame(() => {
        race.paintedAt = performance.now();
      });
    }
    this.race.snappable = you.offers?.find((offer) => offer.do === "snap")?.picks?.[0];
  }

  private write(now: TableState, moment: wire.Moment, missed: boolean): void {
    this.log.write(moment, whoSits(now), shapeOf(now.table.rules), now.you.member, missed);
    for (const { kind, at = [] } of moment.events ?? [])
      if (MOVES_CARDS.includes(kind))
        for (const each of at) this.movedAt.set(String(each), moment.seq);
  }

  private followChat(notice: wire.Notice): void {
    const { kind } = notice;
    if (kind === "say") this.said.value = [...this.said.value, notice].slice(-CHAT_KEPT);
    if (kind !== "removed" && kind !== "deleted") return;
    const by = kind === "removed" ? "member" : "seq";
    this.said.value = this.said.value.filter((line) => line[by] !== notice[by]);
    this.unread.value = Math.min(this.unread.value, this.chat.value.length);
    this.headlines.clear();
    this.spoken.clear();
  }

  private hear(sent: wire.Notice, now: TableState): void {
    this.followChat(sent);
    const notice = shownNotice(this.code, sent);
    if (!notice) return;
    const { kind } = notice;
    if (kind === "react") this.reactions.add(notice);
    if (kind === "say") {
      if (notice.member === now.you.member) return;
      this.unread.value++;
    }
    const said = kind === "say" || kind === "react";
    const news = said ? remark(notice) : noticeMessage(notice, now.you.member);
    if (!news) return;
    // A lost race answers their own tap, so nothing else may take its place.
    if (kind === "too_late") this.problems.add(t(news));
    else this.speak(news);
    if (said) this.headlines.add(t(news));
  }

  private speak(message: wire.Message | undefined): void {
    if (message) this.spoken.add(t(message));
  }
}
