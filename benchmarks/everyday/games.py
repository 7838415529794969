"""The games that the features are timed on. They are the same in every run."""

from functools import cache
from pathlib import Path
from random import Random

import aiohttp

import cabo
from benchmarks.crowd import SEATS, Players
from benchmarks.player import seat_table
from cabo.protocol.http import Ticket

ROUNDS = 5
"""A usual match. Ten times that is the longest that the rules allow."""


def play(game: cabo.Round, rng: Random, turns: int) -> cabo.Round:
    """Plays at random, without snaps, and calls after `turns` draws."""
    while not game.over:
        legal = [action for action in game.legal_actions(game.actor) if action.do != "snap"]
        wanted = [action for action in legal if (action.do == "call") == (turns <= 0)]
        action = rng.choice(wanted or legal)
        turns -= action.do == "draw"
        game.apply(action)
    return game


@cache
def match(rounds: int, players: int = SEATS, turns: int = 20) -> list[cabo.Round]:
    rules = cabo.make_rules("classic", rounds=rounds)
    played: list[cabo.Round] = []
    for seed in range(rounds):
        game = cabo.Round.deal(rules, players, first=cabo.next_starter(played), seed=seed)
        played.append(play(game, Random(seed), turns))
    return played


def saved(path: Path, rounds: list[cabo.Round]) -> Path:
    cabo.write_record(path, cabo.to_record(rounds))
    return path


async def table_after(http: aiohttp.ClientSession, url: str, rounds: int) -> Ticket:
    """The host's ticket for a table that has played a match of that many rounds."""
    tickets = await seat_table(http, url, SEATS, {"base": "classic", "rounds": rounds})
    party = Players(tickets, Random(0))
    await party.arrive(url)
    await party.play(0, rounds)
    await party.leave()
    return tickets[0]
