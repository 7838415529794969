"""The rounds that are hardest on the coach, among those that the server accepts."""

from random import Random
from typing import Any

from cabo import Round, make_rules, to_record
from cabo.coach.jobs import MAX_ACTIONS
from cabo.engine.rules import MAX_PLAYERS

ENDLESS = {"snapping": "off", "call_limit": 0, "values": {"king": 13}}
"""No hand can be low enough to call on, so no imagined round ends by itself."""
LONG = {"snap_cards": "anyone"}
"""Every card that a player has seen is one that they may fail to snap."""


def heavy_round(settings: dict[str, Any], seed: int) -> dict[str, Any]:
    """A full table that plays at random for as long as is allowed, and never snaps or calls."""
    rng = Random(seed)
    played = Round.deal(make_rules(settings), MAX_PLAYERS, seed=seed)
    for _ in range(MAX_ACTIONS):
        legal = played.legal_actions(played.actor)
        played.apply(rng.choice([each for each in legal if each.do not in ("snap", "call")]))
    return to_record([played])
