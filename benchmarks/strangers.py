"""Ways in which people play, for measuring the built-in bots and the coach against.

They use the public API alone. Nothing may be tuned or trained on them, or they would stop being
strangers.
"""

from collections.abc import Callable, Sequence

import cabo
from benchmarks.rival import Threshold

Memory = dict[cabo.Position, str]


class Person(cabo.Bot):
    """Someone who has played a few evenings: keeps low cards, learns their hand, calls when low."""

    guess = 6.5
    """The points that they expect of a card that they don't know."""
    take_up_to = 3
    """The highest discard that they will pick up."""
    gamble_up_to = 7
    """The highest card that they will put in place of one that they don't know."""
    call_up_to = 6.0
    """The total that they call on. It creeps up as a round drags on."""
    patience = 16
    """The number of turns after which they call just to get it over with."""
    snaps_noticed = 0.9
    """The share of discards that they check against the cards that they know."""

    def __init__(self) -> None:
        self.noticed: dict[str | None, bool] = {}

    def memory(self, view: cabo.View, events: list[cabo.Event]) -> Memory:
        return self.recall(view, events)

    def snap(self, view: cabo.View, events: list[cabo.Event]) -> cabo.Action | None:
        # A bot is asked again and again about one discard, but a person notices it or doesn't.
        if view.board.top not in self.noticed:
            self.noticed[view.board.top] = self.random.random() < self.snaps_noticed
        if not self.noticed[view.board.top]:
            return None
        known = self.memory(view, events)
        for action in _legal(view, "snap"):
            card = known.get(action.at[0])
            if card and self.matches(view, card) and self.points(view, card) > 0:
                return self.reach(view, action)
        return None

    def move(self, view: cabo.View, events: list[cabo.Event]) -> cabo.Action:
        known = self.memory(view, events)
        if view.board.phase == "turn":
            turns = sum(e.seat == view.seat and e.kind in ("draw", "take") for e in events)
            return self.start(view, known, turns)
        if view.board.phase == "place":
            return self.reach(view, self.place(view, known))
        if view.board.phase == "give":
            return max(_legal(view, "give"), key=lambda a: self.worth(view, known, a.at[0]))
        return self.use_power(view, known)

    def reach(self, view: cabo.View, action: cabo.Action) -> cabo.Action:
        """What their hand does, when they mean to snap or place a card."""
        return action

    def worth(self, view: cabo.View, known: Memory, at: cabo.Position) -> float:
        return self.points(view, known[at]) if at in known else self.guess

    def total(self, view: cabo.View, known: Memory, seat: int) -> float:
        return sum(self.worth(view, known, at) for at in _hand(view, seat))

    def start(self, view: cabo.View, known: Memory, turns: int) -> cabo.Action:
        legal = {action.do: action for action in _legal(view, "draw", "take", "call")}
        if "call" in legal and (turns >= self.patience or self.would_call(view, known, turns)):
            return legal["call"]
        if "take" in legal and self.would_take(view, known):
            return legal["take"]
        return legal.get("draw") or next(iter(legal.values()))

    def would_call(self, view: cabo.View, known: Memory, turns: int) -> bool:
        enough = self.call_up_to + max(0, turns - 6) / 2
        if view.rules.call_limit != "none":
            enough = min(enough, view.rules.call_limit)
        return self.total(view, known, view.seat) <= enough

    def would_take(self, view: cabo.View, known: Memory) -> bool:
        top = self.points(view, view.board.top or "")
        worst = max((self.worth(view, known, at) for at in _hand(view, view.seat)), default=0)
        return top <= self.take_up_to and worst >= top + 2

    def place(self, view: cabo.View, known: Memory) -> cabo.Action:
        held = view.held or ""
        points = self.points(view, held)

        def gain(action: cabo.Action) -> float:
            if action.do == "discard":
                # Throwing the twin of a card in hand sets up a snap.
                twin = any(known.get(at, "")[:-1] == held[:-1] for at in _hand(view, view.seat))
                return points if twin and view.rules.snapping != "off" else 0.25
            if action.at[0] in known:
                return self.worth(view, known, action.at[0]) - points
            bar = self.guess if view.board.caller is not None else self.gamble_up_to + 0.5
            return bar - points

        return self.best(_legal(view, "discard", "replace"), gain)

    def use_power(self, view: cabo.View, known: Memory) -> cabo.Action:
        def appeal(action: cabo.Action) -> float:
            if action.do == "look":
                return self.look_appeal(view, known, action.at)
            return self.swap_appeal(view, known, action.at) if action.do == "swap" else 0

        return self.best(_legal(view, "look", "swap", "skip"), appeal)

    def look_appeal(self, view: cabo.View, known: Memory, at: Sequence[cabo.Position]) -> float:
        mine = [each for each in at if each[0] == view.seat]
        news = sum(each not in known for each in at)
        if view.board.powers[0][1] in ("look_own", "look_other"):
            return news - 0.5
        # The look leads to a trade, so it should take in one card of theirs that they would lose.
        return news + (self.worth(view, known, mine[0]) - 4 if len(mine) == 1 else 0)

    def swap_appeal(self, view: cabo.View, known: Memory, at: Sequence[cabo.Position]) -> float:
        mine, theirs = sorted(at, key=lambda each: each[0] != view.seat)
        if mine[0] != view.seat or theirs[0] == view.seat:
            return -1
        # Whoever has called must be holding low cards.
        low = theirs not in known and theirs[0] == view.board.caller
        return self.worth(view, known, mine) - (3 if low else self.worth(view, known, theirs)) - 0.5

    def best(
        self, actions: list[cabo.Action], appeal: Callable[[cabo.Action], float]
    ) -> cabo.Action:
        return max(actions, key=lambda action: (appeal(action), self.random.random()))


class Hasty(Person):
    """Calls as soon as the hand looks decent, and hopes for the best of a card never seen."""

    guess = 5.0
    call_up_to = 12.0
    patience = 10


class Cautious(Person):
    """Calls late, and only on a hand that is known and beats what is known of the others."""

    gamble_up_to = 10
    take_up_to = 2
    call_up_to = 3.0
    patience = 22

    def would_call(self, view: cabo.View, known: Memory, turns: int) -> bool:
        mine = self.total(view, known, view.seat)
        rivals = (seat for seat in range(len(view.board.hands)) if seat != view.seat)
        return (
            all(at in known for at in _hand(view, view.seat))
            and all(self.total(view, known, seat) > mine for seat in rivals)
            and super().would_call(view, known, turns)
        )


class Plain(Person):
    """Never learned what the powers do, and finds out their own cards by replacing them."""

    gamble_up_to = 9
    call_up_to = 8.0
    snaps_noticed = 0.75

    def use_power(self, view: cabo.View, known: Memory) -> cabo.Action:
        return next(iter(_legal(view, "skip")), None) or super().use_power(view, known)


class Raider(Person):
    """Trades at almost every chance, and goes for the cards that the others chose to keep."""

    gamble_up_to = 5
    call_up_to = 7.0

    def memory(self, view: cabo.View, events: list[cabo.Event]) -> Memory:
        self.kept = {event.at[0] for event in events if event.kind == "replace"}
        return self.recall(view, events)

    def swap_appeal(self, view: cabo.View, known: Memory, at: Sequence[cabo.Position]) -> float:
        blind = [each for each in at if each[0] != view.seat and each not in known]
        itch = 2 + 2 * (blind[0] in self.kept) if len(blind) == 1 else 0
        return super().swap_appeal(view, known, at) + itch


class Forgetful(Person):
    """Loses track of a card now and then, and of other people's cards twice as fast."""

    call_up_to = 8.0
    snaps_noticed = 0.8
    fading = 0.1
    """The chance that one of their own cards slips their mind in a turn."""

    def __init__(self) -> None:
        super().__init__()
        self.forgotten: set[str] = set()
        self.heard = 0

    def memory(self, view: cabo.View, events: list[cabo.Event]) -> Memory:
        known = self.recall(view, events)
        for event in events[self.heard :]:
            if event.kind in ("discard", "replace") and event.seat == view.seat:
                for (seat, _), card in known.items():
                    if self.random.random() < self.fading * (1 if seat == view.seat else 2):
                        self.forgotten.add(card)
            self.forgotten.difference_update(event.cards)
        self.heard = len(events)
        return {at: card for at, card in known.items() if card not in self.forgotten}


class Careless(Person):
    """Knows what to do, but is chatting: misses snaps, and now and then picks up the wrong card."""

    call_up_to = 7.0
    snaps_noticed = 0.65
    slips = 0.1

    def reach(self, view: cabo.View, action: cabo.Action) -> cabo.Action:
        if self.random.random() >= self.slips or not action.at:
            return action
        beside = [other for other in _legal(view, action.do) if other.at[0][0] == action.at[0][0]]
        return self.random.choice(beside)


class Magpie(Person):
    """Prefers a middling card that is face up to the luck of the deck, and hoards what is sure."""

    take_up_to = 6
    gamble_up_to = 6
    call_up_to = 9.0


def _legal(view: cabo.View, *verbs: str) -> list[cabo.Action]:
    return [a for offer in view.offers if offer.do in verbs for a in offer.actions(view.seat)]


def _hand(view: cabo.View, seat: int) -> list[cabo.Position]:
    return [(seat, slot) for slot, there in enumerate(view.board.hands[seat]) if there]


STRANGERS: dict[str, type[cabo.Bot]] = {
    "hasty": Hasty,
    "cautious": Cautious,
    "plain": Plain,
    "raider": Raider,
    "forgetful": Forgetful,
    "careless": Careless,
    "magpie": Magpie,
    "threshold": Threshold,
}
