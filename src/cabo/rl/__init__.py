"""Cabo for reinforcement learning: two environments and a bot. docs/rl.md describes them."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        "cabo.rl needs the extra cabo[rl]. Run: pip install pettingzoo", name="pettingzoo"
    )

from cabo.rl.against_bots import AgainstBots
from cabo.rl.environment import env
from cabo.rl.policy_bot import PolicyBot

__all__ = ["AgainstBots", "PolicyBot", "env"]
