"""Resends, stale commands, guards and failed commits."""

import pytest

from cabo.protocol import commands
from cabo.protocol.messages import Ack
from cabo.protocol.options import Options
from tests.support.tables import Night

HANDS = ("KS 9D AH 2C", "5S 5D QC 10H")


def playing(deck, rules="classic", pile="4H", fill=True, **options):
    night = Night(rules, **options)
    a, b = night.deal(*HANDS, pile=pile, deck=deck, fill=fill)
    night.all_pass()
    return night, a, b


def test_two_readies_at_once_both_count_and_only_then_is_the_discard_turned():
    night = Night()
    a, b = night.deal(*HANDS, pile="4H", ready=False)
    assert [face.card for face in a.you.look.faces] == ["AH", "2C"]
    assert b"4H" not in b"".join(a.wire)
    a.ready(run=False)
    b.ready()
    assert a.table.stage == "play" and a.board.top == "4H" and a.you.look is None


def test_a_command_sent_twice_acts_once_even_across_a_restart():
    night, a, _ = playing("3S")
    a.do(commands.Say, "hello")
    said = a.last
    night.restart()
    a.connect()
    a.post(said)
    night.settle()
    assert a.heard[-1] == Ack(said.id) and len(night.table.chat) == 1


def test_a_deal_sent_twice_deals_once():
    night = Night()
    a, _ = night.deal(ready=False)
    a.post(a.last)
    night.settle()
    assert a.heard[-1] == Ack(a.last.id) and night.table.deals == 1


def test_a_double_tap_while_replacing_is_one_replace():
    night, a, _ = playing("3S")
    a.move("draw")
    prompt, discard, seen = a.pace.prompt, a.pace.discard, a.state.seq
    assert a.do(commands.Move, prompt, "replace", ((0, 0),)) is None
    assert a.do(commands.Move, prompt, "replace", ((0, 0),)) == "stale"
    assert a.do(commands.Snap, discard, seen, ((0, 0),), 100) == "too_late"
    night.wait(1)
    assert len(a.events("replace")) == 1 and not a.events("miss", "snap")


def test_no_draw_while_a_power_waits():
    night, a, b = playing("7C")
    a.move("draw")
    a.move("discard")
    night.all_pass()
    assert b.move("draw") == "illegal" and b.heard[-1].says.args == {"phase": "power"}


def test_no_draw_while_a_card_is_owed():
    night = Night("cambio")
    a, b = night.deal(*HANDS, pile="5H")
    a.snap((1, 0))
    night.wait(1)
    assert a.move("draw") == "illegal" and a.heard[-1].says.args == {"phase": "give"}
    assert a.move("give", (0, 0)) is None
    assert b.board.hands == [[False, True, True, True], [True] * 4]


def test_a_power_with_no_target_is_dropped_in_public():
    night = Night({"base": "cambio", "snapping": "off"})
    a, b = night.deal(*HANDS, pile="4H", deck="9C")
    for guest, verb in ((a, "call"), (b, "draw"), (b, "discard")):
        guest.move(verb)
    assert [event.power for event in a.events("drop")] == ["look_other"]
    assert a.table.stage == "results"


def test_wrong_snaps_that_use_up_the_deck_and_pile_never_freeze_the_table():
    night = Night()
    a, b = night.deal(*HANDS, pile="4H", deck="3S", fill=False)
    for guest, at in ((a, (0, 0)), (b, (1, 0))):
        guest.snap(at)
        night.wait(0.5)
    assert a.events("waive") and [offer.do for offer in a.you.offers] == ["take", "call"]
    a.move("call")
    night.wait(600)
    assert a.table.stage == "results"


def test_a_player_with_no_cards_is_listed_with_nothing():
    night = Night("piggyback")
    a, b = night.deal("KS 9D AH 2C", "5S 5D 6C 6H", deck="5C 6S")
    for mover, cards in ((a, ((1, 0), (1, 1))), (b, ((1, 2), (1, 3)))):
        mover.move("draw")
        mover.move("discard")
        b.snap(*cards)
        night.wait(10)
    assert a.table.outcome.totals == [25, 0] and a.table.outcome.hands[1] == [None] * 4


@pytest.mark.parametrize("strict", [False, True])
def test_misuse_happens_only_at_a_strict_table(strict):
    night, a, _ = playing("7C", strict=strict)
    a.move("draw")
    a.move("discard")
    night.all_pass()
    assert a.move("look", (1, 0)) == (None if strict else "illegal")
    assert bool(a.events("penalty")) == strict and a.you.look is None


def test_nobody_acts_for_another_seat():
    night, _, b = playing("3S")
    watcher = night.join()
    assert b.move("draw") == "illegal"
    assert b.snap((0, 0)) == "illegal"
    assert watcher.move("draw") == watcher.snap((0, 0)) == "not_now"


@pytest.mark.parametrize(
    "command",
    [
        (commands.Start, 1),
        (commands.ToLobby, 1),
        (commands.AddBot,),
        (commands.Remove, 0),
        (commands.StandIn, 0),
        (commands.SetRules, "piggyback"),
        (commands.SetOptions, Options(locked=True)),
        (commands.Pause, True),
    ],
)
def test_host_commands_are_the_hosts_alone(command):
    night = Night()
    entries = len(night.log)
    assert night.guests[1].do(*command) == "host_only"
    assert len(night.log) == entries


def test_bad_rules_are_refused_with_the_fix():
    host = Night().guests[0]
    assert host.do(commands.SetRules, {"jokerz": 2}) == "bad_input"
    assert "Did you mean 'jokers'" in host.heard[-1].message


def test_a_deal_that_the_packs_cant_make_is_refused():
    night = Night({"packs": 1}, people=1, bots=["steady"] * 12)
    host = night.guests[0]
    assert host.do(commands.Start, host.pace.prompt) == "not_now"
    assert host.heard[-1].says == host.table.cannot_deal is not None


def test_a_failed_commit_refuses_the_move_and_leaves_the_table_unharmed():
    night, a, b = playing("3S")
    told = len(b.wire)
    night.disk_full = True
    night.wait(50)
    assert a.move("draw") == "not_saved"
    assert night.runner.wake_at == night.now + 60
    night.wait(120)
    assert len(b.wire) == told and not night.table.live.actions
    night.disk_full = False
    night.wait(2)
    assert b.notices("timeout") and night.reloaded().live.actions == night.table.live.actions


def test_chat_stays_one_line_of_plain_text():
    a, b = Night().guests
    a.do(commands.Say, " <b>hi</b>\n\x1b[2J\u202eall ")
    assert b.notices("say")[0].text == "<b>hi</b> [2Jall"
