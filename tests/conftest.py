import os

import pytest

from tests.support.postgres import cluster, postgres

__all__ = ["cluster", "postgres"]

# Whatever the locale of whoever runs the tests.
os.environ["CABO_LANG"] = "en"
# No test keeps the machine awake, or starts a tunnel that it didn't ask for.
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"
for name in ("CABO_SHARE", "CABO_SHARE_VIA", "CABO_OPEN", "PORT"):
    os.environ.pop(name, None)


@pytest.fixture
def reviews_at_full_priority(monkeypatch):
    """A review gets what other processes leave of the cores, and the other tests leave nothing."""
    monkeypatch.setattr("cabo.server.workers.REVIEW_NICENESS", 0)
