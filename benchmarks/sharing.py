"""Times an ordinary review and a hint, alone and beside the heaviest reviews that are allowed.

Everything goes over HTTP to a real server, which trusts loopback as its proxy so that each user can
have an address. The heavy reviews are posted from another address, and then from the user's own.
"""

import argparse
import asyncio
import json
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any

import aiohttp

from benchmarks.harness import Server
from benchmarks.heavy_rounds import ENDLESS, LONG, heavy_round
from cabo import make_rules, to_record
from cabo.bots.kit.arena import play_round
from cabo.engine import compiled

USER, STRANGER = "192.0.2.1", "192.0.2.2"
POLL_SECONDS = 0.1
HINTS = 5
HEAD_START = 1.0
"""Seconds that the heavy reviews have had when the timing starts."""

Json = dict[str, Any]


class Site:
    def __init__(self, http: aiohttp.ClientSession, ordinary: Json) -> None:
        self._http = http
        self._ordinary = ordinary
        self._copies = count()

    async def post(self, path: str, body: Json, address: str = USER) -> Json:
        async with self._http.post(path, json=body, headers={"X-Forwarded-For": address}) as sent:
            answer: Json = await sent.json()
            if not sent.ok:
                raise RuntimeError(f"{path} answered {answer}")
            return answer

    async def review(self, record: Json, address: str = USER) -> None:
        """Asks until it is done. A new name makes it new to the server, and changes no work."""
        record = {**record, "players": [f"Ann {next(self._copies)}", *record["players"][1:]]}
        while not (await self.post("/api/review", record, address))["review"]:  # noqa: ASYNC110
            await asyncio.sleep(POLL_SECONDS)

    async def review_seconds(self) -> float:
        began = monotonic()
        await self.review(self._ordinary)
        return monotonic() - began

    async def hint_seconds(self) -> list[float]:
        """At a new table, in the ordinary round's first position."""
        resume = {"record": self._ordinary, "round": 0, "action": 0, "seat": 0}
        options = {"relaxed": True, "clock_s": "off"}
        table = await self.post("/api/tables", {"name": "Bo", "resume": resume, "options": options})
        path, token = f"/api/tables/{table['code']}", table["token"]
        async with self._http.ws_connect(f"{path}/socket") as socket:
            await socket.send_json({"type": "hello", "protocol": 1, "token": token})
            prompt = (await socket.receive_json())["pace"]["prompt"]
            await socket.send_json({"type": "ready", "id": "ready", "prompt": prompt})
            while (await socket.receive_json()).get("ack") != "ready":
                pass
            times = []
            for _ in range(HINTS):
                began = monotonic()
                await self.post(f"{path}/hint", {"token": token})
                times.append(monotonic() - began)
        return times


@asynccontextmanager
async def fresh_site(ordinary: Json) -> AsyncIterator[Site]:
    """A server of its own, so that no earlier review lingers, with its workers started."""
    with TemporaryDirectory() as folder:
        server = Server(
            f"{folder}/cabo.db", "--trusted-proxy", "127.0.0.1", "--log-level", "warning"
        )
        async with server, aiohttp.ClientSession(server.url) as http:
            site = Site(http, ordinary)
            await asyncio.gather(site.post("/api/replay", ordinary), site.hint_seconds())
            yield site
            # Stopped rather than killed, so that its workers are gone before the next timing.
            assert server.process
            server.process.terminate()
            await server.process.wait()


async def timed(ordinary: Json, heavy: list[Json], address: str) -> tuple[float, list[float]]:
    async with fresh_site(ordinary) as site, asyncio.TaskGroup() as group:
        beside = [group.create_task(site.review(each, address)) for each in heavy]
        await asyncio.sleep(HEAD_START)
        times = await site.review_seconds(), await site.hint_seconds()
        for task in beside:
            if not task.cancel():
                raise RuntimeError("A heavy review ended before the timing did")
        return times


async def measure(actions: int | None, seed: int) -> Json:
    bots = ["casual", "steady"] * 2
    ordinary = to_record([play_round(bots, make_rules("classic"), Random(seed))])
    ordinary["rounds"][0]["actions"] = ordinary["rounds"][0]["actions"][:actions]
    endless = [heavy_round(ENDLESS, seed)]
    two_long = [heavy_round(LONG, seed + n) for n in range(2)]
    usual, hints = await timed(ordinary, [], USER)
    usual_hint = median(hints)
    beside = {}
    for name, heavy, address in (
        ("endless", endless, STRANGER),
        ("two_long", two_long, STRANGER),
        ("two_long_same_address", two_long, USER),
    ):
        seconds, hints = await timed(ordinary, heavy, address)
        beside[name] = {
            "review_ratio": round(seconds / usual, 2),
            "hint_extra_s": round(max(hints) - usual_hint, 3),
        }
        print(name, beside[name], file=sys.stderr)
    return {
        **{key: max(each[key] for each in beside.values()) for key in beside["endless"]},
        "usual_review_s": round(usual, 2),
        "usual_hint_s": round(usual_hint, 3),
        "ordinary_actions": len(ordinary["rounds"][0]["actions"]),
        "beside": beside,
        "compiled": compiled(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, help="cut the ordinary round short, for a quick run")
    parser.add_argument("--seed", type=int, default=2, help="2 gives a round of middling length")
    args = parser.parse_args()
    print(json.dumps(asyncio.run(measure(args.actions, args.seed))))


if __name__ == "__main__":
    main()
