"""Bounds the entries that members can add to a log without playing, such as chat and new links."""

from collections import Counter
from collections.abc import Callable
from typing import Final

from cabo.protocol.refusal import Refusal
from cabo.table.log import entries
from cabo.table.log.entries import Entry
from cabo.words import msg

ENTRIES_A_MEMBER: Final = 500
# Anyone can join again under a new name, so those with no seat also have one bound between them.
ENTRIES_A_TABLE: Final = 5000
# A checkpoint renews the quota, so a host may make only so many without finishing a round.
RESTARTS: Final = 200


class Quota:
    """The count since the last checkpoint, so it starts again with each deal."""

    def __init__(self, restarts: int) -> None:
        self.restarts = restarts
        self._used: Counter[tuple[int | None, bool]] = Counter()
        self._total = 0

    def note(self, entry: Entry) -> None:
        if _counts(entry):
            self._used[_account(entry)] += 1
            self._total += 1

    def check(self, entry: Entry, is_player: Callable[[int], bool]) -> None:
        """Refuses an entry that is one too many. Others can't use up a player's share."""
        if isinstance(entry, entries.Checkpoint) and not entry.game and entry.restarts > RESTARTS:
            raise Refusal("full", msg("helps-refused-restarts"))
        if not _counts(entry):
            return
        author = _author(entry)
        if author is not None and self._used[_account(entry)] >= ENTRIES_A_MEMBER:
            raise Refusal("full", msg("helps-refused-quota-member"))
        if self._total >= ENTRIES_A_TABLE and (author is None or not is_player(author)):
            raise Refusal("full", msg("helps-refused-quota-table"))


def _author(entry: Entry) -> int | None:
    if isinstance(entry, entries.Rekeyed | entries.Returned | entries.Keyed):
        return entry.member
    return entry.by


def _account(entry: Entry) -> tuple[int | None, bool]:
    """Chat is counted apart, so that it can't cost a player their call, or a host their powers."""
    return _author(entry), isinstance(entry, entries.CHAT)


def _counts(entry: Entry) -> bool:
    """False for play, and for whatever only undoes or answers an entry that did count."""
    if isinstance(entry, entries.RoundEntry):
        return isinstance(entry, entries.Intended) and entry.call and entry.by is not None
    match entry:
        case entries.StoodIn(on=on) | entries.Paused(on=on):
            return on and entry.by is not None
        case entries.Checkpoint() | entries.Voted() | entries.Hosted():
            return False
    return not isinstance(entry, entries.Left | entries.Admitted | entries.Declined)
