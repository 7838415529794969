"""Checks that need Windows' own asyncio and multiprocessing. scripts/test-windows runs them."""

import asyncio
import sys
from itertools import count
from logging import getLogger
from logging.handlers import BufferingHandler

import cabo
from cabo.bots import decide
from cabo.bots.belief.profiles import Past
from cabo.server import process, workers
from cabo.table.play.bot_turns import Question


async def outlives_a_failed_accept():
    """The first accept fails as it does when a visitor has already hung up. Is the next served?"""
    real, calls = asyncio.IocpProactor.accept, count()

    def fail_once(proactor, listener):
        if next(calls):
            return real(proactor, listener)
        failed = asyncio.get_running_loop().create_future()
        failed.set_exception(OSError(22, "The network name is no longer available", None, 64))
        return failed

    async def greet(reader, writer):
        writer.write(b"hello\n")
        await reader.read()
        writer.close()

    asyncio.IocpProactor.accept = fail_once
    server = await asyncio.start_server(greet, "127.0.0.1", 0)
    address = server.sockets[0].getsockname()
    await asyncio.sleep(0.5)
    try:
        reader, writer = await asyncio.open_connection(*address)
    except ConnectionRefusedError:
        return False
    heard = await asyncio.wait_for(reader.readline(), 60)
    writer.close()
    server.close()
    await asyncio.sleep(0.5)
    return heard == b"hello\n"


async def a_worker_searches():
    workers.SEARCH_TIMEOUT = workers.SEARCH_FOR = 120
    round = cabo.Round.deal("classic", 2, seed=1)
    seat = next(seat for seat in (0, 1) if any(o.do == "draw" for o in round.view(seat).offers))
    view, events = round.view(seat), list(round.events(seat))
    team = workers.process_thinker()
    try:
        move = await team.ask(Question("expert", view, events, 7, False, Past()))
    finally:
        team.close()
    assert move == decide("expert", view=view, events=events, seed=7, seconds=120)


async def main():
    assert await outlives_a_failed_accept()
    await a_worker_searches()


if __name__ == "__main__":
    assert sys.platform == "win32"
    getLogger().addHandler(log := BufferingHandler(100))
    process.run(main())
    assert log.buffer == [], [record.getMessage() for record in log.buffer]
    assert not asyncio.run(outlives_a_failed_accept()), "asyncio's own loop no longer has the fault"
    print("Passed: the listener outlived an error that closes asyncio's, and a worker searched.")
