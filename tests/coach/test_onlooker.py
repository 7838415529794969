from random import Random

import msgspec
import pytest

from cabo import make_rules
from cabo.bots.kit.arena import play_round
from cabo.coach import onlooker as module
from cabo.coach.onlooker import chances
from tests.support import random_round
from tests.support.records import dealt, record_of


@pytest.fixture
def hasty(monkeypatch, rough_samples):
    monkeypatch.setattr(module, "DEALS", 3)


def assert_each_frame_adds_up(record):
    rows = chances(record, 0)
    assert len(rows) == len(record.rounds[0].actions) + 1
    assert {len(row) for row in rows} == {len(record.players)}
    assert {sum(round(1000 * chance) for chance in row) for row in rows} == {1000}


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("rules", ["classic", "piggyback", "dutch"])
def test_the_chances_of_a_frame_add_up(rules):
    played = play_round(["novice", "casual", "steady"], make_rules(rules), Random(3))
    assert_each_frame_adds_up(record_of(played))


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("seed", [0, 2, 3, 4, 5, 7, 8, 10])
def test_they_add_up_wherever_a_record_stops(seed):
    played, rng = random_round(seed), Random(seed)
    for _ in range(seed):
        if not played.over:
            played.apply(rng.choice(played.legal_actions()))
    assert_each_frame_adds_up(record_of(played))


def test_the_onlooker_sees_that_a_blind_call_will_win():
    moves = "0 call, 1 draw, 1 discard, reveal"
    deal, called, drawn, _, end = chances(dealt("KH KD AH 2D | QS QD 8C 10H", "6H", moves), 0)
    assert 0.3 < deal[0] < 0.7
    assert called[0] > 0.9
    assert (drawn, end) == (called, [1, 0])


def test_the_order_of_the_deck_has_no_bearing():
    record = dealt("2S 3S QH KS | 5S 5D 8C 10H", "AH", "0 call")
    written = record.rounds[0]
    turned = msgspec.structs.replace(written, deck=written.deck[::-1], actions=[])
    other = msgspec.structs.replace(record, rounds=[turned])
    assert chances(other, 0) == chances(record, 0)[:1]
