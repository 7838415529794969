"""Computer players. Each is given only its own seat's view and events, and keeps no state.

Each folder imports only from those before it: `knowledge`, `heuristic`, `learned`, `belief`,
`search`, `builtin`, `kit`. A *lap* is one turn for every player. A mask has one bit for each seat
or rank.
"""

from cabo.bots.builtin.levels import LEVELS, decide, reaction_ms

__all__ = ["LEVELS", "decide", "reaction_ms"]
