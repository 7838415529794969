"""The expert's network: what it is shown, how it is run, and that it plays."""

from hashlib import sha256
from importlib.resources import files
from random import Random

import numpy as np
import pytest

from benchmarks.mixtures import mixture
from cabo import Action, Round, make_rules
from cabo.bots import decide
from cabo.bots.belief.profiles import Past
from cabo.bots.belief.seat import Belief
from cabo.bots.heuristic.policy import CALL_ANYWAY
from cabo.bots.kit.arena import play_round
from cabo.bots.learned import network
from cabo.bots.learned.features import ONE, READER_SIZE, move_row, position_row
from cabo.bots.learned.network import LAYERS, WEIGHT_ONE, WEIGHT_ZERO, trained
from cabo.bots.search.evaluator import Evaluator
from cabo.bots.search.expert import as_action
from cabo.engine.rules import PRESETS
from cabo.engine.state import NOBODY
from tests.support import play, position, random_play, random_round
from tools.train import games

WEIGHTS = files("cabo.bots.learned").joinpath("weights.bin").read_bytes()


def evaluator_of(played, seat, past=None):
    return Evaluator(Belief(played.view(seat), played.events(seat), past))


def rows_of(evaluator, moves):
    belief, picture = evaluator.belief, evaluator.picture
    return (
        position_row(picture, belief.setting, belief.player(picture.rivals[0].seat)),
        [move_row(evaluator.picture, move, not index) for index, move in enumerate(moves)],
    )


def steady_positions():
    for seed, rules in enumerate(PRESETS.values()):
        seats = 2 + seed % 3
        whole = play_round(["steady"] * seats, rules, Random(seed))
        played = Round.deal(rules, seats, seed=Random(seed).getrandbits(64))
        for action in whole.actions:
            if action.seat is not None and action.seat == played.actor:
                evaluator = evaluator_of(played, action.seat)
                yield rows_of(evaluator, evaluator.moves())
            played.apply(action)


def test_the_weights_fill_the_layers_and_are_under_a_megabyte():
    assert len(WEIGHTS) == sum(2 * (ins + 1) * outs for ins, outs in LAYERS.values()) < 1e6


def test_positions_are_described_as_they_were_in_training():
    """If this fails, the weights no longer fit the features: run `scripts/tool train`."""
    rows = b"".join(row + b"".join(moves) for row, moves in steady_positions())
    assert sha256(rows).hexdigest()[:16] == "badf86bf1d6876b0"


def test_whole_numbers_give_what_floating_point_does():
    stored, layers = (np.frombuffer(WEIGHTS, "<u2") - float(WEIGHT_ZERO)) / WEIGHT_ONE, {}
    for name, (ins, outs) in LAYERS.items():
        layers[name], stored = (
            stored[: (ins + 1) * outs].reshape(-1, outs),
            stored[(ins + 1) * outs :],
        )

    def through(name, inputs):
        return inputs @ layers[name][:-1] + layers[name][-1]

    for row, moves in steady_positions():
        read = through("reader", np.array(row[:READER_SIZE]) / ONE).clip(0)
        totals = trained().read(row[:READER_SIZE]).totals
        assert np.log(totals) == pytest.approx(through("reading", read)[-len(totals) :], abs=0.05)
        hidden = through("position", np.array(row) / ONE) + through("rival", read)
        hidden = through("hidden", hidden.clip(0)).clip(0)
        mixed = through("context", hidden) + through("move", np.array(moves) / ONE)
        exact = through("advantage", through("judge", mixed.clip(0)).clip(0))[:, 0]
        chance, advantages = trained().judge(row, moves)
        assert chance == pytest.approx(1 / (1 + np.exp(-through("value", hidden)[0])), abs=0.01)
        assert advantages == pytest.approx(network.ADVANTAGE_UNIT * exact, abs=0.008)


def test_every_move_that_is_weighed_is_legal_and_can_be_rated():
    weighed = set()
    for seed in range(45):
        played, rng = random_round(seed), Random(seed)
        for _ in random_play(played, rng):
            if (seat := played.actor) is not None and rng.random() < 0.15:
                evaluator = evaluator_of(played, seat, Past(scores=[7] * played.players))
                moves = evaluator.moves()
                assert len(evaluator.rate(moves)) == len(moves) == len(set(moves))
                for move in moves:
                    assert as_action(move, seat).do != "snap"
                    tried = played.copy()
                    tried.apply(as_action(move, seat))
                    assert not {"misuse", "mismatch"} & {
                        event.kind for event in tried.events()[len(played.events()) :]
                    }
                    weighed.add(move[0])
    assert weighed == {"draw", "take", "call", "discard", "replace", "look", "swap", "skip", "give"}


def test_training_shows_the_network_just_what_a_seat_can_work_out_for_itself():
    """Training plays on the real cards, so this is what keeps hidden ones from the network."""
    compared = 0
    for seed in range(25):
        rng = Random(seed)
        roles = [games.LEARNER] + [rng.choice((0, games.POPULATION)) for _ in range(1 + seed % 3)]
        table = games.Table(mixture(rng, len(roles)), roles, False, seed)
        while picture := table.advance():
            own = evaluator_of(Round(table.world.state, None, []), table.seat)
            row, moves = rows_of(own, table.moves)
            assert table.row(picture) == row
            assert [move_row(picture, m, not i) for i, m in enumerate(table.moves)] == moves
            compared += 1
            table.play(0 if rng.random() < 0.8 else rng.randrange(len(table.moves)))
        assert table.world.state.actor == NOBODY
    assert compared > 300


def test_it_rates_a_low_hand_above_a_high_one_and_a_blind_call_far_below_a_draw():
    def chances(hand):
        evaluator = evaluator_of(position(f"{hand} | 9H QH 10H 8H", "6S 6D", "JC"), 0)
        moves = evaluator.moves()
        return dict(zip([do for do, _ in moves], evaluator.rate(moves), strict=True))

    low, high = chances("5S 5D AH KH"), chances("5S 5D QS 9D")
    assert low["draw"] > high["draw"] + 0.05
    assert high["call"] < high["draw"] - 0.2


def test_its_chance_follows_the_scores_of_a_match():
    played = Round.deal("tamalou", seed=1)
    evaluators = [evaluator_of(played, 0, Past([], each, 3)) for each in ([10, 50], [50, 10])]
    ahead, behind = (max(each.rate(each.moves())) for each in evaluators)
    assert ahead > 0.8 > 0.2 > behind


def test_it_calls_in_the_end_even_if_no_call_can_be_good():
    rules = make_rules(call_limit=-50, snapping="off")
    played = play_round(["expert", "expert"], rules, Random(0))
    turns = sum(action.do in ("draw", "take") for action in played.actions)
    assert played.over and turns <= 2 * CALL_ANYWAY + 1


def test_points_five_times_as_large_change_none_of_its_moves():
    values = {card: 5 * points for card, points in PRESETS["classic"].values.items()}
    for seed in range(5):
        usual, large = (
            play_round(["expert", "expert"], rules, Random(seed))
            for rules in (make_rules(), make_rules(values=values, call_limit=25))
        )
        assert large.actions == usual.actions


def test_it_throws_out_a_card_that_is_worth_more_than_any_in_training():
    rules = {"values": {"ace": 60}, "call_limit": "none", "opening_looks": 4}
    played = position("3S 2D AH KH | 9H JH 10H 8H", "4S 6D 6S", "7C", first=1, **rules)
    play(played, "1 call, 0 draw")
    move = decide("expert", played.view(0), played.events(0), seed=0)
    assert move == Action("replace", 0, ((0, 2),))


def test_where_the_cards_have_few_different_points_it_leaves_the_network_alone(monkeypatch):
    values = {card: points // 5 for card, points in PRESETS["classic"].values.items()}
    monkeypatch.setattr(Evaluator, "rate", None)
    assert play_round(["expert"] * 2, make_rules(values=values), Random(1)).over


@pytest.mark.parametrize("when", ["instead", "after"])
def test_it_does_not_call_over_a_limit_that_scaled_points_would_meet(when):
    values = dict.fromkeys(("7", "8", "9", "10", "jack", "queen"), 25)
    rules = {"values": values, "opening_looks": 4, "call_when": when, "snapping": "off"}

    def calls(hand):
        played = position(f"{hand} | 9H JH 10H 8H", "QS 6D 6S", "7C", powers_from="drawn", **rules)
        if when == "after":
            play(played, "0 draw, 0 discard, 0 skip")
        return decide("expert", played.view(0), played.events(0), seed=0) == Action("call", 0)

    assert calls("AS AD AH 2C") and not calls("AS AD AH 3C")
