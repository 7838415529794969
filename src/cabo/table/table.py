"""A table's state, built by applying its log's entries in order."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import Final

from msgspec.structs import replace

from cabo.engine.match import Sheet, scored
from cabo.engine.outcome import Outcome
from cabo.engine.rules import MAX_PLAYERS, PRESETS
from cabo.protocol.messages import LastRound, Moment, Notice, Stage
from cabo.protocol.options import Help
from cabo.table.log import entries, sheets
from cabo.table.log.entries import Checkpoint, Entry, Member, UnreadableLog, decode_entry
from cabo.table.members import membership
from cabo.table.members.access import Access
from cabo.table.members.quota import Quota
from cabo.table.play.forfeits import after_forfeits, forfeiting
from cabo.table.play.inactivity import Inactivity
from cabo.table.play.live_round import LiveRound
from cabo.table.play.redaction import faces_to_forget

COMMANDS_REMEMBERED: Final = 32
CHAT_KEPT: Final = 40
MOMENTS_KEPT: Final = 400
AUTO_CLOCK: Final = 60
# Seconds for which a kept table still expects a regular whose phone has gone to sleep.
EXPECTED_FOR: Final = 10 * 60


class Table:
    def __init__(
        self, code: str, seq: int, checkpoint: Checkpoint, now: float, earlier: Sheet | None = None
    ) -> None:
        """`earlier` is the rows of the score sheet that the checkpoint skips."""
        self.sheet = earlier or Sheet()
        self.code = code
        self.seq = seq - 1
        # Presence isn't logged. `changed` is when each member last came or went.
        self.present: frozenset[int] = frozenset()
        self.changed: dict[int, float] = {}
        self.woke = now
        self.host: int | None = None
        self.founder: int | None = None
        self.private_code: str | None = None
        self.options = checkpoint.options
        self.access = Access()
        self.chat: deque[Notice] = deque()
        self.apply(checkpoint, now)

    @staticmethod
    def load(
        code: str,
        rows: Iterable[tuple[int, bytes]],
        now: float,
        earlier: Mapping[int, bytes] | None = None,
    ) -> "Table":
        """Applies stored entries, the first of which is a checkpoint.

        A table that will be shown needs the entries that `sheets.earlier_seqs` names, too.
        """
        (seq, body), *rest = rows
        sheet = None
        if earlier is not None:
            sheet = sheets.earlier_rows(sheets.earlier_seqs(seq, body), earlier)
        with entries.reading(seq):
            checkpoint = decode_entry(body)
            if not isinstance(checkpoint, Checkpoint):
                raise UnreadableLog("it isn’t a checkpoint")
            table = Table(code, seq, checkpoint, now, sheet)
        for seq, body in rest:
            table.replay(seq, body, now)
        return table

    def read_next(self, seq: int, body: bytes) -> Entry:
        """Decodes a stored entry, which must be the next."""
        if seq != self.seq + 1:
            raise UnreadableLog(f"entry {self.seq + 1} is missing")
        with entries.reading(seq):
            return decode_entry(body)

    def replay(self, seq: int, body: bytes, now: float) -> tuple[Entry, Moment]:
        entry = self.read_next(seq, body)
        with entries.reading(seq):
            return entry, self.apply(entry, now)

    @property
    def stage(self) -> Stage:
        if self.live is None:
            return "lobby"
        wait = self.live.wait[0]
        return "ready" if wait == "ready" else "results" if wait == "over" else "play"

    @property
    def prompt(self) -> int:
        """The `seq` that a command must name, to show what it answers."""
        return self.live.prompt if self.live else self.opened_at

    @property
    def among_strangers(self) -> bool:
        return self.live is not None and self.live.allows.strangers

    @property
    def outcome(self) -> Outcome | None:
        """How the round ended, as its players are told."""
        outcome = self.live.round.outcome if self.live else None
        return after_forfeits(outcome, self.forfeited) if outcome and self.forfeited else outcome

    @property
    def allows_chat(self) -> bool:
        return not (self.chat_off or self.among_strangers)

    def between_games(self) -> bool:
        return self.live is None or bool(self.sheet.winners)

    def people(self) -> list[Member]:
        return [m for m in self.members.values() if m.role == "person" and not m.left]

    def leavers(self) -> list[Member]:
        """The members who have left, and whose token or key would bring them back."""
        seated = [m for m in self.members.values() if m.left and m.holder != (None, None)]
        return seated + list(self.access.former.values())

    def ever_a_member(self, id: int | None) -> Member | None:
        return None if id is None else self.members.get(id) or self.access.former.get(id)

    def lineup(self) -> list[Member]:
        """The members who will be dealt into the next game."""
        wanting = [m for m in self.members.values() if m.sitting and self.expects(m)]
        if len(wanting) <= MAX_PLAYERS:
            return wanting
        # Regulars who turn up together mustn't push out those who are playing tonight.
        latest = sorted(wanting, key=lambda member: -member.last_deal)[:MAX_PLAYERS]
        return sorted(latest, key=lambda member: member.id)

    def rematch(self) -> list[Member]:
        """Among strangers: the bots, and those who asked to play again and are still here."""
        willing = self.votes & self.present
        return [m for m in self.lineup() if m.id in willing or (m.role == "bot" and willing)]

    def expects(self, member: Member) -> bool:
        """Whether to deal the member in. At a kept table, only if they have been here lately."""
        come = member.role == "bot" or member.id in self.present or member.id in self.changed
        return come or self.title is None

    def check_quota(self, entry: Entry) -> None:
        self.quota.check(entry, lambda id: id == self.founder or id in self.seat_of)

    def clock(self) -> int | None:
        """Seconds allowed for any wait."""
        setting = self.options.clock_s
        if setting == "auto":
            return AUTO_CLOCK if self.players > 1 else None
        return None if setting == "off" else setting

    def _waits(self) -> tuple[object, ...]:
        return self.clock(), self.options.relaxed, self.options.wait_for_absent

    def set_present(self, present: frozenset[int], now: float) -> None:
        was_running = self.running()
        self.changed.update(dict.fromkeys(present ^ self.present, now))
        self.present = present
        self.stop_expecting(now)
        if self.running() and not was_running:
            self._restart_waits(now)

    def running(self) -> bool:
        """Whether a member other than a screen is present. If not, the table stops."""
        for id in self.present:
            member = self.members.get(id)
            if member and member.role != "screen" and not member.left:
                return True
        return False

    def presence_since(self, member: int) -> float:
        """When the member last came or went, or the table last woke, whichever is later."""
        return max(self.changed.get(member, self.woke), self.woke)

    def apply(self, entry: Entry, now: float) -> Moment:
        self.seq += 1
        moment = Moment(self.seq)
        if isinstance(entry, entries.RoundEntry):
            assert self.live
            self.inactivity.note(entry, self.live)
            self.live.apply(entry, moment, now)
            if self.live.wait[0] == "over":
                self._score(moment)
            if self.options.relaxed:
                for notice in moment.notices:
                    notice.ms = None
        else:
            self._apply_to_table(entry, moment, now)
        self.quota.note(entry)
        if entry.by is not None:
            self.inactivity.heard_from(entry.by)
        if entry.id is not None and entry.by in self.members:
            done = self.members[entry.by].done
            done.append(entry.id)
            del done[:-COMMANDS_REMEMBERED]
        if (moment.events or moment.notices) and not isinstance(entry, entries.CHAT):
            moment.forget = faces_to_forget(moment, self.moments)
            self.moments.append(moment)
        return moment

    def _apply_to_table(self, entry: Entry, moment: Moment, now: float) -> None:
        match entry:
            case Checkpoint():
                self._restore(entry, moment, now)
            case entries.MembershipEntry():
                membership.apply(self, entry, moment, now)
                self._find_founder()
            case entries.Renamed(id, name):
                moment.notices.append(Notice("renamed", id, name, text=self.members[id].name))
                self.members[id].name = name
            case entries.Portrayed(id, animal, colour):
                self.members[id].animal, self.members[id].colour = animal, colour
            case entries.Hosted(id):
                self.host = id
                moment.notices.append(Notice("host", id, self.members[id].name))
            case entries.Sat():
                self.members[entry.member].sitting = entry.on
            case entries.Aided():
                self.members[entry.member].aid = entry.on
            case entries.Shared(id, on):
                self.members[id].shared = on
            case entries.Helped(id, helps):
                self._help(self.members[id], helps)
            case entries.StoodIn():
                member = self.members[entry.member]
                member.benched = entry.on and entry.by is not None
                self.stand_in(member, entry.on, moment, now)
            case entries.Ruled():
                self.rules = self.chosen_rules = entry.rules
            case entries.Optioned():
                waits = self._waits()
                self.options = entry.options
                for member in self.members.values():
                    member.aid &= entry.options.memory_aid
                if waits != self._waits():
                    self.restart_clock(now)
            case entries.Kept():
                self.title = entry.title
            case entries.Paused():
                self._pause(entry, now)
                by = self.author(entry)
                moment.notices.append(Notice("paused" if entry.on else "resumed", by=by))
            case entries.Said(id, text, reaction):
                name = self.members[id].name
                said = Notice("say" if text else "react", id, name, text=text, reaction=reaction)
                moment.notices.append(said)
                if text:
                    said.seq = moment.seq
                    self.chat.append(said)
            case entries.Deleted(line):
                self.chat = deque((each for each in self.chat if each.seq != line), CHAT_KEPT)
                moment.notices.append(Notice("deleted", seq=line))
            case entries.ChatSet(on):
                self.chat_off = not on
            case entries.WentPrivate(id, code):
                self.private_code = code
                self.gone_private.append(id)
            case entries.Voted():
                if not self.votes:
                    self.restart_clock(now)
                self.votes.add(entry.member)

    def _restore(self, checkpoint: Checkpoint, moment: Moment, now: float) -> None:
        self.opened_at = moment.seq
        self.mark = checkpoint.mark
        self.format = checkpoint.format
        self.members = {m.id: replace(m, done=m.done.copy()) for m in checkpoint.members}
        self.changed = {id: when for id, when in self.changed.items() if id in self.members}
        self.next_member = checkpoint.next_member
        self.host = checkpoint.host
        self.founder = checkpoint.founder
        self.waiting_room = checkpoint.waiting_room
        self.started_by = checkpoint.started_by
        # Tables that play a preset share it, and so its rulebook.
        preset = PRESETS.get(checkpoint.rules.base)
        self.rules = preset if preset == checkpoint.rules else checkpoint.rules
        self.chosen_rules = checkpoint.chosen_rules or self.rules
        self.options = checkpoint.options
        self.deals = checkpoint.deals
        self.chat = deque(checkpoint.chat, CHAT_KEPT)
        # The first release didn't number its lines, and a host needs a number to delete one.
        for number, line in enumerate(self.chat, -len(self.chat)):
            line.seq = line.seq or number
        self.chat_off = checkpoint.chat_off
        self.moments: deque[Moment] = deque(maxlen=MOMENTS_KEPT)
        self.votes: set[int] = set()
        self.private_code = None
        self.gone_private: list[int] = []
        self.forfeited: list[int] = []
        self.paused = self.idle = False
        self._paused_at = now
        self.inactivity = Inactivity()
        self.quota = Quota(checkpoint.restarts)
        self.access.restore(checkpoint, now)
        self.last = checkpoint.last
        self.ended_by = checkpoint.ended_by
        self.title = checkpoint.title
        self.evening_ended = checkpoint.evening_ended
        game = checkpoint.game and sheets.with_earlier_rows(checkpoint.game, self.sheet)
        self.sheet = game.sheet if game else Sheet()
        self.seat_of = {id: seat for seat, id in enumerate(game.seats)} if game else {}
        seats = [self.members[id] for id in self.seat_of]
        for member in seats:
            member.last_deal = checkpoint.deals
        self.players = sum(member.role != "bot" for member in seats)
        self.has_bots = any(member.automated for member in seats)
        self.live = LiveRound(game, self.rules, seats, moment, now) if game else None
        self._find_founder()
        if game:
            moment.notices.append(Notice("deal"))

    def _find_founder(self) -> None:
        """Replaces a founder who left for good, as format 1 allowed, by the earliest member."""
        if self.founder is None and not self.among_strangers:
            self.founder = next((member.id for member in self.people()), None)

    def _help(self, member: Member, helps: tuple[Help, ...]) -> None:
        member.helps = helps
        if self.live and member.id in self.seat_of and self.stage != "results":
            self.live.helped = True

    def _pause(self, entry: entries.Paused, now: float) -> None:
        self.paused, self.idle = entry.on, entry.idle
        if entry.on:
            self._paused_at = now
            return
        self.inactivity.start_afresh(self.present)
        spent = max(0.0, self._paused_at - self.live.since) if self.live else 0.0
        self._restart_waits(now)
        self.restart_clock(now - spent)

    def author(self, entry: Entry) -> str | None:
        return None if entry.by is None else self.members[entry.by].name

    def stand_in(self, member: Member, on: bool, moment: Moment, now: float) -> None:
        assert self.live
        member.stand_in = on
        self.inactivity.missed.pop(member.id, None)
        self.has_bots = any(each.automated for each in self.live.seats)
        moment.notices.append(Notice("stand_in" if on else "back", member.id, member.name))
        if on:
            self.live.stand_in(self.seat_of[member.id], moment, now)
        elif self.live.referee.actor == self.seat_of[member.id]:
            self.restart_clock(now)

    def _score(self, moment: Moment) -> None:
        assert self.live
        if self.among_strangers:
            self.forfeited = forfeiting(self.live.seats)
        outcome = self.outcome
        assert outcome
        # In a log of format 1, a match went on until a score passed the limit.
        before, bounded = self.live.game.sheet, self.format > 1
        self.sheet = scored(before, self.rules, outcome, bounded=bounded)
        for seat in self.sheet.winners:
            self.live.seats[seat].wins += 1
        names = [member.name for member in self.live.seats]
        match = self.sheet.winners if self.rules.rounds != 1 else []
        self.last = LastRound(moment.seq, names, outcome.totals, outcome.winners, match, self.mark)

    def stop_expecting(self, now: float) -> None:
        for id, when in list(self.changed.items()):
            if id not in self.present and now - when > EXPECTED_FOR:
                del self.changed[id]

    def restart_clock(self, now: float) -> None:
        if self.live:
            self.live.since = now

    def _restart_waits(self, now: float) -> None:
        self.woke = now
        if self.live:
            self.live.restart_waits(now)
