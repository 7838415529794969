"""The calls of `cabo`, `cabo.client` and `cabo.rl`, in a program that has already started."""

import pickle
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path
from random import Random
from typing import NamedTuple

import aiohttp

import cabo
import cabo.rl
from benchmarks.everyday.games import ROUNDS, match, play, saved
from benchmarks.everyday.stopwatch import Stopwatch, require, sizes
from benchmarks.harness import Server
from benchmarks.player import seat_table
from cabo.client import commands, join
from cabo.record.files import rules_toml

TURNS = 20
# The client spaces its commands to keep under the server's rate limit.
MESSAGES = 2


class Inputs:
    """A match of `size` rounds, or a round that has had `size` turns, in each form."""

    def __init__(self, size: int, unit: str, folder: Path) -> None:
        self.size = size
        turns = size if unit == "turns" else TURNS
        self.rounds = match(size) if unit == "rounds" else [_under_way(turns)]
        self.game, self.record = self.rounds[-1], cabo.to_record(self.rounds)
        self.seat = self.game.actor or 0
        self.view, self.events = self.game.view(self.seat), self.game.events(self.seat)
        self.file, self.rules_file = saved(folder / "game.json", self.rounds), folder / "ours.toml"
        self.rules_file.write_text(rules_toml(self.game.rules), encoding="utf-8")


class Call(NamedTuple):
    name: str
    run: Callable[[Inputs], object]
    size: int | None = TURNS
    unit: str = "turns"


def _under_way(turns: int) -> cabo.Round:
    whole = match(1, turns=turns)[0]
    game = cabo.Round.deal(whole.rules, whole.players, seed=0)
    for action in takewhile(lambda action: action.do != "call", whole.actions):
        game.apply(action)
    return game


def _episode(steps: int, players: int) -> None:
    env, rng = cabo.rl.env(players=players), Random(0)
    env.reset(seed=0)
    for _ in range(steps):
        seen, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.reset()
        else:
            env.step(rng.choice(seen["action_mask"].nonzero()[0].tolist()))


TABLE = [
    Call("make_rules", lambda _: cabo.make_rules("cambio", jokers=4), None),
    Call("load_rules", lambda i: cabo.load_rules(i.rules_file), None),
    Call("Round.deal", lambda _: cabo.Round.deal("classic", 4, seed=0), None),
    Call(
        "Round.apply, to the end",
        lambda i: play(cabo.Round.deal("classic", 4, seed=0), Random(0), i.size),
    ),
    Call("Round.copy", lambda i: i.game.copy()),
    Call("Round.view", lambda i: i.game.view(i.seat).legal_actions()),
    Call("Round.events", lambda i: i.game.events(i.seat)),
    Call("Round.recall", lambda i: i.game.recall(i.seat)),
    Call("print(Round)", lambda i: str(i.game)),
    Call("pickle(Round)", lambda i: pickle.loads(pickle.dumps(i.game))),
    Call("unseen_cards", lambda i: cabo.unseen_cards(i.view, i.events)),
    Call("sample_round", lambda i: cabo.sample_round(i.view, i.events, seed=0)),
    Call("suggest, steady", lambda i: cabo.suggest(i.record, i.seat, bot="steady")),
    Call("suggest, expert", lambda i: cabo.suggest(i.record, i.seat, bot="expert")),
    Call("finish_round", lambda i: cabo.finish_round(i.game, ["steady"] * i.game.players, seed=0)),
    Call("to_record", lambda i: cabo.to_record(i.rounds), ROUNDS, "rounds"),
    Call("from_record", lambda i: cabo.from_record(i.record), ROUNDS, "rounds"),
    Call("read_record", lambda i: cabo.read_record(i.file), ROUNDS, "rounds"),
    Call("write_record", lambda i: cabo.write_record(i.file, i.record), ROUNDS, "rounds"),
    Call("score_sheet", lambda i: cabo.score_sheet(i.rounds), ROUNDS, "rounds"),
    Call(
        "score_hands",
        lambda i: cabo.score_hands("classic", 4, [{"hands": [3, 12, 7, 9], "caller": 0}] * i.size),
        ROUNDS,
        "rounds",
    ),
    Call("next_starter", lambda i: cabo.next_starter(i.rounds), ROUNDS, "rounds"),
    Call("rl.env", lambda _: cabo.rl.env(players=4).reset(seed=0), None),
    Call("rl.AgainstBots", lambda _: cabo.rl.AgainstBots(actions="moves").reset(seed=0), None),
    Call("rl steps, two players", lambda i: _episode(i.size, 2), 200, "steps"),
    Call("rl steps, eight players", lambda i: _episode(i.size, 8), 200, "steps"),
]


async def measure(watch: Stopwatch, folder: Path) -> None:
    functions = (name for name in cabo.__all__ if name[0].islower())
    require(functions, (call.name.partition(",")[0] for call in TABLE))
    for call in TABLE:
        for size in sizes(call.size):
            while watch.wants(call.name, size):
                inputs = Inputs(size or TURNS, call.unit, folder)
                with watch.timing(call.name, size):
                    call.run(inputs)
    await _measure_client(watch, folder)


async def _measure_client(watch: Stopwatch, folder: Path) -> None:
    async with Server(str(folder / "host.sqlite3")) as server, aiohttp.ClientSession() as http:
        for size in sizes(MESSAGES):
            while watch.wants("client.join and send", size):
                (host,) = await seat_table(http, server.url, 1)
                with watch.timing("client.join and send", size):
                    async with join(f"{server.url}/t/{host.code}", "Bo") as client:
                        for sent in range(size):
                            assert await client.send(commands.Sit, on=bool(sent % 2)) is None
