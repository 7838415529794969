"""What goes over the wire. docs/protocol.md describes it; the page's types are made from it."""

from functools import reduce
from operator import or_
from typing import Any, Final

VERSION: Final = 1

MAX_MESSAGE_BYTES: Final = 8 * 1024
MAX_NAME: Final = 24
MAX_CHAT: Final = 300
MAX_TITLE: Final = 40
# The rounds that win a rung of the ladder.
WINS_A_RUNG: Final = 3
# How much quicker the snaps count of a player who has a head start.
HEAD_START_S: Final = 1.5
# The seats at a full table of quick play, and how long one waits before bots may fill them.
QUICK_SEATS: Final = 4
BOTS_OFFERED_AFTER_S: Final = 15

# WebSocket's own close codes, after which a client reconnects.
CLOSE_GOING_AWAY: Final = 1001
CLOSE_OVER_LIMIT: Final = 1008
CLOSE_FAILED: Final = 1011
CLOSE_RESTART: Final = 1012
CLOSE_TRY_LATER: Final = 1013
# A client doesn't reconnect after these.
CLOSE_BAD_MESSAGE: Final = 4400
CLOSE_BAD_TOKEN: Final = 4401
CLOSE_REMOVED: Final = 4403
CLOSE_NO_TABLE: Final = 4404
CLOSE_MOVED: Final = 4409
CLOSE_WRONG_VERSION: Final = 4426
FINAL_CLOSES: Final = frozenset(
    {
        CLOSE_BAD_MESSAGE,
        CLOSE_BAD_TOKEN,
        CLOSE_REMOVED,
        CLOSE_NO_TABLE,
        CLOSE_MOVED,
        CLOSE_WRONG_VERSION,
    }
)


def union_of(base: type) -> Any:
    """The union of the classes under `base` that have no subclass, for a tagged decoder."""
    subclasses: list[type] = base.__subclasses__()
    return reduce(or_, map(union_of, subclasses)) if subclasses else base
