import json
import subprocess
import sys
from random import Random

import pytest

from cabo import make_rules
from cabo.bots.kit.arena import ArenaError, DealResult, load_bot, play_deals, play_round, report
from cabo.record.format import parse_record
from cabo.record.replay import replay

GUESTS = "tests.bots.guests"


def contest(bots, deals, rules="classic", seed=0, workers=1):
    return report(bots, list(play_deals(bots, make_rules(rules), deals, seed, workers)))


def command(*args):
    return subprocess.run(
        [sys.executable, "-m", "cabo", "arena", *args], capture_output=True, text=True
    )


def shares(found):
    return [(each.win_share, each.interval) for each in found.bots]


def test_results_follow_the_seed_whatever_the_number_of_workers():
    found = contest(["steady", "novice"], 30)
    assert shares(found) == shares(contest(["steady", "novice"], 30, workers=2))
    assert found.rounds == 60
    assert found.bots[0].interval[0] > 0.5 > found.bots[1].interval[1]


def test_each_deal_is_played_from_every_seat():
    found = contest(["steady"] * 3, 5, "piggyback")
    assert [each.win_share for each in found.bots] == [0.3333] * 3


def test_the_interval_is_over_deals():
    results = [DealResult([share, 1 - share], [[], []], [{}, {}]) for share in [0, 1] * 200]
    assert report(["a", "b"], results).bots[0].interval == pytest.approx((0.451, 0.549), abs=0.001)


def test_rounds_that_nobody_ends_are_capped_and_counted():
    found = contest([f"{GUESTS}:Stubborn"] * 2, 1)
    assert (found.capped, found.bots[0].win_share) == (2, 0)


@pytest.mark.parametrize(
    ("bot", "why", "actions"), [("Crasher", "ZeroDivisionError", 1), ("Cheat", "holding a card", 0)]
)
def test_a_fault_comes_with_the_record_that_shows_it(bot, why, actions):
    fault = contest([f"{GUESTS}:{bot}", "steady"], 5, "piggyback").fault
    assert (fault.bot, fault.seat, fault.deal) == (f"{GUESTS}:{bot}", 0, 0)
    assert why in fault.error
    assert len(replay(parse_record(fault.record))[0].actions) == actions


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("stedy", "Name a level"),
        ("nowhere:Bot", "No module named 'nowhere'"),
        (f"{GUESTS}:Nobody", "no attribute 'Nobody'"),
        ("json:JSONDecoder", "not a subclass"),
        (f"{GUESTS}:Unfinished", "no `move`"),
    ],
)
def test_a_bot_that_cannot_be_loaded_says_why(name, why):
    with pytest.raises(ArenaError, match=why):
        load_bot(name)


def test_an_outside_bot_can_recall_and_snap():
    bots, rules = [f"{GUESTS}:Snapper", "novice"], make_rules("piggyback")
    rounds = [play_round(bots, rules, Random(seed)) for seed in range(5)]
    own = {event.kind for played in rounds for event in played.events() if event.seat == 0}
    assert "snap" in own and "miss" not in own


def test_the_command_prints_only_its_report():
    done = command(f"{GUESTS}:Snapper", "Steady", "--deals", "3", "--json")
    assert (done.returncode, json.loads(done.stdout)["rounds"]) == (0, 6)


def test_the_command_refuses_one_bot_in_one_line():
    done = command("steady")
    assert (done.returncode, done.stderr) == (1, "cabo: Cabo is for 2 to 16 players, not 1.\n")
