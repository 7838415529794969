"""Reads facts and records from a stored log, without running its table."""

from collections.abc import Sequence

from cabo.protocol.http import SeatPortrait
from cabo.record.format import Record, RoundRecord, round_record
from cabo.table.log.entries import Checkpoint, Kept, UnreadableLog, decode_entry
from cabo.table.table import Table


def is_kept(rows: Sequence[tuple[int, bytes]]) -> bool:
    """Whether the table has a title, given its last checkpoint on. True if unreadable."""
    if rows and rows[-1][0] - rows[0][0] >= len(rows):
        return True
    try:
        for _, body in reversed(rows):
            if isinstance(entry := decode_entry(body), Kept | Checkpoint):
                return entry.title is not None
    except UnreadableLog:
        return True
    return False


def match_opened_at(checkpoint: bytes) -> int | None:
    """The `seq` of the first deal of the match that this checkpoint belongs to."""
    entry = decode_entry(checkpoint)
    return entry.game.opened_at if isinstance(entry, Checkpoint) and entry.game else None


def portraits_at(deal: bytes) -> list[SeatPortrait]:
    """How each seat looked at the checkpoint that dealt a round."""
    entry = decode_entry(deal)
    assert isinstance(entry, Checkpoint) and entry.game
    members = {member.id: member for member in entry.members}
    seated = (members[id] for id in entry.game.seats)
    return [SeatPortrait(each.animal, each.colour, each.role == "bot") for each in seated]


def finished_record(rows: Sequence[tuple[int, bytes]], mark: str) -> Record | None:
    """The match that `rows` open with, up to the round named `mark`, if that round finished."""
    table = Table.load("", rows[:1], 0.0)
    rounds: list[RoundRecord] = []
    for seq, body in rows[1:]:
        live = table.live
        table.replay(seq, body, 0.0)
        if table.live is None:
            break
        if table.live is live and live.round.over and len(rounds) < len(table.sheet.points):
            rounds.append(round_record(live.round, live.notes))
            if table.mark == mark:
                players = [member.name for member in live.seats]
                return Record(rules=table.rules, players=players, rounds=rounds)
    return None
