"""The settings that came after the first release: how they are chosen, stored and refused."""

import json
import tomllib
from random import Random

import msgspec
import pytest

import cabo
from cabo.engine.actions import BadDeal
from cabo.engine.deal import cannot_seat
from cabo.engine.match import next_starter
from cabo.engine.outcome import Outcome
from cabo.engine.rules import MAX_PLAYERS, PRESETS, STANDARD_VALUES, Rules
from cabo.engine.settings import DEFAULTS, differences
from cabo.record.files import rules_toml
from cabo.record.format import parse_record
from cabo.record.narration import narrate
from cabo.words import languages, render
from tests.support import action, play, position, random_play

HANDS = "5C 9D AH 2C | 5S 5D QC 10H"
CHOSEN = {"opening_choice": "chosen"}
AFTER = {"call_when": "after"}


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("changes", [{}, DEFAULTS, {"hand_size": 6, "layout": "row"}])
def test_rules_come_back_from_every_form_in_which_they_are_kept(preset, changes, tmp_path):
    rules = cabo.make_rules(preset, **changes)
    stored = json.loads(msgspec.json.encode(rules))
    assert stored.keys() == set(Rules.__struct_fields__)
    # Cabo 0.2 left out a later setting that was at its default.
    sparse = {key: value for key, value in stored.items() if value != DEFAULTS.get(key)}
    for form in (stored, sparse):
        assert msgspec.convert(form, Rules) == cabo.make_rules(form) == rules
    assert cabo.make_rules({"base": preset, **differences(rules)}) == rules
    assert cabo.from_record(cabo.to_record([cabo.Round.deal(rules)]))[0].rules == rules
    (tmp_path / "ours.toml").write_text(rules_toml(rules))
    assert cabo.load_rules(tmp_path / "ours.toml") == rules


def test_a_setting_left_out_of_a_list_of_changes_is_the_presets():
    assert cabo.make_rules({"base": "dutch", "jokers": 2}).layout == "row"


def test_a_file_spells_out_a_default_that_its_preset_lacks():
    assert tomllib.loads(rules_toml(cabo.make_rules("dutch", layout="grid")))["layout"] == "grid"


def test_a_file_may_turn_off_a_choice_that_has_become_idle(tmp_path):
    file = tmp_path / "blind.toml"
    file.write_text('base = "dutch"\nopening_looks = 0\nopening_choice = "fixed"')
    assert cabo.Round.deal(cabo.load_rules(file)).actor == 0


@pytest.mark.parametrize(
    ("settings", "fix"),
    [
        ({"hand_size": 1}, "from 2 to 8"),
        ({"hand_size": 9}, "from 2 to 8"),
        ({"opening_looks": 5}, "Look at 4 at most"),
        ({"hand_size": 2, "opening_looks": 3}, "Look at 2 at most"),
        ({"layout": "rows"}, "Did you mean 'row'"),
        # The four best cards make 4, but the eight best make 0.
        (
            {
                "hand_size": 8,
                "points_limit": 50,
                "values": dict.fromkeys(STANDARD_VALUES, -1) | {"ace": 1},
            },
            "play a number of rounds",
        ),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_fix(settings, fix):
    with pytest.raises(cabo.RulesError, match=fix):
        cabo.make_rules(settings)


@pytest.mark.parametrize("size", range(2, 9))
def test_auto_packs_leave_over_half_the_cards_undealt_at_any_table(size):
    for players in range(2, MAX_PLAYERS + 1):
        board = cabo.Round.deal({"hand_size": size}, players, seed=0).board()
        assert board.deck > size * players


def test_one_pack_seats_six_hands_of_eight_and_no_more():
    rules = cabo.make_rules(hand_size=8, packs=1)
    assert cannot_seat(rules, 6) is None
    assert cannot_seat(rules, 7).args == {"players": 7, "most": 6}
    with pytest.raises(BadDeal, match="Raise packs"):
        cabo.Round.deal(rules, 7)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_round_with_hardly_a_card_to_draw_ends(preset):
    for seed in range(3):
        rules = cabo.make_rules(preset, hand_size=8, packs=1, call_when="after")
        played = cabo.Round.deal(rules, 6, seed=seed)
        for _ in zip(range(3000), random_play(played, Random(seed)), strict=False):
            pass
        assert played.over


@pytest.mark.parametrize(
    ("starter", "first", "winners", "points", "expected"),
    [
        ("rotates", 3, [1], [5, 1, 9, 9], 0),
        ("winner", 1, [1], [5, 1, 9, 9], 1),
        ("winner", 1, [1, 3], [5, 1, 9, 1], 3),
        ("loser", 0, [1], [5, 1, 9, 9], 2),
        ("loser", 2, [1], [5, 1, 9, 9], 3),
        # A failed caller can score less than the winner.
        ("loser", 0, [1], [6, 8], 0),
        ("loser", 1, [0, 1, 2], [4, 4, 4], 2),
    ],
)
def test_who_starts_the_next_round(starter, first, winners, points, expected):
    outcome = Outcome([], points, winners, "lowest", None, None, points)
    assert next_starter(cabo.make_rules(next_starter=starter), first, outcome) == expected


@pytest.mark.parametrize("rules", ["dutch", {"base": "kaboo", "rounds": 4}])
def test_the_library_plays_a_match_that_winners_start(rules):
    rules, rounds = cabo.make_rules(rules, next_starter="winner"), []
    while not cabo.score_sheet(rounds).winners:
        first = cabo.next_starter(rounds)
        assert first in (rounds[-1].outcome.winners if rounds else [0])
        rounds.append(cabo.Round.deal(rules, 3, first=first, seed=len(rounds)))
        with pytest.raises(ValueError, match="isn’t over"):
            cabo.next_starter(rounds)
        list(random_play(rounds[-1], Random(len(rounds))))
    assert len(rounds) > 1
    assert cabo.score_sheet(cabo.from_record(cabo.to_record(rounds))) == cabo.score_sheet(rounds)


def test_the_board_shows_who_has_yet_to_choose():
    played = play(position(HANDS, "3S", "4H", **CHOSEN), "1 choose 1.0 1.3")
    board = played.board()
    assert (board.phase, board.actor, board.choosing) == ("opening", None, [0])
    assert (len(played.legal_actions(0)), played.legal_actions(1)) == (6, [])
    play(played, "0 choose 0.0 0.1")
    assert [event.kind for event in played.events()] == ["choose", "choose", "open"]


def test_the_board_shows_who_may_call_once_the_power_is_settled():
    played = play(position(HANDS, "7S 3S", "4H", **AFTER), "0 draw, 0 discard")
    assert played.board().may_call is None
    board = play(played, "0 skip").board()
    assert (board.may_call, board.actor) == (0, 1)
    assert play(played, "1 draw").board().may_call is None


def test_the_board_shows_whose_chain_it_is():
    played = play(position(HANDS, "3S 4S", "5H", snapping="chain"), "1 snap 1.0")
    assert (played.board().chain, played.board().open) == (1, True)
    board = play(played, "1 snap 1.2").board()
    assert (board.chain, board.open) == (None, False)


@pytest.mark.parametrize(
    ("settings", "actions", "why"),
    [
        ({}, "0 choose 0.0 0.1", "you don’t choose"),
        (CHOSEN, "0 draw", "must first choose"),
        (CHOSEN, "0 choose 0.0", "Choose 2 cards"),
        (CHOSEN, "0 choose 1.0 1.1", "only choose your own"),
        (CHOSEN, "0 choose 0.0 0.1, 0 choose 0.2 0.3", "already chosen"),
        (AFTER, "0 call", "only call after your move"),
        (AFTER, "0 draw, 0 call", "must be played first"),
        ({"snapping": "chain"}, "1 snap 1.0, 0 snap 0.0", "snapped first"),
        ({"snapping": "chain"}, "1 snap 1.0 1.1", "one card at a time"),
        (
            {"powers": {"3": "look_any_swap"}, "misuse": "refused"},
            "0 draw, 0 discard, 0 look 0.0 0.1",
            "any one card",
        ),
    ],
)
def test_a_refusal_gives_the_true_reason_in_every_language(settings, actions, why):
    *before, last = actions.split(", ")
    played = position(HANDS, "3S 4S", "5H", **settings)
    for each in before:
        played.apply(action(each))
    with pytest.raises(cabo.IllegalAction, match=why) as refused:
        played.apply(action(last))
    assert len({render(refused.value.message, each) for each in languages()}) == len(languages())


def test_a_replay_tells_each_deal_once_though_it_shows_no_card():
    played = play(position(HANDS, "3S", "4H", **CHOSEN), "1 choose 1.0 1.3, 0 choose 0.0 0.1")
    lines = list(narrate(parse_record(cabo.to_record([played]))))
    assert all(line.strip() for line in lines)
    assert sum("5♠ 5♦ Q♣ 10♥" in line for line in lines) == 1
