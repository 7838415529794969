"""A table, as the fold of its log."""

from collections import deque
from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from cabo.engine.match import Sheet, scored
from cabo.engine.rules import PRESETS
from cabo.protocol.messages import Moment, Notice, Stage
from cabo.table import entries
from cabo.table.entries import Checkpoint, Entry, Member, UnreadableLog, decode_entry
from cabo.table.play import Play

COMMANDS_REMEMBERED: Final = 32
CHAT_KEPT: Final = 40
MOMENTS_KEPT: Final = 400
AUTO_CLOCK: Final = 60


class Table:
    def __init__(self, code: str, seq: int, checkpoint: Checkpoint, now: float) -> None:
        self.code = code
        self.seq = seq - 1
        # Presence isn't logged. `changed` is when each member last came or went.
        self.present: frozenset[int] = frozenset()
        self.changed: dict[int, float] = {}
        # Seconds that the clock has already spent on each absent member.
        self.waited: dict[int, float] = {}
        self.woke = now
        self.host: int | None = None
        self.apply(checkpoint, now)

    @staticmethod
    def load(code: str, rows: Iterable[tuple[int, bytes]], now: float) -> "Table":
        """Folds stored entries, the first of which is a checkpoint."""
        (seq, body), *rest = rows
        checkpoint = decode_entry(body)
        if not isinstance(checkpoint, Checkpoint):
            raise UnreadableLog("it doesn’t start with a checkpoint")
        try:
            table = Table(code, seq, checkpoint, now)
            for _, body in rest:
                table.apply(decode_entry(body), now)
        except (ValueError, LookupError) as error:
            raise UnreadableLog(f"it can’t be played through: {error}") from error
        return table

    @property
    def stage(self) -> Stage:
        if self.play is None:
            return "lobby"
        wait = self.play.wait[0]
        return "ready" if wait == "ready" else "results" if wait == "over" else "play"

    @property
    def prompt(self) -> int:
        return self.play.prompt if self.play else self.opened_at

    def between_games(self) -> bool:
        return self.play is None or bool(self.sheet.winners)

    def sitters(self) -> list[Member]:
        """Those who will be dealt into the next game."""
        return [member for member in self.members.values() if member.sitting]

    def clock(self) -> int | None:
        """Seconds allowed for any wait."""
        setting = self.options.clock_s
        if setting == "auto":
            return AUTO_CLOCK if self.players > 1 else None
        return None if setting == "off" else setting

    def attend(self, present: frozenset[int], now: float) -> None:
        was_running = self.running()
        self.changed.update(dict.fromkeys(present ^ self.present, now))
        self.present = present
        self.waited = {id: seconds for id, seconds in self.waited.items() if id not in present}
        if self.running() and not was_running:
            self._restart_waits(now)

    def running(self) -> bool:
        """A table with nobody at it stops. A screen is nobody."""
        for id in self.present:
            member = self.members.get(id)
            if member and member.role != "screen" and not member.left:
                return True
        return False

    def since_change(self, member: int) -> float:
        return max(self.changed.get(member, self.woke), self.woke)

    def waiting_since(self, play: Play, absent: int) -> float:
        return max(play.since, self.since_change(absent)) - self.waited.get(absent, 0)

    def apply(self, entry: Entry, now: float) -> Moment:
        self.seq += 1
        moment = Moment(self.seq)
        if isinstance(entry, entries.PlayEntry):
            assert self.play
            if isinstance(entry, entries.Acted) and entry.timeout:
                self._count_wait(self.play, now)
            self.play.apply(entry, moment, now)
            if self.play.wait[0] == "over":
                self._score()
            if self.options.relaxed:
                for notice in moment.notices:
                    notice.ms = None
        else:
            self._apply_to_table(entry, moment, now)
        if entry.id is not None and entry.by in self.members:
            done = self.members[entry.by].done
            done.append(entry.id)
            del done[:-COMMANDS_REMEMBERED]
        if (moment.events or moment.notices) and not isinstance(entry, entries.Said):
            self.moments.append(moment)
        return moment

    def _apply_to_table(self, entry: Entry, moment: Moment, now: float) -> None:
        match entry:
            case Checkpoint():
                self._restore(entry, moment, now)
            case entries.Joined(member):
                if entry.evicts is not None:
                    del self.members[entry.evicts]
                self.members[member.id] = replace(member, done=[])
                self.next_member = member.id + 1
                if member.role != "screen":
                    moment.notices.append(Notice("joined", member.id, member.name))
            case entries.Left():
                self._leave(self.members[entry.member], entry.removed, moment, now)
            case entries.Rekeyed():
                self.members[entry.member].token_hash = entry.token_hash
            case entries.Hosted(id):
                self.host = id
                moment.notices.append(Notice("host", id, self.members[id].name))
            case entries.Sat():
                self.members[entry.member].sitting = entry.on
            case entries.Aided():
                self.members[entry.member].aid = entry.on
            case entries.StoodIn():
                self._stand_in(self.members[entry.member], entry.on, moment, now)
            case entries.Ruled():
                self.rules = entry.rules
            case entries.Optioned():
                self.options = entry.options
                for member in self.members.values():
                    member.aid &= entry.options.memory_aid
                self.restart_clock(now)
            case entries.Paused():
                self.paused = entry.on
                self._restart_waits(now)
                moment.notices.append(Notice("paused" if entry.on else "resumed"))
            case entries.Said(id, text, reaction):
                name = self.members[id].name
                said = Notice("say" if text else "react", id, name, text=text, reaction=reaction)
                moment.notices.append(said)
                if text:
                    self.chat.append(said)
            case entries.Voted():
                if not self.votes:
                    self.restart_clock(now)
                self.votes.add(entry.member)

    def _restore(self, checkpoint: Checkpoint, moment: Moment, now: float) -> None:
        self.opened_at = moment.seq
        self.mark = checkpoint.mark
        self.members = {m.id: replace(m, done=m.done.copy()) for m in checkpoint.members}
        self.changed = {id: when for id, when in self.changed.items() if id in self.members}
        self.next_member = checkpoint.next_member
        self.host = checkpoint.host
        self.founder = checkpoint.founder
        # Tables that play a preset share it, and so its rulebook.
        preset = PRESETS.get(checkpoint.rules.base)
        self.rules = preset if preset == checkpoint.rules else checkpoint.rules
        self.options = checkpoint.options
        self.deals = checkpoint.deals
        self.chat = deque(checkpoint.chat, CHAT_KEPT)
        self.moments: deque[Moment] = deque(maxlen=MOMENTS_KEPT)
        self.votes: set[int] = set()
        self.paused = False
        game = checkpoint.game
        self.sheet = game.sheet if game else Sheet()
        self.seat_of = {id: seat for seat, id in enumerate(game.seats)} if game else {}
        seats = [self.members[id] for id in self.seat_of]
        self.players = sum(member.role != "bot" for member in seats)
        self.has_bots = any(member.automated for member in seats)
        self.play = Play(game, self.rules, seats, moment, now) if game else None
        if game:
            moment.notices.append(Notice("deal"))

    def _leave(self, member: Member, removed: bool, moment: Moment, now: float) -> None:
        if member.role != "screen":
            moment.notices.append(Notice("removed" if removed else "left", member.id, member.name))
        if member.id == self.host:
            self.host = None
        if member.id == self.founder:
            self.founder = None
        if member.id not in self.seat_of:
            del self.members[member.id]
            return
        member.left, member.sitting, member.token_hash = True, False, None
        if not member.automated and not self.between_games():
            self._stand_in(member, True, moment, now)

    def _stand_in(self, member: Member, on: bool, moment: Moment, now: float) -> None:
        assert self.play
        member.stand_in = on
        self.has_bots = any(each.automated for each in self.play.seats)
        moment.notices.append(Notice("stand_in" if on else "back", member.id, member.name))
        if on:
            self.play.stand_in(self.seat_of[member.id], moment, now)
        elif self.play.state.actor == self.seat_of[member.id]:
            self.restart_clock(now)

    def _count_wait(self, play: Play, now: float) -> None:
        """Short clocks add up, or an absent player would time out for ever with no stand-in."""
        id = play.seats[play.state.actor].id
        if id not in self.present:
            self.waited[id] = now - self.waiting_since(play, id)

    def _score(self) -> None:
        assert self.play and self.play.round.outcome
        self.sheet = scored(self.play.game.sheet, self.rules, self.play.round.outcome)
        for seat in self.sheet.winners:
            self.play.seats[seat].wins += 1

    def restart_clock(self, now: float) -> None:
        if self.play:
            self.play.since = now

    def _restart_waits(self, now: float) -> None:
        self.woke = now
        if self.play:
            self.play.restart_waits(now)
