"""How long a table's holds and its bots' pauses last. Only public facts go into them."""

from collections.abc import Sequence
from random import Random
from typing import Final

from cabo.bots import reaction_ms
from cabo.engine.events import Event
from cabo.protocol.options import USUAL_HOLD_S, Options
from cabo.table.play.live_round import LiveRound

STAND_IN_LEVEL: Final = "steady"
SPEEDS: Final = {"slow": 1.5, "normal": 1.0, "quick": 0.62}
# For one person among bots. They have longer than this, since the discard stays open while the
# next bot draws.
HOLDS_AGAINST: Final = {"novice": 1.4, "casual": 1.25, "steady": 1.05, "expert": 1.05}
# Seconds from an event to a bot's next move: long enough to follow it. They run during a hold.
USUAL_PAUSE: Final = 0.6
PAUSES_AFTER: Final = {"look": 0.8, "swap": 0.9, "give": 0.9, "call": 1.5}


def time_to_snap(options: Options, live: LiveRound) -> float:
    """The seconds to snap: as the host set them, or fitted to the speed and the players."""
    if not options.auto_hold or live.script:
        return options.hold_s
    seconds = USUAL_HOLD_S
    # After one snap, a person may want a second.
    if live.among_bots and not options.family and not (live.race and live.race.leader):
        seconds = max([HOLDS_AGAINST[level] for level in live.among_bots])
    return SPEEDS[options.speed] * seconds


def bot_reaction_ms(live: LiveRound, seat: int) -> int:
    """The bot's time to snap this discard. It is seeded by the action, so chat can't change it."""
    assert live.race
    dice = Random(live.game.bot_seed + seat + (live.race.action + 1 << 48))
    return reaction_ms(live.seats[seat].level or STAND_IN_LEVEL, dice)


def pause_after(events: Sequence[Event]) -> float:
    """A bot's pause at normal speed. It ignores `see` events, which only one seat gets."""
    last = next((event.kind for event in reversed(events) if event.kind != "see"), "")
    return PAUSES_AFTER.get(last, USUAL_PAUSE)
