"""The four levels, and `decide`, which works out a bot's answer afresh from a seat's events."""

from random import Random
from typing import NamedTuple

from cabo.bots.belief.habits import Habits, act, calls, guessed_snap
from cabo.bots.belief.profiles import Past
from cabo.bots.belief.seat import Belief
from cabo.bots.builtin.forgetting import Forgetfulness, forget, overlooks
from cabo.bots.builtin.quirks import NO_QUIRKS, Quirks, in_character, may_call_yet
from cabo.bots.fast_random import random_at
from cabo.bots.heuristic.policy import wanted_snap
from cabo.bots.knowledge.imagine import remember
from cabo.bots.search.expert import as_action, best_move
from cabo.engine.actions import Action
from cabo.engine.events import Event
from cabo.engine.view import View


class _Level(NamedTuple):
    reaction_ms: int
    forgetfulness: Forgetfulness | None = None


_LEVELS = {
    "novice": _Level(1500, Forgetfulness(half_life=4, muddle=0.3, oversight=0.35)),
    "casual": _Level(1250, Forgetfulness(half_life=14, muddle=0.25, oversight=0.12)),
    "steady": _Level(1000),
    "expert": _Level(1000),
}
LEVELS = tuple(_LEVELS)


def decide(
    level: str,
    view: View,
    events: list[Event],
    *,
    seed: int,
    snap_only: bool = False,
    past: Past | None = None,
    quirks: Quirks = NO_QUIRKS,
) -> Action | None:
    """A snap if the bot wants one, else a call after its move, else its move if it is to act.

    Choosing its opening cards counts as a move. If it wants none of these, the answer is None.
    `events` are all that the seat has had this round. Keep `seed` the same through a round, so
    that what is forgotten stays forgotten. Only the expert makes use of the `past`.
    """
    bot, seat = _level(level), view.seat
    to_act = (view.board.actor == seat or seat in view.board.choosing) and not snap_only
    may_call = view.board.may_call == seat and not snap_only
    may_snap = "snap" not in quirks.never and any(offer.do == "snap" for offer in view.offers)
    if not (to_act or may_call or may_snap):
        return None
    memory = remember(view, events)
    forgetfulness = quirks.forgetfulness or bot.forgetfulness
    if forgetfulness:
        forget(memory, forgetfulness, seed)
    belief = Belief(view, events, past, memory)
    world, habits = belief.world, Habits(belief.style, quirks.traits)
    if may_snap:
        # Being asked twice about one discard gives one answer.
        luck = random_at(memory.discards, ~seed)
        at = wanted_snap(world, seat) or guessed_snap(world, habits, seat, luck)
        if at and not (forgetfulness and overlooks(memory, forgetfulness, seed)):
            return Action("snap", seat, at)
    if may_call and may_call_yet(quirks, world):
        if (
            best_move(belief, calling=True)[0] == "call"
            if level == "expert"
            else calls(world, habits, seat)
        ):
            return Action("call", seat)
    if not to_act:
        return None
    if level == "expert":
        move = best_move(belief)
    else:
        move = act(world, habits, seat, random_at(len(events), seed))
    return as_action(in_character(move, quirks, world, belief.style, seat), seat)


def reaction_ms(level: str, rng: Random) -> int:
    """How long the bot takes to snap or pass. Like a person's, its times have a long slow tail."""
    return min(1900, round(_level(level).reaction_ms * rng.lognormvariate(0, 0.2)))


def _level(name: str) -> _Level:
    if name not in _LEVELS:
        raise ValueError(f"There is no bot {name!r}. The levels are {', '.join(LEVELS)}.")
    return _LEVELS[name]
