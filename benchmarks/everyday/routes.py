"""Each route of a server, at a table that has played a usual match and at one ten times as long."""

import asyncio
import json
import re
from collections.abc import Callable
from datetime import date
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import aiohttp

import cabo
from benchmarks.crowd import Players
from benchmarks.everyday.games import ROUNDS, match, table_after
from benchmarks.everyday.stopwatch import MAX_TRIES, Stopwatch, require, sizes
from benchmarks.harness import Server
from benchmarks.player import send
from cabo import protocol
from cabo.host.routes import ROUTES
from cabo.protocol.commands import Hello, Ready
from cabo.protocol.http import Ticket

Answers = dict[str, Any]
"""What the lines above were answered, by the last word of their paths."""


class Request(NamedTuple):
    name: str
    """Its method and path, and after a comma whatever tells it from another line."""
    body: Callable[[Answers], object] = lambda _: None


def _resumed(got: Answers) -> object:
    position = {"record": got["{id}"]["record"], "round": got["size"] - 1, "action": 0, "seat": 0}
    return {"name": "Ann", "resume": position}


def _puzzle(got: Answers) -> dict[str, object]:
    return {"puzzle": got["puzzles"]["puzzles"][got["try"]]["id"]}


def _pad(got: Answers) -> object:
    rounds = [{"hands": [3, 12, 7, ["KS", "2D"]], "caller": 0}] * got["size"]
    return {"rules": "classic", "players": 4, "rounds": rounds}


# In order, since some need an earlier answer.
def _example(_: Answers) -> object:
    moves = [{"do": verb, "seat": 0} for verb in ("call", "draw")]
    example = {"action": 0, "seat": 0, "moves": moves, "forgoing": "snap", "seed": 0, "deal": 50}
    return {"record": cabo.to_record(match(1)), "example": example}


TABLE = [
    Request("GET /"),
    Request("GET /healthz"),
    Request("GET /metrics"),
    Request("GET site"),
    Request("GET privacy"),
    Request("GET puzzles"),
    Request("POST puzzles/question", _puzzle),
    Request(
        "POST puzzles/answer", lambda got: {**_puzzle(got), "move": got["question"]["choices"][0]}
    ),
    Request("POST rules", lambda _: {"rules": {"base": "cambio", "jokers": 4}}),
    Request("POST tables", lambda _: {"name": "Ann", "bots": ["steady"] * 3, "start": True}),
    Request("POST tables, daily", lambda _: {"name": "Ann", "daily": str(date.today())}),
    Request("GET tables/{code}"),
    Request("GET tables/{code}/qr.svg"),
    Request("POST tables/{code}/join", lambda got: {"name": f"Guest {got['try']}"}),
    Request("POST tables/{code}/place", lambda got: {"token": got["join"]["token"]}),
    Request(
        "POST tables/{code}/report",
        lambda got: {"token": got["join"]["token"], "member": 0, "reason": "chat"},
    ),
    Request("POST tables/{code}/move", lambda got: {"token": got["join"]["token"]}),
    Request("POST tables/{code}/ask", lambda _: {"name": "Seat 1"}),
    Request("POST tables/{code}/asked", lambda got: {"token": got["ask"]["token"]}),
    Request("POST tables/{code}/withdraw", lambda got: {"token": got["ask"]["token"]}),
    Request("GET tables/{code}/standings"),
    Request("GET tables/{code}/standings.csv"),
    Request("GET tables/{code}/rounds"),
    Request("GET rounds/{id}"),
    Request("POST replay", lambda got: got["{id}"]["record"]),
    Request("POST example", _example),
    Request("POST tables, resumed", _resumed),
    Request("POST score", _pad),
    Request("POST tables/{code}/join, with a key", lambda _: {"name": "Zoe", "key": "f" * 64}),
    Request("POST forget", lambda _: {"key": "f" * 64}),
    Request("POST quick", lambda _: {"key": "a" * 64, "name": "Ann"}),
    Request("POST quick/stop", lambda _: {"key": "a" * 64}),
    Request("POST quick/rating", lambda _: {"key": "a" * 64}),
]
SOCKET, HINT, REVIEW = "GET tables/{code}/socket", "POST tables/{code}/hint", "POST review"
PRIVATE = "POST tables/{code}/private"


async def measure(watch: Stopwatch, folder: Path) -> None:
    timed = [*(line.name for line in TABLE), HINT, REVIEW, PRIVATE]
    require((f"{route.method} {route.path}" for route in ROUTES), timed)
    async with (
        Server(str(folder / "host.sqlite3"), "--metrics", "--public") as server,
        aiohttp.ClientSession(f"{server.url}/api/") as http,
    ):
        for size in sizes(ROUNDS):
            await _measure_table(watch, http, server.url, size)
        await _measure_quick_game(watch, http, server.url)
        await _measure_coach(watch, http)


async def _measure_table(
    watch: Stopwatch, http: aiohttp.ClientSession, url: str, size: int
) -> None:
    host = await table_after(http, url, size)
    http.headers["Authorization"] = f"Bearer {host.token}"
    last = (await _send(http, f"GET tables/{host.code}/rounds"))["rounds"][0]["review"]
    for attempt in range(MAX_TRIES):
        got: Answers = {"size": size, "try": attempt}
        for line in TABLE:
            route, body = line.name.partition(",")[0], line.body(got)
            with watch.timing(line.name, size):
                answer = await _send(http, route.format(code=host.code, id=last), body)
            got[re.split("[ /]", route)[-1]] = answer
        with watch.timing(SOCKET, size):
            async with http.ws_connect(f"tables/{host.code}/socket") as socket:
                await send(socket, Hello(protocol.VERSION, host.token))
                assert (await socket.receive_json())["type"] == "welcome"


class _Strangers(Players):
    async def play_to_results(self) -> None:
        while not self.finished_at:
            choice = await self._next_choice()
            if not self.finished_at:
                await self._do(*choice)


async def _measure_quick_game(watch: Stopwatch, http: aiohttp.ClientSession, url: str) -> None:
    """Once each, since a game is rated once."""
    keys = [f"{seat:064}" for seat in range(protocol.QUICK_SEATS)]
    for key in keys[:-1]:
        await _send(http, "POST quick", {"key": key, "name": "Ann"})
    with watch.timing("POST quick, seating", 0):
        code = (await _send(http, "POST quick", {"key": keys[-1], "name": "Ann"}))["ticket"]["code"]
    party = _Strangers([Ticket(code, key) for key in keys], Random(0))
    await party.arrive(url)
    await party.play_to_results()
    await party.leave()
    with watch.timing("POST quick/rating, after a game", 0):
        await _send(http, "POST quick/rating", {"key": keys[0]})
    with watch.timing(PRIVATE, 0):
        await _send(http, PRIVATE.format(code=code), {"key": keys[0]})


async def _measure_coach(watch: Stopwatch, http: aiohttp.ClientSession) -> None:
    """Once each, since a review is cached and the first hint starts a worker."""
    if watch.wants(HINT, 0):
        position = {"record": cabo.to_record(match(1)), "round": 0, "action": 0, "seat": 0}
        ticket = await _send(http, "POST tables", {"name": "Ann", "resume": position})
        async with http.ws_connect(f"tables/{ticket['code']}/socket") as socket:
            await send(socket, Hello(protocol.VERSION, ticket["token"]))
            state = await socket.receive_json()
            await send(socket, Ready("ready", state["pace"]["prompt"]))
            while not state.get("you", {}).get("offers"):
                state = await socket.receive_json(timeout=30)
            for name in (f"{HINT}, first", HINT):
                with watch.timing(name, 0):
                    await _send(http, HINT.format(**ticket), {"token": ticket["token"]})
    for turns in sizes(1):
        if watch.wants(REVIEW, turns):
            record = cabo.to_record(match(1, 2, turns))
            with watch.timing(REVIEW, turns):
                while not (await _send(http, REVIEW, record))["review"]:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)


async def _send(http: aiohttp.ClientSession, route: str, body: object = None) -> Any:
    method, path = route.split()
    async with http.request(method, path, json=body) as response:
        text = await response.text()
        if not response.ok:
            raise RuntimeError(f"{route} gave {response.status}: {text}")
        return json.loads(text) if response.content_type == "application/json" else text
