"""Players that get only their own seat's view and events."""

from cabo.bots.builtin.levels import LEVELS, decide, reaction_ms

__all__ = ["LEVELS", "decide", "reaction_ms"]
