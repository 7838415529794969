"""What the engine refuses can be read in any language, and needs no catalogue until it is read."""

import pickle
import subprocess
import sys

import pytest

from cabo import Action, IllegalAction, Round, make_rules
from cabo.engine.actions import BadDeal
from cabo.engine.deal import cannot_seat
from cabo.engine.referee import Referee
from cabo.words import english, render


def test_a_refusal_is_english_to_the_library_and_a_message_to_the_table():
    played, early = Round.deal(seed=1), Action("draw", 1)
    with pytest.raises(IllegalAction) as raised:
        played.apply(early)
    for error in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        assert str(error) == error.args[0] == played.refusal(early) == "It isn’t your turn."
        assert repr(error) == "IllegalAction('It isn’t your turn.')"
        assert error.message == Referee(played).refusal(early)
    assert render(raised.value.message, "de") == "Du bist nicht am Zug."


def test_an_error_made_from_text_keeps_it():
    error = IllegalAction("No.")
    assert (str(error), error.args, error.message) == ("No.", ("No.",), None)


def test_the_engine_and_the_bots_play_and_refuse_without_fluent():
    code = """
import random, sys
sys.modules["fluent"] = sys.modules["babel"] = None
import cabo
from cabo.bots.kit.arena import play_round
played = play_round(["casual", "steady"], cabo.make_rules(), random.Random(0))
try:
    played.apply(cabo.Action("draw", 0))
except cabo.IllegalAction as error:
    print(error.message.id)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "illegal-round-over\n", done.stderr


@pytest.mark.parametrize("packs", [1, 2, "auto"])
@pytest.mark.parametrize("settings", [{}, {"opening_discard": False}, {"jokers": 1}, {"jokers": 2}])
def test_rules_cannot_seat_exactly_the_tables_that_cannot_be_dealt(packs, settings):
    rules = make_rules(packs=packs, **settings)
    for players in range(18):
        if cannot_seat(rules, players):
            with pytest.raises(BadDeal):
                Round.deal(rules, players)
        else:
            assert Round.deal(rules, players).board().deck > 0


def test_too_few_packs_is_said_in_a_players_words():
    assert english(cannot_seat(make_rules(packs=1), 13)) == (
        "There aren’t enough cards for 13 players. "
        "Add a pack in the house rules, or play with 12 at most."
    )
