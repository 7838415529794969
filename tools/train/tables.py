"""Which rules, how many seats and which opponents the network trains with."""

from random import Random
from typing import Final

from benchmarks.mixtures import mixture
from cabo.engine.deal import cannot_seat
from cabo.engine.rules import PRESETS
from tools.train.games import LEARNER, PAST_SELF, POPULATION, Table

_RULES: Final = dict.fromkeys(PRESETS, 3.2) | {"classic": 32, "piggyback": 29, "mixture": 23}
# A bigger table lasts for more choices, so it is dealt less often than its share.
_SEATS: Final = {2: 78, 3: 6, 4: 10, 5: 1.5, 6: 3.5, 8: 0.6, 12: 0.2}
_MIXTURES: Final = 3000
_MATCHES: Final = 0.25
_SELF_PLAY: Final = 0.3


class Tables:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.mixtures = [mixture(rng, 6) for _ in range(_MIXTURES)]

    def new(self, past_selves: bool) -> Table:
        rng = self.rng
        name = rng.choices(list(_RULES), list(_RULES.values()))[0]
        rules = PRESETS.get(name) or rng.choice(self.mixtures)
        seats = rng.choices(list(_SEATS), list(_SEATS.values()))[0]
        if cannot_seat(rules, seats):
            seats = 6
        if past_selves:
            rivals = [PAST_SELF] * (seats - 1)
        elif rng.random() < _SELF_PLAY:
            rivals = [LEARNER] * (seats - 1)
        else:
            rivals = [POPULATION] + [
                rng.choice((LEARNER, POPULATION, POPULATION)) for _ in range(seats - 2)
            ]
        match = rules.rounds != 1 and rng.random() < _MATCHES
        return Table(rules, [LEARNER, *rivals], match, rng.getrandbits(64))
