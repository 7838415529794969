"""Asks a bot what it would do at the end of a record."""

from collections.abc import Mapping
from typing import Any

import msgspec

from cabo.bots.belief.profiles import Past, Profile, updated_profiles
from cabo.bots.builtin.levels import decide
from cabo.bots.kit.bot import scores_so_far
from cabo.engine.round import Round
from cabo.record.format import RecordError, parse_record
from cabo.record.replay import replay, score_sheet


def suggest(
    record: Mapping[str, Any], seat: int, *, bot: str = "expert", seed: int = 0
) -> dict[str, Any] | None:
    """What `seat` would do at the end of a `cabo/1` record, as a record action.

    That is a snap if it wants one, else a call if it has just moved and wants to, else its move or
    opening choice if one is due, else None. The same arguments give the same answer in one version,
    and cards that the seat never saw have no bearing on it.
    """
    rounds = replay(parse_record(record))
    if not rounds:
        raise RecordError("The record has no round to suggest a move in.")
    view, events = rounds[-1].view(seat), rounds[-1].events(seat)
    action = decide(bot, view, events, seed=seed, past=_past(rounds))
    return (
        {"seat": view.seat, **msgspec.json.decode(msgspec.json.encode(action))} if action else None
    )


def _past(rounds: list[Round]) -> Past:
    rules, players = rounds[-1].rules, rounds[-1].players
    profiles: list[Profile] = [[] for _ in range(players)]
    for played in rounds[:-1]:
        profiles = updated_profiles(profiles, rules, played.events())
    sheet = score_sheet(rounds[:-1])
    return Past(profiles, scores_so_far(rules, sheet, players), len(sheet.scores))
