"""Turns each player's public moves into observations, which hint at their kind.

An observation is a situation and what was done in it, as `situation:action`. `tools/observe.py`
counts how often each kind of player produces each. Calls are read only once the round is over:
until then they say as much about hidden cards as about the player, and `sampling` weighs both.
"""

from collections import Counter
from typing import Final

from cabo.bots.knowledge.memory import Memory, TrackedCard
from cabo.engine.events import Event
from cabo.engine.rules import Rules
from cabo.engine.state import NOBODY

_CARD_BANDS: Final = (1, 3, 5, 7, 9)
_TOTAL_BANDS: Final = (2, 4, 6, 8, 10, 13)
_LAP_BANDS: Final = (2, 4, 7, 11)


def observations(rules: Rules, players: int, events: list[Event]) -> list[Counter[str]]:
    """Counts each seat's observations. They are the same whichever seat's events are read."""
    public = [event for event in events if event.kind != "see"]
    observer = _Observer(Memory(rules, players, NOBODY))
    for index, event in enumerate(public):
        observer.watch(event, public, index)
        observer.memory.read_one(public, index)
        if event.kind == "reveal":
            observer.note_calls()
    return [Counter(each) for each in observer.found]


def _band(value: int, bands: tuple[int, ...]) -> int:
    return len([most for most in bands if value > most])


class _Observer:
    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.found: list[list[str]] = [[] for _ in memory.hands]
        self.powers: list[list[str]] = [[] for _ in memory.hands]
        self.looked = False

    def watch(self, event: Event, events: list[Event], index: int) -> None:
        """Notes an event that the memory is about to read."""
        memory, kind, seat = self.memory, event.kind, event.seat
        if seat is None:
            return
        found = self.found[seat]
        if kind == "draw" or kind == "take":
            found.append("snap:none")
            self.powers[seat], self.looked = [], False
            if memory.book.take_discard and memory.pile:
                top = _band(memory.pile[-1].points, _CARD_BANDS)
                found.append(f"top {top} {self._situation(seat)}:{kind}")
        elif kind == "discard" or kind == "replace":
            placing = self._placing(seat, event, events, index)
            found.append(f"place {self._situation(seat)}:{placing}")
            if kind == "replace":
                self._note_shown(seat, memory.card_at(event.at[0]), event.cards[0])
        elif kind == "miss":
            found.append("snap:miss")
        elif kind == "power":
            self.powers[seat].append(event.power or "")
        elif kind in ("look", "swap", "skip") and self.powers[seat]:
            self._note_power(seat, event)

    def note_calls(self) -> None:
        """At the reveal, notes the total that each seat called on, or the lowest that it didn't."""
        memory = self.memory
        lowest: dict[int, int] = {}
        for choice in memory.call_choices:
            total = sum([each.card.points for each in choice.cards if each.card is not None])
            if choice.called:
                band = "blind" if choice.blind else str(_band(total, _TOTAL_BANDS))
                self.found[choice.seat].append(f"call:on {band}")
                self.found[choice.seat].append(f"call lap:{_band(choice.lap, _LAP_BANDS)}")
            elif not choice.blind:
                lowest[choice.seat] = min(total, lowest.get(choice.seat, total))
        for seat, total in lowest.items():
            self.found[seat].append(f"call:not on {_band(total, _TOTAL_BANDS)}")

    def _situation(self, seat: int) -> str:
        if self.memory.called:
            return "last"
        blind = [each for each in self.memory.cards_of(seat) if not each.known >> seat & 1]
        return "blind" if blind else "sighted"

    def _placing(self, seat: int, event: Event, events: list[Event], index: int) -> str:
        memory = self.memory
        if event.at and not memory.card_at(event.at[0]).known >> seat & 1:
            return "gamble"
        if memory.snaps_next(seat, events, index):
            return f"{event.kind} to snap"
        return f"{event.kind} {_band(memory.book.points[event.cards[0]], _CARD_BANDS)}"

    def _note_shown(self, seat: int, tracked: TrackedCard, name: str) -> None:
        """Notes what a replaced card, which its owner knew, shows them willing to hold."""
        if not tracked.known >> seat & 1:
            return
        card, found = self.memory.book.card[name], self.found[seat]
        estimator = self.memory.estimator
        if tracked.gambled and tracked.chooser == seat:
            found.append(f"gambled on:{_band(card.points, _CARD_BANDS)}")
        if tracked.cap < estimator.no_cap:
            found.append(f"held:{'high' if estimator.cap(card.points) > tracked.cap else 'low'}")
        if tracked.unsnapped:
            found.append(f"match:{'overlooked' if tracked.unsnapped >> card.rank & 1 else 'none'}")

    def _note_power(self, seat: int, event: Event) -> None:
        memory, power = self.memory, self.powers[seat][0]
        action = str(event.kind)
        if event.at:
            cards = [(at[0] == seat, memory.card_at(at).known >> seat & 1) for at in event.at]
            for own, known in sorted(cards):
                action += f" {'own' if own else 'other'} {'seen' if known else 'unseen'}"
        situation = "looked" if self.looked else self._situation(seat)
        self.found[seat].append(f"{power} {situation}:{action}")
        self.looked = event.kind == "look" and power.endswith("swap")
        if not self.looked:
            self.powers[seat].pop(0)
