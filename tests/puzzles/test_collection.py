"""The stored puzzles, and the tool that finds them."""

import gzip
from collections import Counter
from random import Random
from statistics import fmean
from typing import get_args

from msgspec.structs import replace

from benchmarks.puzzles import bands, ranking
from cabo.protocol.puzzles import Theme
from cabo.puzzles.collection import collection, parse, read, written
from tests.support import action, play, position
from tools.puzzles import rating
from tools.puzzles.__main__ import FILE
from tools.puzzles.finding import MARGIN, Candidate, Ranking, opened

PUZZLES = list(collection().values())


def test_there_are_a_thousand_of_every_kind_in_a_small_file():
    assert len(PUZZLES) == len(FILE.read_text().splitlines()) >= 1000
    assert len(gzip.compress(FILE.read_bytes())) <= 100_000
    themes, presets = Counter(p.theme for p in PUZZLES), Counter(p.preset for p in PUZZLES)
    assert set(themes) == set(get_args(Theme)) and min(themes.values()) >= 40
    assert set(presets) == {"classic", "piggyback"} and min(presets.values()) >= 350
    assert len({each.seed for each in PUZZLES}) == len(PUZZLES)


def test_always_giving_one_answer_solves_few():
    for theme in ("call", "take"):
        verbs = Counter(read(each.answer)[0].do for each in PUZZLES if each.theme == theme)
        assert max(verbs.values()) <= 0.7 * verbs.total()


def test_every_puzzle_replays_to_a_position_that_allows_its_answers():
    for each in PUZZLES:
        legal = each.position().legal_actions()
        assert {*read(each.answer + each.tempting)} <= {*legal}, each


def test_answers_lead_on_deals_that_the_tool_never_saw():
    for each in Random(1).sample(PUZZLES, 8):
        candidate, answer = opened(each)
        found = candidate.measured(answer, seed=1, deals=150)
        assert found.lead + 3 * found.error > MARGIN, each


def test_a_line_means_the_same_position_and_id_in_every_version():
    (puzzle,) = parse("classic 2 7 D0R00aD1 X1 R11b place 9 812")
    assert puzzle.id == replace(puzzle, rating=1, answer="R11a").id == "f389f789"
    assert puzzle.position().recall(1) == [[None, None, None, None], [None, None, "2H", "8H"]]
    moves = [action("0 swap 0.0 1.11"), action("1 call")]
    assert written(*moves) == "W00a1lC1" and read("W00a1lC1") == moves


def test_a_move_is_obvious_if_it_sheds_most_points_at_once():
    dealt = position("AS 2S 9H 5C | 3D 4D 6D 7D", "5D 8C 8D", "KS")
    candidate = Candidate(play(dealt, "0 draw"))
    assert candidate.is_obvious(action("0 replace 0.2"))
    assert not candidate.is_obvious(action("0 discard"))


def test_a_beginners_call_is_the_move_to_explain_though_an_absurd_take_does_less_harm():
    dealt = position("9S 9H 2H AC | 3D 4D 6D 7D", "AD 5C AH QC 8D", "KS")
    moves = ", ".join(f"0 draw, 0 replace 0.{slot}, 1 draw, 1 discard" for slot in (0, 1))
    candidate = Candidate(play(dealt, f"{moves}, 1 skip"))
    ranking = Ranking(action("0 draw"), action("0 take"), 0.6, 0.3)
    assert (candidate.tempting(ranking), candidate.theme(ranking)) == (action("0 call"), "call")


def test_no_bot_tries_a_held_out_puzzle_while_the_ratings_are_set(monkeypatch):
    tried = []

    def solved_by(levels, puzzle):
        tried.append(puzzle)
        return [0.9 if puzzle.lead > 15 else 0.3]

    monkeypatch.setattr(rating, "solved_by", solved_by)
    rated = rating.rated(PUZZLES[:90])
    held_out = [each for each in rated if not rating.sets_ratings(each)]
    assert held_out and tried and not {p.id for p in held_out} & {p.id for p in tried}
    narrow = fmean(each.rating for each in held_out if each.lead <= 15)
    assert narrow > rating.PANEL_RATING > fmean(each.rating for each in held_out if each.lead > 15)


def test_the_benchmark_fails_ratings_and_levels_that_predict_nothing():
    rng = Random(1)
    ratings = [rng.randrange(500, 1500) for _ in range(800)]
    solved = [float(rng.random() < 1 / (1 + 10 ** ((each - 1000) / 400))) for each in ratings]
    assert bands(ratings, solved)["holds"]
    assert not bands(rng.sample(ratings, len(ratings)), solved)["holds"]
    levels = [[float(rng.random() < share) for share in (0.4, 0.6, 0.6)] for _ in range(800)]
    assert ranking(["weak", "strong"], [each[:2] for each in levels])["holds"]
    assert not ranking(["weak", "strong", "as strong"], levels)["holds"]
