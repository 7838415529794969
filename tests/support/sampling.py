import pytest

from cabo.bots.belief import sampling


@pytest.fixture
def rough_samples(monkeypatch):
    """For tests of what any sample must satisfy, which needn't wait for likely ones.

    Compiled code has the warm-up built in, so on the wheel these tests run with all of it.
    """
    monkeypatch.setattr(sampling, "_WARM_UP", 1)
