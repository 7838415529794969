"""The population that the bots and the coach are measured against."""

from random import Random

import pytest

import cabo
from benchmarks.strangers import STRANGERS
from cabo.bots.kit.arena import play_round


def played(name: str, preset: str, players: int, seed: int) -> cabo.Round:
    bot = f"{STRANGERS[name].__module__}:{STRANGERS[name].__name__}"
    return play_round([bot] * players, cabo.make_rules(preset), Random(seed))


@pytest.mark.parametrize("preset", ["classic", "piggyback"])
@pytest.mark.parametrize("name", STRANGERS)
def test_a_table_of_one_style_finishes_its_rounds(name: str, preset: str) -> None:
    assert all(played(name, preset, players, seed=players).over for players in (2, 3, 4))


def test_a_seed_fixes_each_styles_play_and_no_two_play_alike() -> None:
    def play(name: str) -> tuple[cabo.Action, ...]:
        return tuple(each for seed in range(3) for each in played(name, "classic", 3, seed).actions)

    plays = [play(name) for name in STRANGERS]
    assert plays == [play(name) for name in STRANGERS]
    assert len(set(plays)) == len(STRANGERS)
