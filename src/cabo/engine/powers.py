"""What each power may be aimed at."""

from typing import Final

from cabo.engine.actions import Position, Verb
from cabo.engine.rules import Power
from cabo.engine.state import State

# A scope says where a step's card may be. NOTHING is the second scope of a step with one card, and
# LOOKED is a card that the power's first step looked at.
NOTHING: Final = 0
OWN: Final = 1
OTHER: Final = 2
ANY: Final = 3
LOOKED: Final = 4


class PowerStep:
    """One step of a power: a look or a swap, and where its one or two cards may be.

    `name` picks the step's sentence in the catalogue. With `must`, it can't be skipped.
    """

    def __init__(self, name: str, do: Verb, first: int, second: int, must: bool = False) -> None:
        self.name = name
        self.do: Verb = do
        self.first = first
        self.second = second
        self.must = must


_LOOK_OWN: Final = PowerStep("look_own", "look", OWN, NOTHING)
_LOOK_OTHER: Final = PowerStep("look_other", "look", OTHER, NOTHING)

STEPS: Final[dict[Power, list[PowerStep]]] = {
    "look_own": [_LOOK_OWN],
    "look_other": [_LOOK_OTHER],
    "swap_own": [PowerStep("swap_own", "swap", OWN, OTHER)],
    "swap_any": [PowerStep("swap_any", "swap", ANY, ANY)],
    "look_own_swap": [_LOOK_OWN, PowerStep("swap_seen_own", "swap", LOOKED, OTHER, must=True)],
    "look_other_swap": [_LOOK_OTHER, PowerStep("swap_seen_other", "swap", OWN, LOOKED)],
    "look_two_swap": [
        PowerStep("look_two", "look", ANY, ANY),
        PowerStep("swap_seen_two", "swap", LOOKED, LOOKED),
    ],
    "look_any_swap": [
        PowerStep("look_any", "look", ANY, NOTHING),
        PowerStep("swap_two", "swap", ANY, ANY),
    ],
}


def due_step(state: State) -> PowerStep:
    return STEPS[state.powers[0][1]][1 if state.looked else 0]


def targets(state: State, scope: int) -> list[Position]:
    if scope == LOOKED:
        return list(state.looked)
    found: list[Position] = []
    for seat in range(len(state.hands)):
        if _reaches(state, scope, seat):
            found.extend(state.cards_of(seat))
    return found


def allows(state: State, do: str, at: tuple[Position, ...]) -> bool:
    """Whether the power that is due allows this, given that `at` are distinct cards."""
    step = due_step(state)
    if do != step.do or len(at) != (1 if step.second == NOTHING else 2):
        return False
    if step.second == NOTHING:
        return _within(state, step.first, at[0])
    return (_within(state, step.first, at[0]) and _within(state, step.second, at[1])) or (
        _within(state, step.first, at[1]) and _within(state, step.second, at[0])
    )


def has_use(state: State) -> bool:
    """Whether the power that is due has enough cards to aim at."""
    step = due_step(state)
    if _count(state, step.first) < (2 if step.first == step.second else 1):
        return False
    if step.second != NOTHING and _count(state, step.second) == 0:
        return False
    # A look that must be followed by a swap needs the swap's other card too.
    last = STEPS[state.powers[0][1]][-1]
    return not last.must or _count(state, last.second) > 0


def _count(state: State, scope: int) -> int:
    if scope == LOOKED:
        return len(state.looked)
    count = 0
    for seat in range(len(state.hands)):
        if _reaches(state, scope, seat):
            count += state.count(seat)
    return count


def _within(state: State, scope: int, at: Position) -> bool:
    return at in state.looked if scope == LOOKED else _reaches(state, scope, at[0])


def _reaches(state: State, scope: int, seat: int) -> bool:
    if state.locked(seat):
        return False
    return scope == ANY or (seat == state.powers[0][0]) == (scope == OWN)
