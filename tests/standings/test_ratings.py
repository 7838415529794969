"""A rating follows the places, and finds the better player."""

from itertools import combinations, permutations
from random import Random
from statistics import fmean

import pytest

from cabo.engine.outcome import Outcome
from cabo.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from cabo.standings.ratings import FIRST_RATING, rated


def ending(points, winners=None):
    winners = winners or [seat for seat, each in enumerate(points) if each == min(points)]
    return Outcome([], points, winners, "lowest", None, None, points)


def test_winners_who_tie_gain_more_than_third_place():
    after = rated([FIRST_RATING] * 5, ending([4, 4, 5, 6, 7]))
    assert after == [1006, 1006, 1000, 996, 992]


@pytest.mark.parametrize("seats", range(MIN_PLAYERS, MAX_PLAYERS + 1))
def test_among_equals_nobody_gains_more_than_one_placed_above_and_ties_move_alike(seats):
    rng = Random(seats)
    for _ in range(20):
        # Few enough rounds that old hands and newcomers often have the same rating.
        ratings = [FIRST_RATING] * seats
        for _ in range(5):
            ratings[rng.randrange(seats)] = FIRST_RATING
            points = [rng.randint(-1, rng.choice([2, 30])) for _ in ratings]
            outcome = ending(points, rng.choice([None, [rng.randrange(seats)]]))
            place = [-99 if seat in outcome.winners else points[seat] for seat in range(seats)]
            after = rated(ratings, outcome)
            gain = [new - old for old, new in zip(ratings, after, strict=True)]
            for one, other in permutations(range(seats), 2):
                if ratings[one] == ratings[other] and place[one] <= place[other]:
                    assert gain[one] >= gain[other]
            assert gain[place.index(min(place))] >= 0 or len(outcome.winners) > 1
            assert abs(sum(gain)) <= seats / 2
            ratings = after


def test_beating_a_stronger_player_is_worth_more():
    gains = [rated([FIRST_RATING, rival], ending([3, 9]))[0] for rival in (800, 1000, 1200)]
    assert gains == [1004, 1008, 1012]


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_forty_rounds_put_most_pairs_of_players_in_their_true_order(seats):
    rng, right = Random(seats), []
    for _ in range(30):
        usual_points = [rng.gauss(12, 3) for _ in range(seats + 2)]
        ratings = [FIRST_RATING for _ in usual_points]
        for _ in range(40):
            playing = rng.sample(range(len(ratings)), seats)
            outcome = ending([round(rng.gauss(usual_points[each], 6)) for each in playing])
            after = rated([ratings[each] for each in playing], outcome)
            for each, rating in zip(playing, after, strict=True):
                ratings[each] = rating
        best_first = [rating for _, rating in sorted(zip(usual_points, ratings, strict=True))]
        right += [better > worse for better, worse in combinations(best_first, 2)]
    assert fmean(right) > 0.75
