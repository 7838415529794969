"""All that one seat knows and believes, which is where a search starts."""

from functools import cached_property
from hashlib import blake2b

from cabo.bots.belief.habits import KindChances
from cabo.bots.belief.profiles import Past, kind_chances
from cabo.bots.belief.sampling import Sampler
from cabo.bots.heuristic.styles import style_for
from cabo.bots.knowledge.imagine import imagine, remember
from cabo.bots.knowledge.memory import Memory
from cabo.engine.events import Event
from cabo.engine.view import View


class Belief:
    """One seat's picture of the round and of its players, from its own view and events alone."""

    def __init__(
        self,
        view: View,
        events: list[Event],
        past: Past | None = None,
        memory: Memory | None = None,
    ) -> None:
        """Pass `memory` if it is at hand, or if it is a forgetful bot's or an onlooker's."""
        self.seat, self.rules, self.players = view.seat, view.rules, len(view.board.hands)
        self.past = past or Past()
        self.memory = memory or remember(view, events)
        self.world = imagine(view, self.memory)
        self.style = style_for(self.rules, self.players)
        self._events = events

    @cached_property
    def kind_chances(self) -> list[KindChances]:
        return kind_chances(self.rules, self.players, self._events)

    def sampler(self, seed: int) -> Sampler:
        # Each decision gets a seed of its own, so that a round's searches don't share their errors.
        key = f"{seed}/{self.memory.seat}/{self.memory.turns}/{self.memory.discards}"
        own_seed = int.from_bytes(blake2b(key.encode(), digest_size=4).digest())
        return Sampler(self.world, self.memory, self.kind_chances, own_seed)
