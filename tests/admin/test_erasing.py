"""Erasing somebody from a log takes all of their names and chat, and nothing else."""

from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

from cabo.admin.forgetting import plan
from cabo.admin.people import People, readable
from cabo.protocol import commands
from cabo.protocol.http import NewTable
from cabo.store.base import DatedRow
from cabo.table.log.entries import Checkpoint, decode_entry
from cabo.table.members.access import key_hash
from cabo.table.table import Table
from tests.support.evenings import Evening
from tests.support.seasons import finished_rounds, ledger_of, play
from tests.support.tables import Night

FIXTURES = Path(__file__).parents[1] / "fixtures"


def dated(log):
    entries = map(decode_entry, log)
    marks = [entry.mark if isinstance(entry, Checkpoint) else None for entry in entries]
    return [DatedRow(seq, *row, 0) for seq, row in enumerate(zip(log, marks, strict=True), 1)]


def without(log, who):
    bodies = plan(dated(log), key_hash(who) if isinstance(who, str) else who).bodies
    return [bodies.get(seq, body) for seq, body in enumerate(log, 1)]


def holds(log, text):
    return any(text.encode() in body for body in log)


def games(log):
    """All that a log comes to, but for the names."""
    night = SimpleNamespace(rows=lambda: list(enumerate(log, 1)))
    ledger = ledger_of(night)
    ratings = [player.rating for player in ledger.players]
    rounds = [(deal.mark, deal.game, record.rounds) for deal, record in finished_rounds(night)]
    return ledger.by_member, ledger.all_time, ratings, rounds


def test_every_name_and_line_goes_and_the_others_stay():
    night = Night(request=NewTable("P0", key="key of Zelda"))
    zelda, other = night.guests
    zelda.do(commands.Rename, "Zelda")
    zelda.do(commands.Keep, "zelda’s Thursdays")
    zelda.do(commands.Say, "my address is 4 Elm Row")
    other.do(commands.Say, "good evening")
    night.join(name="Pest")
    zelda.do(commands.Remove, 2)
    play(night, 2)
    zelda.do(commands.Rename, "Ursula")
    night.deal()
    zelda.do(commands.ToLobby, zelda.pace.prompt)
    assert (night.table.ended_by, night.table.last.names) == ("Ursula", ["Zelda", "P1"])

    log = without(night.log, "key of Zelda")
    assert not [text for text in ("P0", "elda", "Ursula", "Elm Row") if holds(log, text)]
    assert games(log) == games(night.log)
    table = Table.load("", enumerate(log, 1), 0)
    assert (table.title, table.last.names) == ("Anon 1", ["Anon 1", "P1"])
    assert [(line.name, line.text) for line in table.chat] == [("P1", "good evening")]
    assert without(log, "key of Zelda") == log
    assert Table.load("", enumerate(without(log, [1]), 1), 0).last.names == ["Anon 1", "Anon 2"]


@pytest.mark.parametrize(("name", "title"), [("Zelda", "Zeldaland"), ("小明", "小明的桌子")])
def test_a_name_goes_from_inside_a_word_of_their_title(name, title):
    night = Night(request=NewTable("P0", key="their key"))
    night.guests[0].do(commands.Rename, name)
    night.guests[0].do(commands.Keep, title)
    assert holds(night.log, title) and not holds(without(night.log, "their key"), name)


@pytest.mark.parametrize("let_in", [True, False])
def test_a_name_that_was_given_at_the_waiting_room_goes(let_in):
    night = Night()
    host = night.guests[0]
    host.do(commands.SetWaitingRoom, True)
    night.ask_for_seat("Zelda", key="key of Zelda", new=True)
    night.deal()
    host.do(commands.Approve, next(iter(night.table.access.requests)), let_in)
    assert holds(night.log, "Zelda") and not holds(without(night.log, "key of Zelda"), "Zelda")


def test_somebody_who_takes_a_name_later_keeps_it():
    night = Night(people=1, bots=["novice"])
    night.join(name="Zelda", key="first").do(commands.Rename, "Ursula")
    night.join(name="Zelda", key="second")
    play(night, 2)
    last = Table.load("", enumerate(without(night.log, "first"), 1), 0).last
    assert last.names[2:] == ["Anon 1", "Zelda"]


@pytest.mark.parametrize("confirmed", [False, True])
def test_somebody_only_vouched_for_cant_erase_the_seats_owner(confirmed):
    night = Night(people=3)
    host, friend, owner = night.guests
    owner.do(commands.Say, "said by the owner")
    play(night)
    host.drop(), owner.drop()
    night.wait(15)
    claimant = night.ask_for_seat("P2", key="key of the claimant")
    friend.do(commands.Approve, next(iter(night.table.access.requests)), True)
    night.wait(120)
    assert night.table.members[2].vouched
    claimant.connect()
    claimant.do(commands.Rename, "Mallory")
    claimant.do(commands.Say, "said by the claimant")
    if confirmed:
        host.connect()
        assert host.do(commands.Confirm, 2) is None

    log = without(night.log, "key of the claimant")
    assert not holds(log, "Mallory") and not holds(log, "said by the claimant")
    assert [holds(log, '"P2"'), holds(log, "said by the owner")] == [not confirmed] * 2


def test_the_seat_that_somebody_had_while_they_waited_for_their_own_goes_too():
    night = Night()
    spare = night.join(name="Meanwhile")
    spare.do(commands.Say, "it’s me again")
    night.ask_for_seat("P1", spare=spare.token)
    night.guests[0].do(commands.Approve, next(iter(night.table.access.requests)), True)
    log = without(night.log, [1])
    assert not holds(log, "Meanwhile") and not holds(log, "me again")


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("log-*.jsonl")), ids=lambda file: file.stem)
def test_each_seat_of_each_stored_log_can_be_erased(file):
    stored = file.read_bytes().splitlines()
    # One fixture holds the logs of several tables.
    firsts = [at for at, body in enumerate(stored) if at == 0 or "modes" in file.stem]
    for first, end in zip(firsts, [*firsts[1:], None], strict=True):
        log = stored[first:end]
        before = games(log)
        for id, member in People(readable(dated(log))).members.items():
            after = without(log, [id])
            assert not holds(after, f'"name":{msgspec.json.encode(member.name).decode()}')
            assert games(after) == before


@pytest.mark.parametrize("seed", range(4))
def test_after_a_wild_evening_nobody_is_left_and_the_games_are_whole(seed):
    evening = Evening(seed)
    night = evening.night
    for step, _ in enumerate(evening.steps(150)):
        if step % 10 == 0 and evening.here():
            evening.anyone().do(commands.Say, f"Line {step}")
    log = night.log
    assert holds(log, "Line ")
    for id, member in People(readable(dated(log))).members.items():
        log = log if member.role == "bot" else without(log, [id])
    assert not holds(log, '"P') and not holds(log, "Line ")
    assert games(log) == games(night.log)


def test_a_damaged_entry_is_emptied_only_if_it_holds_their_text():
    night = Night()
    night.guests[1].do(commands.Say, "a secret")
    rows = dated(night.log)
    rows += [DatedRow(len(rows) + 1, rows[-1].body[:-1], None, 0), DatedRow(99, b"{oops", None, 0)]
    bodies = plan(rows, [1]).bodies
    assert bodies[len(rows) - 1] == b"" and 99 not in bodies
