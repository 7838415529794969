"""Who sits where, and the keys that name them and their cards."""

from typing import Final

from cabo.protocol.messages import MemberView, TableView
from cabo.record.text import plain

# The letters that no move or page has.
LETTERS: Final = "abefghijnopuvyz"


def seated(table: TableView) -> list[MemberView]:
    members = {member.id: member for member in table.members}
    return [members[id] for id in table.seats]


def names(table: TableView) -> list[str]:
    return [plain(member.name) for member in seated(table)]


def others(players: int, own: int | None) -> list[int]:
    """The other seats, in the order that they play after `own`."""
    if own is None:
        return list(range(players))
    return [(own + step) % players for step in range(1, players)]


def letters(players: int, own: int | None) -> dict[int, str]:
    return {} if own is None else dict(zip(others(players, own), LETTERS, strict=False))


def slot_keys(slot: int) -> str:
    """1 to 9, then 0 for the tenth card. Each + before a digit adds ten."""
    return "+" * (slot // 10) + str((slot + 1) % 10)
