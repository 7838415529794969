"""A host can delete a line of chat, and turn chat off."""

import msgspec
import pytest

from cabo.protocol import commands
from cabo.protocol.messages import Update, Welcome
from cabo.table.log.entries import decode_entry, encode_entry
from cabo.terminal.log import GameLog
from tests.support.tables import Night


def chat_of(guest):
    return [line.text for line in guest.connect().chat]


def terminal_of(guest):
    log = GameLog()
    for message in guest.heard:
        if isinstance(message, Welcome | Update):
            log.read(message, guest.table, 0)
    return [line.text for line in log.lines if ":" in line.text]


@pytest.fixture
def night():
    night = Night()
    for text in ("Hello", "Something rude", "Sorry"):
        night.guests[1].do(commands.Say, text)
    return night


def test_a_deleted_line_is_gone_for_everyone_and_for_good(night):
    host, guest = night.guests
    rude = host.notices("say")[1].seq
    assert host.do(commands.DeleteLine, rude) is None
    assert [notice.seq for notice in guest.notices("deleted")] == [rude]
    assert terminal_of(guest) == ["P1: Hello", "P1: Sorry"]
    late = night.join()
    assert b"rude" not in b"".join(late.wire)
    assert b"deleted" not in b"".join(late.wire)
    night.restart()
    assert chat_of(host) == ["Hello", "Sorry"]
    host.do(commands.Start, host.pace.prompt)
    night.restart()
    assert chat_of(guest) == ["Hello", "Sorry"]


def test_a_line_that_only_the_screens_still_show_can_be_deleted(night):
    host, guest = night.guests
    for n in range(50):
        host.do(commands.Say, str(n))
    host.do(commands.DeleteLine, host.notices("say")[1].seq)
    assert terminal_of(guest)[:3] == ["P1: Hello", "P1: Sorry", "P0: 0"]


def test_a_line_that_the_first_release_stored_without_a_number_can_be_deleted(night):
    host, _ = night.deal(ready=False)
    checkpoint = decode_entry(night.log[-1])
    checkpoint.chat = [msgspec.structs.replace(line, seq=None) for line in checkpoint.chat]
    night.log[-1] = encode_entry(checkpoint)
    night.restart()
    host.do(commands.DeleteLine, host.connect().chat[1].seq)
    night.restart()
    assert chat_of(host) == ["Hello", "Sorry"]


def test_the_terminal_drops_the_lines_of_somebody_who_is_removed(night):
    host, guest = night.guests
    host.do(commands.Say, "Goodbye")
    host.do(commands.Remove, guest.you.member)
    assert terminal_of(host) == ["P0: Goodbye"]


def test_only_the_host_controls_the_chat(night):
    host, guest = night.guests
    assert guest.do(commands.DeleteLine, host.notices("say")[0].seq) == "host_only"
    assert guest.do(commands.SetChat, False) == "host_only"


def test_chat_stays_off_until_the_host_turns_it_on_and_reactions_go_on(night):
    host, guest = night.guests
    host.do(commands.SetChat, False)
    assert guest.table.chat_off
    host.do(commands.SetOptions, commands.Options(relaxed=True))
    night.deal()
    night.restart()
    assert host.connect().table.chat_off
    guest.connect()
    assert guest.do(commands.Say, "Let me speak") == "not_now"
    assert guest.do(commands.React, "clap") is None
    host.do(commands.SetChat, True)
    assert guest.do(commands.Say, "Thanks") is None
    assert not guest.table.chat_off
