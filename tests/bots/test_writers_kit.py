"""What a `Bot` is given, and what the arena tells its writer."""

import json
import subprocess
import sys
from dataclasses import dataclass
from random import Random

import msgspec
import pytest

import cabo
from cabo.bots.kit.arena import ArenaError, play_deals, play_round, report
from cabo.bots.kit.bot import ask, make_bot
from tests.bots.guests import Gambler, Stubborn
from tests.bots.test_arena import GUESTS, command
from tests.support import action, play, position
from tests.support.tunnels import is_alive, wait_for


def results(bots, deals, rules="classic", seed=0, workers=1, **options):
    return list(play_deals(bots, cabo.make_rules(rules), deals, seed, workers, **options))


def test_a_bot_that_takes_chances_repeats_with_the_seed():
    def figures(**how):
        bots = [f"{GUESTS}:Gambler"] * 2
        bot_result = report(bots, results(bots, 12, **how)).bots[0]
        return msgspec.structs.replace(bot_result, median_ms=0)

    assert figures() == figures(workers=2) != figures(seed=1)


def test_a_bot_made_by_hand_has_chance_and_no_match():
    assert Gambler().boldness != Gambler().boldness
    assert Gambler().match_scores is None


def test_a_frozen_bot_and_one_that_is_used_again_are_supplied():
    @dataclass(frozen=True)
    class Frozen(Stubborn):
        depth: int = 2

    bot = Frozen()
    for scores in ([0, 0], [3, 9]):
        assert make_bot(lambda: bot, Random(1), scores).match_scores == scores
        assert bot.random.random() == Random(1).random()


@pytest.mark.parametrize("rules", ["classic", "dutch", "kaboo"])
def test_a_first_release_bot_keeps_its_attributes_and_still_calls(rules):
    played = play_round([f"{GUESTS}:Hasty"] * 2, cabo.make_rules(rules), Random(0))
    assert played.outcome.caller == 0


def test_the_default_opening_choice_is_the_fixed_one():
    played = cabo.Round.deal({"opening_choice": "chosen", "layout": "row", "hand_size": 6}, 2)
    assert ask(Stubborn(), played.view(1), played.events(1)) == action("1 choose 1.0 1.5")


def test_a_bot_that_would_not_call_is_not_made_to():
    played = position("AS 2S 3S 4S | 5H 6H 7H 8H", "2D 3D", call_when="after")
    play(played, "0 draw, 0 discard")
    assert played.board().may_call == 0
    assert ask(Stubborn(), played.view(0), played.events(0)) is None


def test_a_bot_gets_the_scores_of_a_match_and_none_outside_one():
    [alone] = results([f"{GUESTS}:Scorekeeper", "steady"], 1, "tamalou")
    assert alone.fault.error.endswith("ValueError: None")
    [match] = results([f"{GUESTS}:Scorekeeper", "steady"], 1, "tamalou", matches=True)
    first = play_round([f"{GUESTS}:Hasty", "steady"], cabo.make_rules("tamalou"), Random("0/0"))
    assert match.fault.error.endswith(f"ValueError: {first.outcome.points}")


@pytest.mark.parametrize("rules", ["dutch", {"base": "kaboo", "rounds": 3}], ids=["dutch", "kaboo"])
def test_matches_are_played_to_their_end(rules):
    bots = ["steady", f"{GUESTS}:Hasty"]
    found = report(bots, results(bots, 1, rules, matches=True))
    assert (found.fault, found.capped) == (None, 0)
    assert sum(each.win_share for each in found.bots) == 1
    assert found.rounds >= 6


def test_matches_need_rules_for_one():
    with pytest.raises(ArenaError, match="set `rounds` or `points_limit`"):
        results(["steady"] * 2, 1, matches=True)


def test_the_report_and_the_saved_rounds_agree_with_the_rounds_played(tmp_path):
    bots, rules = ["novice", "casual"], cabo.make_rules("cambio")
    seated = {
        f"deal-{deal:04}-seat-{seat}.json": (play_round(order, rules, Random(f"0/{deal}")), seat)
        for deal in range(6)
        for seat, order in enumerate([bots, bots[::-1]])
    }
    folder = tmp_path / "lost" / "today"
    done = command(*bots, "--rules", "cambio", "--deals", "6", "--json", "--save", folder)
    rounds = seated.values()
    kinds = [event.kind for game, seat in rounds for event in game.events() if event.seat == seat]
    called = [seat in game.outcome.winners for game, seat in rounds if game.outcome.caller == seat]
    expected = {
        "calls": len(called),
        "calls_won": sum(called),
        "snaps_right": kinds.count("snap"),
        "snaps_wrong": kinds.count("miss"),
        "mean_total": round(sum(game.totals[seat] for game, seat in rounds) / 12, 2),
    }
    assert all(expected.values())
    assert expected.items() <= json.loads(done.stdout)["bots"][0].items()
    lost = {name: game for name, (game, seat) in seated.items() if seat not in game.outcome.winners}
    assert 0 < len(lost) < 12
    saved = {file.name: cabo.from_record(cabo.read_record(file)) for file in folder.iterdir()}
    assert {n: game.actions for n, [game] in saved.items()} == {n: lost[n].actions for n in lost}


def test_the_text_report_says_how_to_review_and_a_second_run_overwrites_nothing(tmp_path):
    line = (f"{GUESTS}:Hasty", "steady", "--deals", "1", "--save", tmp_path)
    printed = command(*line).stdout
    assert "Snaps wrong" in printed and "Mean total" in printed
    assert f"cabo review {tmp_path / 'deal-0000-seat-0.json'} --seat 0" in printed
    again = command(*line)
    assert again.returncode == 1 and "another run" in again.stderr
    a_file = command(*line[:-1], tmp_path / "deal-0000-seat-0.json")
    assert a_file.returncode == 1 and "needs a folder" in a_file.stderr


def test_a_bot_with_two_seats_has_two_names_in_a_saved_round(tmp_path):
    command("novice", "casual", "novice", "--deals", "2", "--save", tmp_path)
    record = json.loads(next(tmp_path.iterdir()).read_text())
    assert sorted(record["players"]) == ["casual", "novice 1", "novice 2"]


def test_an_arena_that_is_killed_leaves_no_worker():
    line = [sys.executable, "-m", "cabo", "arena", f"{GUESTS}:Sleeper", "novice", "--deals", "1"]
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True) as arena:
        worker = int(arena.stderr.readline())
        assert is_alive(worker)
        arena.kill()
        wait_for(lambda: not is_alive(worker))
