"""How long the table waits, and that no wait depends on a hidden card."""

import msgspec
import pytest

from cabo.protocol.options import Options
from tests.support.tables import Night

HANDS = ["KS 9D 5C 2C", "3S 3D 6D 10H", "4S 4D JH QH"]


def hold_seconds(night):
    return night.guests[0].pace.hold.ms / 1000 - night.table.live.race.allowance


def at_the_first_hold(people, bots, rules="classic", **options):
    night = Night(rules, people=people, bots=bots, **options)
    night.deal(*HANDS[: people + len(bots)], pile="8H")
    while not night.guests[0].pace.hold:
        night.wait(0.05)
    return night


@pytest.mark.parametrize(
    ("people", "bots", "options", "seconds"),
    [
        (1, ["steady"], {}, 1.05),
        (1, ["steady", "novice"], {}, 1.4),
        (2, ["steady"], {}, 2),
        (2, [], {"speed": "slow"}, 3),
        (2, [], {"speed": "quick"}, 1.24),
        (1, ["steady"], {"speed": "quick", "hold_s": 4}, 4),
        (1, ["steady"], {"hold_s": 2.0}, 2),
        (1, ["steady"], {"hold_s": 2.0, "auto_hold": True}, 1.05),
        (1, ["steady"], {"hold_s": 3, "auto_hold": True}, 3),
    ],
)
def test_the_usual_hold_follows_the_company_and_the_speed(people, bots, options, seconds):
    night = at_the_first_hold(people, bots, **options)
    assert hold_seconds(night) == pytest.approx(seconds, abs=0.01)


def test_a_program_keeps_the_whole_hold_among_bots():
    night = Night(people=1, bots=["steady"])
    night.join("program")
    night.deal(*HANDS, pile="8H")
    night.wait(0.5)
    assert hold_seconds(night) == pytest.approx(2, abs=0.01)


def test_one_snap_leaves_time_for_a_second():
    night = Night({"base": "classic", "snapping": "everyone"}, people=1, bots=["steady"])
    (you,) = night.deal("KS 9D 5C 5S", HANDS[1], pile="5H")
    night.wait(0.6)
    you.snap((0, 2))
    night.wait(0.9)
    assert hold_seconds(night) == pytest.approx(2, abs=0.01)


def bots_turn(hand, drawn, speed="normal"):
    """The seconds from Ann's discard to the bot's draw, and from that to its placing the card."""
    night = Night(people=1, bots=["steady"], speed=speed)
    (you,) = night.deal(HANDS[0], hand, pile="8H", deck=f"KC {drawn}")
    night.wait(5)
    you.move("draw")
    you.move("discard")
    you.move("skip")
    times = [night.now]
    for holder in (1, None):
        while you.board.holder != holder:
            night.wait(0.01)
        times.append(night.now)
    return [round(times[1] - times[0], 1), round(times[2] - times[1], 1)]


def test_a_bots_pauses_are_the_same_whatever_it_holds_or_draws():
    turns = [bots_turn(hand, drawn) for hand in HANDS[1:] for drawn in ("AS", "6S", "QS")]
    assert turns == [turns[0]] * 6


def test_the_speed_sets_the_bots_pauses():
    slow, normal, quick = (
        bots_turn(HANDS[1], "6S", speed) for speed in ("slow", "normal", "quick")
    )
    assert all(a > b > c for a, b, c in zip(slow, normal, quick, strict=True))


@pytest.mark.parametrize("speed", ["slow", "normal", "quick"])
def test_a_person_among_bots_has_a_second_to_snap_a_bots_discard(speed):
    night = Night(people=1, bots=["steady"] * 2, speed=speed)
    (you,) = night.deal("KS 9D 6C 2C", "3S 3D AD AH", "4S 4D AS AC", pile="8H", deck="KC 6S 5S")
    night.wait(5)
    you.move("draw")
    you.move("replace", (0, 1))
    while you.board.holder != 1:
        night.wait(0.01)
    while you.board.holder == 1:
        night.wait(0.01)
    race = you.pace.discard
    night.wait(1)
    assert you.pace.discard == race and you.board.open


@pytest.mark.parametrize(("sent", "auto"), [(b"{}", True), (b'{"hold_s": 2.0}', False)])
def test_the_hold_is_automatic_only_if_it_is_left_out_and_stays_so_when_stored(sent, auto):
    options = msgspec.json.decode(sent, type=Options)
    stored = msgspec.json.decode(msgspec.json.encode(options), type=Options)
    assert options.auto_hold is stored.auto_hold is auto
