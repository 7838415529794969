"""What Windows and macOS do differently, acted out here. scripts/test-windows runs the former."""

import resource
import socket

import pytest

from cabo.server.accepting import accept_patiently
from cabo.server.process import OPEN_MAX, raise_file_limit
from tests.support.stores import opened


async def test_a_visitor_who_hangs_up_is_passed_over_until_the_listener_is_closed():
    visitors = iter([OSError(22, "Network name deleted"), ConnectionResetError(), "Bo", OSError()])

    async def accept(listener):
        if isinstance(visitor := next(visitors), OSError):
            raise visitor
        return visitor

    with socket.socket() as listener:
        assert await accept_patiently(accept, listener) == "Bo"
    with pytest.raises(OSError):
        await accept_patiently(accept, listener)


@pytest.mark.parametrize(
    ("before", "hard", "allowed", "after"),
    [
        (1024, 524_288, 524_288, 524_288),
        (256, 2**63 - 1, 24_576, OPEN_MAX),
        (20_000, 2**63 - 1, 24_576, 20_000),
        (256, 2**63 - 1, 1000, 256),
    ],
)
def test_the_file_limit_rises_where_it_may_and_never_falls(
    monkeypatch, before, hard, allowed, after
):
    limits = [(before, hard)]

    def setrlimit(_, wanted):
        if wanted[0] > allowed:
            raise ValueError("current limit exceeds maximum limit")
        limits.append(wanted)

    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", setrlimit)
    raise_file_limit()
    assert limits[-1] == (after, hard)


async def test_sqlite_asks_macos_to_empty_the_drives_cache(tmp_path):
    async with opened(str(tmp_path / "db")) as store:
        assert store._writer.execute("PRAGMA fullfsync").fetchone() == (1,)
