"""All that one seat knows and believes."""

from functools import cached_property
from hashlib import blake2b

from msgspec.structs import replace

from cabo.bots.belief.population import population_for
from cabo.bots.belief.profiles import Past
from cabo.bots.belief.sampling import Sampler
from cabo.bots.heuristic.styles import style_for
from cabo.bots.knowledge.imagine import imagine, remember
from cabo.bots.knowledge.memory import Memory
from cabo.bots.learned.features import Setting, player_row, reader_row
from cabo.bots.learned.network import Reading, trained
from cabo.bots.learned.picture import Picture, pack_of
from cabo.bots.learned.scaling import scaled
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
        self._view, self._events = view, events

    @cached_property
    def picture(self) -> Picture:
        """The position as the network is shown it, with unusual points scaled."""
        rules, world, memory = scaled(self.rules)[0], self.world, self.memory
        if rules is not self.rules:
            view = replace(self._view, rules=rules)
            memory = remember(view, self._events)
            world = imagine(view, memory)
        return Picture(world, self.seat, memory, pack_of(rules))

    @cached_property
    def setting(self) -> Setting:
        scores, factor = self.past.scores, scaled(self.rules)[1]
        scores = scores and [round(factor * score) for score in scores]
        return Setting(self.picture.world.estimator, self.players, scores, self.past.rounds)

    def player(self, seat: int) -> list[int]:
        """The seat's way of playing, as the network is told it."""
        profiles, memory = self.past.profiles, self.picture.memory or self.memory
        return player_row(memory.tells[seat].counts, profiles[seat] if profiles else [])

    @cached_property
    def readings(self) -> list[Reading]:
        return [
            trained().read(reader_row(self.picture, self.setting, hand, self.player(hand.seat)))
            for hand in self.picture.hands
        ]

    def sampler(self, seed: int) -> Sampler:
        # Each decision gets a seed of its own, so that a round's samples don't share their errors.
        key = f"{seed}/{self.memory.seat}/{self.memory.turns}/{self.memory.discards}"
        own_seed = int.from_bytes(blake2b(key.encode(), digest_size=4).digest())
        members = population_for(self.rules, self.players)
        return Sampler(self.world, self.memory, members, self.readings, own_seed)
