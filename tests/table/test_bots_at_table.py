"""Bots in live play, and tables that start from a position."""

import pytest

from cabo.engine.actions import Action
from cabo.engine.round import Round
from cabo.engine.rules import PRESETS
from cabo.protocol.commands import SetOptions, Snap, Uncall
from cabo.protocol.http import NewTable, Resume
from cabo.protocol.options import Options
from cabo.protocol.refusal import Refusal
from cabo.record.format import to_record
from cabo.table.log import entries
from tests.support.dealers import StackedDealer
from tests.support.tables import Night


def quick_game(rules, seed):
    request = NewTable("P0", rules, bots=["steady"] * 3, start=True)
    return Night(people=1, dealer=StackedDealer(seed), request=request)


@pytest.mark.parametrize("rules", PRESETS)
@pytest.mark.parametrize("seed", range(3))
def test_a_quick_player_among_bots_never_waits_on_a_timer(rules, seed):
    night = quick_game(rules, seed)
    (you,) = night.guests
    if you.you.aim:
        you.move("choose", (0, 0), (0, 1))
    you.ready()
    quiet = 0
    while you.table.stage != "results":
        entries_before = len(night.log)
        moves = [offer for offer in you.you.offers if offer.do not in ("snap", "call")]
        if you.you.may_pass:
            you.pass_()
        elif you.pace.deciding == 0:
            you.do(Uncall, you.pace.prompt)
        elif moves and not you.pace.hold:
            you.move(moves[0].do, *(picks[-1] for picks in moves[0].picks))
        night.wait(0.1)
        quiet = quiet + 0.1 if len(night.log) == entries_before else 0
        assert quiet < 2
    assert not any(isinstance(entries.decode_entry(body), entries.Released) for body in night.log)


def test_a_bot_snaps_through_the_race_and_a_quick_person_beats_it():
    for ms, winner in ((200, 0), (1900, 1)):
        night = Night(people=1, bots=["steady"])
        (you,) = night.deal("KS 9D 5C 2C", "3S 3D 5D 10H", pile="5H")
        claim = (you.pace.discard, you.state.seq, ((0, 2),), ms)
        night.wait(ms / 1000)
        you.do(Snap, *claim)
        night.wait(0.5)
        assert [event.seat for event in you.events("snap")] == [winner]
        assert (you.refusal(you.last) == "too_late") == (winner == 1)


def test_a_bot_doesnt_snap_a_slot_whose_card_was_swapped_away():
    night = Night(people=1, bots=["steady"])
    (you,) = night.deal("KS 9D AH 2C", "3S 3D 5D AD", pile="8H", deck="JS 6C 5H")
    night.wait(3)
    for move in (("draw",), ("discard",), ("swap", (0, 0), (1, 2))):
        you.move(*move)
        night.wait(3)
    night.wait(10)
    you.move("draw")
    you.move("discard")
    assert you.board.top == "5H"
    night.wait(3)
    assert not you.events("miss")


def test_a_bot_that_answers_wrongly_makes_a_safe_move_instead(monkeypatch):
    monkeypatch.setattr(
        "cabo.table.play.bot_turns.decide", lambda *a, **k: Action("give", 1, ((9, 9),))
    )
    night = Night(people=1, bots=["steady"])
    (you,) = night.deal()
    you.move("call")
    night.wait(30)
    assert you.table.stage == "results" and you.events("discard")[0].seat == 1


def test_no_clock_plays_a_move_that_a_lesson_doesnt_have():
    night = Night(people=1, request=NewTable("P0", tutorial="classic"))
    (you,) = night.guests
    you.ready()
    you.do(SetOptions, Options(clock_s=10))
    night.wait(600)
    assert not you.notices("timeout") and you.you.offers


def test_a_table_plays_on_from_a_position():
    played = Round.deal("classic", 3, seed=1)
    for action in (Action("draw", 0), Action("replace", 0, ((0, 0),)), Action("draw", 1)):
        played.apply(action)
    record = to_record([played], ["Ann", "Bo", "Cy"])
    night = Night(people=1, request=NewTable("P0", resume=Resume(record, 0, 2, 1)))
    (you,) = night.guests
    assert [face.card for face in you.you.look.faces] == played.hands[1][2:]
    assert [member.name for member in you.table.members] == ["P0", "Ann", "Cy"]
    you.ready()
    you.move("draw")
    night.wait(3)
    assert you.you.held == played.view(1).held
    with pytest.raises(Refusal, match="no such round"):
        Night(people=1, request=NewTable("P0", resume=Resume(record, 1, 0, 1)))
