"""Cabo as a PettingZoo environment. docs/rl.md describes its actions and observations."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        "cabo.rl needs the extra cabo[rl]. Run: pip install pettingzoo", name="pettingzoo"
    )

from cabo.rl.environment import env

__all__ = ["env"]
