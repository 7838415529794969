"""The built-in levels as classes, and `finish_round`."""

from random import Random

import pytest

import cabo
from cabo.bots import decide
from cabo.bots.belief.profiles import Past
from cabo.bots.kit import levels
from cabo.bots.kit.runner import RoundRunner
from tests.support import action, position

CLASSES = [cabo.Novice, cabo.Casual, cabo.Steady, cabo.Expert]


@pytest.mark.parametrize("rules", ["classic", "dutch", "kaboo"])
def test_they_finish_a_copy_of_the_round_and_a_seed_repeats_it(rules):
    game = cabo.Round.deal(rules, 4, seed=1)
    done = cabo.finish_round(game, CLASSES, seed=2)
    assert done.over and not game.actions
    assert cabo.finish_round(game, CLASSES, seed=2).actions == done.actions
    assert cabo.finish_round(done, CLASSES).actions == done.actions


@pytest.mark.parametrize("rules", ["piggyback", "dutch"])
def test_the_class_plays_as_the_level_does(rules):
    game = cabo.Round.deal(rules, 3, seed=4)
    by_name = cabo.finish_round(game, ["steady"] * 3, seed=0)
    assert cabo.finish_round(game, [cabo.Steady] * 3, seed=0).actions == by_name.actions


def test_a_subclass_that_gives_up_snapping_gets_no_snap_from_move():
    game = position("2S 9D 9S 4S | 9H 3H 4H 6H", "AS", "9C")
    view, events = game.view(0), game.events(0)
    assert cabo.Steady().snap(view, events) == decide("steady", view, events, seed=0)
    assert cabo.Steady().move(view, events) == action("0 draw")


def test_mistakes_are_named():
    game = cabo.Round.deal(seed=1)
    with pytest.raises(ValueError, match="2 seats"):
        cabo.finish_round(game, ["steady"])
    with pytest.raises(ValueError, match="'stedy' is no subclass"):
        cabo.finish_round(game, ["steady", "stedy"])
    with pytest.raises(ValueError, match="waiting for seat 1"):
        cabo.Steady().move(game.view(1), game.events(1))


def test_the_experts_class_knows_how_far_a_match_has_gone(monkeypatch):
    pasts = []

    def noted(*arguments, past=None, **more):
        pasts.append(past)
        return decide(*arguments, past=past, **more)

    monkeypatch.setattr(levels, "decide", noted)
    past = Past([], [9, 30], 2)
    RoundRunner([cabo.Expert, "steady"], cabo.make_rules(rounds=3), Random(1)).play(past)
    assert past in pasts
