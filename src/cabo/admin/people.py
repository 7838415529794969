"""Works out from a table's log who was who, and which names and lines are whose."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from cabo.host.ledgers import as_segment, segments
from cabo.standings.fold import fold
from cabo.standings.ledger import Ledger
from cabo.store.base import DatedRow
from cabo.table.log import entries
from cabo.table.log.entries import Checkpoint, Entry, Member, SeatRequest, UnreadableLog


@dataclass
class Traces:
    """What somebody has left in a log."""

    seats: set[int] = field(default_factory=set)
    """The members that are wholly theirs."""
    keys: set[str] = field(default_factory=set)
    names: set[tuple[int | None, str]] = field(default_factory=set)
    """Each with the member that bore it, or None if it was only asked for."""
    lines: set[tuple[int, str]] = field(default_factory=set)
    requests: set[int] = field(default_factory=set)
    titles: set[str] = field(default_factory=set)

    def add(self, other: "Traces") -> None:
        for name, values in vars(other).items():
            getattr(self, name).update(values)


class People:
    """Somebody who is only vouched for is kept apart from the seat's owner.

    Otherwise two guests could erase a third, by vouching for each other and asking to be forgotten.
    """

    def __init__(self, log: Iterable[Entry]) -> None:
        self.members: dict[int, Member] = {}
        """Everyone who ever had a place, with the last name and key that are logged for them."""
        self._all: list[Traces] = []
        self._owners: dict[int, Traces] = {}
        self._vouched: dict[int, Traces] = {}
        self._askers: dict[int, tuple[SeatRequest, Traces]] = {}
        for entry in log:
            # A damaged log may speak of a member or request that it no longer introduces.
            with suppress(LookupError):
                self._note(entry)

    def with_key(self, key: str) -> Traces:
        return self._together([each for each in self._all if key in each.keys])

    def in_seats(self, seats: Iterable[int]) -> Traces:
        return self._together([self._owners[seat] for seat in seats if seat in self._owners])

    def names(self) -> set[tuple[int | None, str]]:
        return {name for each in self._all for name in each.names}

    def _together(self, found: list[Traces]) -> Traces:
        whole = Traces()
        for each in found:
            whole.add(each)
        for each in self._all:
            if each.seats and not each.seats & whole.seats:
                whole.names -= {name for name in each.names if name[0] is not None}
                whole.lines -= each.lines
        whole.names |= {name for name in self.names() if name[0] in whole.seats}
        return whole

    def _note(self, entry: Entry) -> None:
        match entry:
            case Checkpoint():
                for member in (*entry.members, *entry.former):
                    self._meet(member)
            case entries.Joined(member):
                self._meet(member)
            case entries.Keyed(id, key):
                self._holder(id).keys.add(key)
                self.members[id].key_hash = key
            case entries.Renamed(id, name):
                self._holder(id).names.add((id, name))
                self.members[id].name = name
            case entries.Said(id, str(text)):
                self._holder(id).lines.add((id, text))
            case entries.Kept(str(title), by=int(id)):
                self._holder(id).titles.add(title)
            case entries.Asked(request):
                asker = self._new(request.key_hash)
                asker.requests.add(request.id)
                if request.name:
                    asker.names.add((None, request.name))
                self._askers[request.id] = request, asker
            case entries.Admitted():
                self._admit(entry)
            case entries.Answered(id, True):
                asked = [each.id for each, _ in self._askers.values() if each.member == id]
                self._admit(entries.Admitted(asked[-1]))
            case entries.Confirmed(id):
                self._merge(self._vouched.pop(id), self._owners[id])
            case entries.Returned(id, int()) | entries.Left(id, True):
                self._vouched.pop(id, None)

    def _meet(self, member: Member) -> None:
        if member.id not in self._owners:
            self._owners[member.id] = self._new(member.key_hash)
            self._owners[member.id].seats.add(member.id)
        self._holder(member.id).names.add((member.id, member.name))
        self.members[member.id] = member

    def _admit(self, entry: entries.Admitted) -> None:
        request, asker = self._askers[entry.request]
        if entry.joined:
            self._meet(entry.joined.member)
            self._merge(asker, self._owners[entry.joined.member.id])
        elif request.member is not None:
            self.members[request.member].key_hash = request.key_hash
            if entry.vouched:
                self._vouched[request.member] = asker
                return
            self._vouched.pop(request.member, None)
            self._merge(asker, self._owners[request.member])
            if request.spare is not None:
                self._merge(self._owners[request.spare], self._owners[request.member])

    def _holder(self, id: int) -> Traces:
        return self._vouched.get(id) or self._owners[id]

    def _new(self, key: str | None) -> Traces:
        self._all.append(Traces(keys={key} if key else set()))
        return self._all[-1]

    def _merge(self, one: Traces, into: Traces) -> None:
        if one is not into:
            into.add(one)
            self._owners.update(dict.fromkeys(one.seats, into))
            # Emptied, since taking it out of `_all` would need a search.
            for values in vars(one).values():
                values.clear()


def readable(rows: Iterable[DatedRow]) -> list[Entry]:
    """The entries that can be decoded, but for those of play."""
    found = []
    for row in rows:
        with suppress(UnreadableLog):
            if not isinstance(entry := entries.decode_entry(row.body), entries.RoundEntry):
                found.append(entry)
    return found


def names_of(id: int, log: Iterable[Entry]) -> list[str]:
    """The names that any part of a log gives a member, in its order."""
    names = []
    for entry in log:
        match entry:
            case Checkpoint():
                names += [member.name for member in entry.members if member.id == id]
            case entries.Joined(member) if member.id == id:
                names.append(member.name)
            case entries.Renamed(renamed, name) if renamed == id:
                names.append(name)
    return names


def same_in_standings(rows: Iterable[DatedRow], seats: set[int]) -> set[int]:
    """These members, and all whom the standings take for them. Log format 1 went by names."""
    ledger = Ledger()
    for segment in segments(rows):
        with suppress(UnreadableLog):
            fold(ledger, as_segment(segment))
    players = {ledger.by_member[seat] for seat in seats if seat in ledger.by_member}
    return seats | {seat for seat, player in ledger.by_member.items() if player in players}
