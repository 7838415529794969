from contextlib import AsyncExitStack

import pytest

from cabo.store import quick
from tests.support.dealers import StackedDealer
from tests.support.sockets import site

PUBLIC = {"public": True, "tempo": 0.01, "limit_scale": 100}


@pytest.fixture(autouse=True)
def slow_machines_are_not_silence(monkeypatch):
    monkeypatch.setattr(quick, "HEARD_WITHIN", 100)
    monkeypatch.setattr(quick, "PLACE_KEPT_FOR", 1000)


@pytest.fixture
async def node(tmp_path):
    async with site(tmp_path / "cabo.db", dealer=StackedDealer(), **PUBLIC) as node:
        yield node


@pytest.fixture
async def cluster_nodes(postgres):
    async with AsyncExitStack() as stack:
        yield [await stack.enter_async_context(site(postgres, **PUBLIC)) for _ in range(2)]


@pytest.fixture(params=["sqlite", "postgres"])
def nodes(request):
    """Two nodes on PostgreSQL, and on SQLite the one node twice."""
    if request.param == "sqlite":
        return [request.getfixturevalue("node")] * 2
    return request.getfixturevalue("cluster_nodes")
