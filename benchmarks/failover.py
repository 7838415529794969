"""Kills nodes, and crashes PostgreSQL, under tables whose players are spread across the nodes."""

import argparse
import asyncio
import gc
import json
from collections.abc import Callable
from contextlib import AsyncExitStack
from random import Random
from time import monotonic

import aiohttp

from benchmarks.cluster import Cluster
from benchmarks.harness import Server
from benchmarks.player import Player, audit, seat_table
from cabo.engine.view import Board
from cabo.protocol.http import Ticket
from cabo.protocol.messages import ServerMessage, Update, Welcome
from cabo.store import open_store
from cabo.store.base import Row
from cabo.table import views
from cabo.table.log.entries import decode_entry
from cabo.table.table import Table

NODES = 3
SEATS = 4
THINK = 0.25
OUTAGE = 2.0
STALLED_AFTER = 60.0


class Witness(Player):
    """Reconnects as the page does, to any of `nodes`: a load balancer passes over a dead one."""

    def __init__(
        self, http: aiohttp.ClientSession, nodes: list[Server], ticket: Ticket, rng: Random
    ) -> None:
        super().__init__(http, self._pick_node, ticket, SEATS, rng, THINK)
        self.node = nodes[0]
        self.shown: list[tuple[int, int, Board | None]] = []
        self.moved_at = 0.0
        """When they last saw the prompt change or a hold end, as it happened."""
        self._nodes = nodes
        self._first_pause = rng.uniform(0.15, 0.45)
        self._retries = 0

    def hear(self, message: ServerMessage) -> None:
        if isinstance(message, Update) and self.state and _step(message) != _step(self.state):
            self.moved_at = monotonic()
        if isinstance(message, Update | Welcome):
            self.shown.append((message.seq, message.pace.prompt, message.board))
        super().hear(message)

    def pause(self) -> float:
        """The page's back-off, which starts afresh once a socket has lasted 1 s."""
        lasted = monotonic() - self.welcomed_at[-1] if self.welcomed_at else 0
        self._retries = 0 if lasted > 1 else self._retries + 1
        return min(4, self._first_pause * 1.3**self._retries)

    def _pick_node(self) -> str:
        self.node = self._rng.choice(self._nodes)
        return self.node.url


def _step(state: Update | Welcome) -> tuple[int, bool]:
    return state.pace.prompt, state.pace.hold is None


async def measure(cluster: Cluster, kills: int, tables: int, rng: Random) -> dict[str, float]:
    nodes = [Server(cluster.url(), "--log-level", "error") for _ in range(NODES)]
    async with AsyncExitStack() as stack:
        for node in nodes:
            stack.push_async_callback(node.kill)
        await asyncio.gather(*(node.start() for node in nodes))
        connector = aiohttp.TCPConnector(limit=0)
        http = await stack.enter_async_context(aiohttp.ClientSession(connector=connector))
        players = []
        for table in range(tables):
            rules, bots = ("classic", "piggyback")[table % 2], int(table % 3 == 0)
            tickets = await seat_table(http, rng.choice(nodes).url, SEATS - bots, rules, bots)
            players += [Witness(http, nodes, ticket, Random(rng.random())) for ticket in tickets]
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(player.run()) for player in players]
            await _play_goes_on(players, monotonic())
            resumes, database_resume = [], 0.0
            for kill in range(kills):
                if kill == kills // 2:
                    database_resume = await _restart_database(cluster, players)
                await asyncio.sleep(rng.uniform(0.5, 2))
                # Not one that has only just come back, and has nobody on it.
                node = rng.choice(players).node
                nodes.remove(node)
                resumes.append(await _kill(node, players))
                await node.start()
                nodes.append(node)
                print(f"kill {kill + 1}: play went on after {resumes[-1]:.2f} s", flush=True)
            for task in playing:
                task.cancel()
    store = await open_store(cluster.url())
    logs = {code: await store.read(code, 1) for code in {p.ticket.code for p in players}}
    await store.close()
    return {
        "kills": len(resumes),
        "tables": tables,
        **audit(players, logs),
        "diverged": sum(_diverged(code, rows, players) for code, rows in logs.items()),
        "worst_resume_s": round(max(resumes), 2),
        "database_resume_s": round(database_resume, 2),
    }


async def _kill(node: Server, players: list[Witness]) -> float:
    """Seconds until everyone is connected again, and has seen their table take another step."""
    displaced = {player: len(player.welcomed_at) for player in players if player.node is node}
    killed_at = monotonic()
    await node.kill()
    await _until(lambda: all(len(p.welcomed_at) > before for p, before in displaced.items()))
    # What a dying node had already sent doesn't count.
    since = {p: p.welcomed_at[displaced[p]] if p in displaced else killed_at for p in players}
    await _until(lambda: all(player.moved_at > when for player, when in since.items()))
    return monotonic() - killed_at


async def _restart_database(cluster: Cluster, players: list[Witness]) -> float:
    """Seconds from the database taking connections again until every table has moved."""
    await asyncio.to_thread(cluster.crash)
    await asyncio.sleep(OUTAGE)
    await asyncio.to_thread(cluster.start)
    back_at = monotonic()
    await _play_goes_on(players, back_at)
    return monotonic() - back_at


async def _play_goes_on(players: list[Witness], since: float) -> None:
    await _until(lambda: all(player.moved_at > since for player in players))


async def _until(condition: Callable[[], bool]) -> None:
    deadline = monotonic() + STALLED_AFTER
    while not condition():
        if monotonic() > deadline:
            raise RuntimeError("A table stalled")
        await asyncio.sleep(0.02)


def _diverged(code: str, rows: list[Row], players: list[Witness]) -> bool:
    """Whether any node showed anyone a prompt or a board that the log doesn't give at that seq."""
    table = Table.load(code, rows[:1], 0.0)
    truth = {table.seq: (table.prompt, views.board(table))}
    for seq, body in rows[1:]:
        table.apply(decode_entry(body), 0.0)
        truth[seq] = (table.prompt, views.board(table))
    return any(
        truth.get(seq) != (prompt, board)
        for player in players
        if player.ticket.code == code
        for seq, prompt, board in player.shown
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=10)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    # A collection in the players' process would count as the nodes' delay.
    gc.disable()
    with Cluster() as cluster:
        run = measure(cluster, args.kills, args.tables, Random(args.seed))
        print(json.dumps(asyncio.run(run)))


if __name__ == "__main__":
    main()
