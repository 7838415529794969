"""Checks that need Windows' own asyncio and multiprocessing. scripts/test-windows runs them."""

import asyncio
import sys
from functools import partial
from itertools import count
from logging import getLogger
from logging.handlers import BufferingHandler

import cabo
from cabo.bots import decide
from cabo.server import process, workers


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


async def a_worker_thinks():
    round = cabo.Round.deal("classic", 2, seed=1)
    move = partial(decide, "expert", round.view(0), round.events(0), seed=7)
    team = workers.process_thinker()
    try:
        assert await team.hints.run(move) == move()
    finally:
        team.close()


async def main():
    assert await outlives_a_failed_accept()
    await a_worker_thinks()


if __name__ == "__main__":
    assert sys.platform == "win32"
    getLogger().addHandler(log := BufferingHandler(100))
    process.run(main())
    assert log.buffer == [], [record.getMessage() for record in log.buffer]
    assert not asyncio.run(outlives_a_failed_accept()), "asyncio's own loop no longer has the fault"
    print("Passed: the listener outlived an error that closes asyncio's, and a worker searched.")
