"""Seats a crowd by quick play at two nodes, and kills one of them halfway.

Each person asks as the page does. One in ten has two tabs, one in ten closes the page at once, and
a request that gets no answer goes to the other node, as behind a load balancer.
"""

import argparse
import asyncio
import json
import sys
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from time import monotonic
from typing import Any

import aiohttp

from benchmarks.cluster import Cluster
from benchmarks.harness import Server
from cabo.store import open_store
from cabo.store.sql import SqlStore
from cabo.table.members.access import token_hash
from cabo.table.table import Table

ASK_EVERY = 1
GIVE_UP_AFTER = 40
OFFER_WITHIN = 20


@dataclass
class Person:
    key: str
    rules: str
    arrives: float
    tabs: int
    closes_page: bool
    told: set[str] = field(default_factory=set)
    """The codes of the tables that they were sent to."""
    refused: bool = False
    waited: float = 0
    without_offer: float = 0


class Tab:
    def __init__(self, http: aiohttp.ClientSession, urls: list[str], person: Person) -> None:
        self._http, self._urls, self._person = http, urls, person

    async def seek(self) -> None:
        person, bots = self._person, False
        await asyncio.sleep(person.arrives)
        began = monotonic()
        while (waited := monotonic() - began) < GIVE_UP_AFTER:
            body = {"key": person.key, "name": "Ann", "rules": person.rules, "bots": bots}
            status, answer = await self._post("quick", body)
            if person.closes_page and status == 200:
                status, answer = await self._post("quick/stop", {"key": person.key})
            waited = monotonic() - began
            person.waited = max(person.waited, waited)
            if not bots:
                person.without_offer = max(person.without_offer, waited)
            if answer.get("ticket"):
                person.told.add(answer["ticket"]["code"])
            person.refused = 400 <= status < 500 and bool(answer["message"])
            if answer.get("ticket") or person.refused or (person.closes_page and status == 200):
                return
            bots = bots or answer.get("bots_offered", False)
            await asyncio.sleep(ASK_EVERY)

    async def _post(self, path: str, body: object) -> tuple[int, Any]:
        with suppress(aiohttp.ClientError, TimeoutError):
            async with self._http.post(f"{self._urls[0]}/api/{path}", json=body) as response:
                return response.status, await response.json()
        self._urls = self._urls[::-1]
        return 0, {}


async def seats_in_logs(url: str) -> list[tuple[str, str]]:
    """The key's hash and the code of every person's seat at every table, whoever was told of it."""
    store = await open_store(url)
    assert isinstance(store, SqlStore)
    try:
        deals = await store.select("SELECT code, body FROM {cabo}entries WHERE seq = 1")
    finally:
        await store.close()
    tables = [Table.load(code, [(1, body)], 0) for code, body in deals]
    return [(each.key_hash or "", table.code) for table in tables for each in table.people()]


async def measure(url: str, count: int, seconds: float, seed: int) -> dict[str, Any]:
    rng = Random(seed)
    people = [
        Person(
            key=rng.randbytes(32).hex(),
            rules="piggyback" if rng.random() < 0.1 else "classic",
            arrives=rng.uniform(0, seconds),
            tabs=2 if number % 10 == 3 else 1,
            closes_page=number % 10 == 7,
        )
        for number in range(count)
    ]
    async with (
        Server(url, "--public") as doomed,
        Server(url, "--public") as other,
        aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(4)) as http,
        asyncio.TaskGroup() as tabs,
    ):
        for person in people:
            for _ in range(person.tabs):
                tabs.create_task(Tab(http, rng.sample([doomed.url, other.url], 2), person).seek())
        await asyncio.sleep(seconds / 2)
        await doomed.kill()
    seats = await seats_in_logs(url)
    outcomes = Counter(_outcome(person, seats) for person in people)
    waits = sorted(person.waited for person in people if person.told)
    return {
        "people": count,
        **{name: outcomes[name] for name in ("seated_once", "told_why_not", "closed_page")},
        **{name: outcomes[name] for name in ("doubled", "lost")},
        "tables": len({code for _, code in seats}),
        "median_wait_s": round(waits[len(waits) // 2], 1) if waits else None,
        "longest_without_offer_s": round(max(person.without_offer for person in people), 1),
    }


def _outcome(person: Person, seats: list[tuple[str, str]]) -> str:
    codes = [code for key, code in seats if key == token_hash(person.key)]
    if len(codes) > 1 or len(person.told) > 1:
        return "doubled"
    if set(codes) != person.told:
        return "lost"
    if codes:
        return "seated_once"
    return "told_why_not" if person.refused else "closed_page" if person.closes_page else "lost"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=60, help="over which they arrive")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with Cluster() as cluster:
        result = asyncio.run(measure(cluster.url(), args.people, args.seconds, args.seed))
    print(json.dumps(result))
    if result["doubled"] or result["lost"] or result["longest_without_offer_s"] > OFFER_WITHIN:
        sys.exit(1)


if __name__ == "__main__":
    main()
