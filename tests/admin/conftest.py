from functools import partialmethod

import pytest

from tests.support.sockets import Site


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path, monkeypatch):
    monkeypatch.setattr("cabo.store.sqlite.LOOK_EVERY", 0.02)
    if request.param == "postgres":
        return request.getfixturevalue("postgres")
    return str(tmp_path / "tables.sqlite3")


@pytest.fixture(autouse=True)
def no_pongs(monkeypatch):
    """These sockets are read only after they have closed, when a pong could no longer be sent."""
    monkeypatch.setattr("cabo.server.websocket.PING_EVERY", 3600)
    monkeypatch.setattr(Site, "socket", partialmethod(Site.socket, autoping=False))
