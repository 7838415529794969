"""What one seat can work out about a round from its own events."""

from cabo.bots.knowledge.caps import Estimator, estimator_of
from cabo.bots.knowledge.tells import Tells, band, placing
from cabo.engine.actions import Position
from cabo.engine.cards import Card
from cabo.engine.events import Event
from cabo.engine.rulebook import rulebook
from cabo.engine.rules import Rules
from cabo.engine.state import NOBODY


class TrackedCard:
    """One physical card, followed around the table whether or not its face is known."""

    def __init__(self, pool: list[Card], cap: int) -> None:
        self.card: Card | None = None
        # The faces that it could have: those of the deck that it came from, not yet seen.
        self.pool = pool
        self.known = 0  # the seats that have seen it, as a mask
        self.cap = cap
        self.gambled = False  # whether it replaced a card that its owner hadn't seen
        self.placed_turn = 0
        # The ranks, as a mask, of discards that its owner didn't snap although they knew it.
        self.unsnapped = 0
        # For players who forget: the turn and the event when last seen, and moves since.
        self.seen_turn = 0
        self.seen_event = 0
        self.moves = 0

    def odds(self, card: Card, estimator: Estimator) -> float:
        """How well this face fits the card's cap, and the snaps that it sat out."""
        odds = estimator.fade[estimator.above(self.cap, card)]
        return odds / 8 if self.unsnapped >> card.rank & 1 else odds


class Memory:
    """Follows every card through a seat's events: where it is, who has seen it, and its cap."""

    def __init__(self, rules: Rules, players: int, seat: int) -> None:
        self.book = book = rulebook(rules)
        self.estimator = estimator_of(rules)
        self.seat = seat
        self.everyone = (1 << players) - 1
        self.pool = self.first_pool = book.pack_cards * book.packs(players)
        self.hands: list[list[TrackedCard | None]] = [
            [self._dealt(slot, owner) for slot in range(book.hand_size)] for owner in range(players)
        ]
        self.held: TrackedCard | None = None
        self.pile: list[Card] = []
        self.turns = 0
        self.discards = 0
        # Where a call follows a move: the seat that moved last, until the next turn starts.
        self.mover = NOBODY
        self.called = False
        self.caller = NOBODY  # unless the call was forced by an empty hand
        self.called_with: list[TrackedCard] = []
        self.tells = [Tells() for _ in range(players)]
        self._index = 0
        # The seats that could still snap the top discard, as a bit mask.
        self._racing = 0

    def _dealt(self, slot: int, owner: int) -> TrackedCard:
        tracked = self._from_deck()
        if slot in self.book.opening_slots:
            tracked.known = 1 << owner
        return tracked

    def _from_deck(self) -> TrackedCard:
        return TrackedCard(self.pool, self.estimator.no_cap)

    def card_at(self, at: Position) -> TrackedCard:
        tracked = self.hands[at[0]][at[1]]
        assert tracked is not None
        return tracked

    def cards_of(self, seat: int) -> list[TrackedCard]:
        return [tracked for tracked in self.hands[seat] if tracked is not None]

    def counted_cards(self, seat: int) -> list[TrackedCard]:
        """The cards whose total the seat's play tells of: for the caller, those called on."""
        return self.called_with if seat == self.caller else self.cards_of(seat)

    def seen_cards(self) -> dict[Position, Card]:
        """The cards in hands whose faces are known, by where they are now."""
        return {
            (seat, slot): tracked.card
            for seat, hand in enumerate(self.hands)
            for slot, tracked in enumerate(hand)
            if tracked and tracked.card
        }

    def read(self, events: list[Event]) -> None:
        for index in range(len(events)):
            self.read_one(events, index)

    def see_all(self, hands: list[list[Card | None]]) -> None:
        """Learns every hand, as an onlooker does, without any player seeing it."""
        for seat, hand in enumerate(hands):
            for slot, card in enumerate(hand):
                if card is not None:
                    self._learn(self.card_at((seat, slot)), card.name, 0)

    def read_one(self, events: list[Event], index: int) -> None:
        event, self._index = events[index], index
        kind, at, cards = event.kind, event.at, event.cards
        seat = event.seat or 0
        self._note(event, seat)
        if kind == "see" and not at:
            self._learn(self._holding(), cards[0], 1 << seat)
        elif kind == "see":
            self._show(at, cards, 1 << seat)
        elif kind == "draw" or kind == "take":
            self._start_turn(seat, kind == "take")
        elif kind == "discard" or kind == "open":
            card = self._learn(self.held or self._from_deck(), cards[0], self.everyone)
            forced = kind == "open" or events[index - 1].kind == "mismatch"
            if not forced:
                snaps = self._snaps_next(seat, events, index)
                self._note_placing(seat, placing(card.points, False, False, snaps))
                if not snaps:
                    self._cap(seat, self.estimator.after_throw(card, True))
            self._end_turn(NOBODY if kind == "open" else seat, [card])
        elif kind == "replace":
            self._replace(seat, at, cards, self._snaps_next(seat, events, index))
        elif kind == "look" or kind == "choose":
            for position in at:
                self.card_at(position).known |= 1 << seat
        elif kind == "swap" or kind == "give":
            self._exchange(at[0], at[1])
        elif kind == "snap":
            self.pile.extend(self._show(at, cards, self.everyone))
            self.hands[at[0][0]][at[0][1]] = None
            if not self.book.everyone_snaps:
                self._racing = 1 << seat if self.book.chain_snaps else 0
        elif kind == "miss" or kind == "mismatch" or kind == "reveal":
            self._show(at, cards, self.everyone)
            if kind == "reveal" and self.caller != NOBODY:
                points = sum([each.card.points for each in self.called_with if each.card])
                self.tells[self.caller].note("call")
                self.tells[self.caller].note("called_points", 0, points)
        elif kind == "bury":
            self.pile.insert(len(self.pile) - 1, self.book.card[cards[0]])
        elif kind == "penalty" or kind == "refill":
            hand = self.hands[at[0][0]]
            if at[0][1] == len(hand):
                hand.append(None)
            hand[at[0][1]] = self._from_deck()
        elif kind == "call":
            self.called, self.caller = True, NOBODY if event.emptied else seat
            self.called_with = self.cards_of(seat)
            self._cap(seat, self.estimator.call_cap)
        elif kind == "reshuffle":
            self.pool, self.pile = self.pile[:-1], self.pile[-1:]

    def _holding(self) -> TrackedCard:
        assert self.held is not None
        return self.held

    def _learn(self, tracked: TrackedCard, name: str, seats: int) -> Card:
        card = self.book.card[name]
        if tracked.card is None:
            # A set-up position can start with unseen cards in the pile, which no later pool lists.
            pool = tracked.pool if card in tracked.pool else self.first_pool
            if card in pool:
                pool.remove(card)
        tracked.card = card
        tracked.known |= seats
        tracked.seen_turn, tracked.seen_event, tracked.moves = self.discards, self._index, 0
        return card

    def _show(self, at: tuple[Position, ...], cards: tuple[str, ...], seats: int) -> list[Card]:
        return [self._learn(self.card_at(at[i]), cards[i], seats) for i in range(len(at))]

    def _start_turn(self, seat: int, taken: bool) -> None:
        self.mover = NOBODY
        if self._racing:
            self._note_unsnapped(self.pile[-1])
        self.turns += 1
        self.held = tracked = self._from_deck()
        tracked.known = 1 << seat
        if taken and self.pile:
            tracked.card = self.pile.pop()
            self._learn(tracked, tracked.card.name, self.everyone)
            self._racing = 0
        elif self.pile:
            self._cap(seat, self.estimator.after_draw(self.pile[-1]))

    def _end_turn(self, seat: int, thrown: list[Card]) -> None:
        self.pile.extend(thrown)
        self.held = None
        self.discards += 1
        self._racing = self.everyone if self.book.snapping else 0
        if self.book.call_after:
            self.mover = seat

    def _replace(
        self, seat: int, at: tuple[Position, ...], cards: tuple[str, ...], snaps: bool
    ) -> None:
        new = self._holding()
        old, tells = self.card_at(at[0]), self.tells[seat]
        blind = not old.known >> seat & 1
        self._note_placing(seat, placing(self.book.points[cards[0]], True, blind, snaps))
        thrown = self._show(at, cards, self.everyone)
        new.gambled, new.placed_turn = blind and not self.called, self.turns
        if not blind:
            tells.note("gambled_on", band(thrown[0].points), int(old.gambled))
            tells.note("kept_high", 0, int(self.estimator.above(old.cap, thrown[0]) > 0))
            tells.note("overlook", 0, old.unsnapped >> thrown[0].rank & 1)
        if blind:
            new.cap = self.estimator.after_blind_replace()
        elif not snaps and len(at) == 1:
            self._cap(seat, self.estimator.after_throw(thrown[0], False))
            new.cap = self.estimator.cap(thrown[0].points)
        for position in at:
            self.hands[seat][position[1]] = None
        self.hands[seat][at[0][1]] = new
        self._end_turn(seat, thrown)

    def _exchange(self, one: Position, two: Position) -> None:
        (a, i), (b, j) = one, two
        self.hands[a][i], self.hands[b][j] = self.hands[b][j], self.hands[a][i]
        for tracked in (self.hands[a][i], self.hands[b][j]):
            if tracked is not None:
                tracked.moves += 1

    def _snaps_next(self, seat: int, events: list[Event], discard: int) -> bool:
        """Whether the discard at that index was, or may have been, thrown in order to snap it."""
        for index in range(discard + 1, len(events)):
            event = events[index]
            if event.kind == "snap" and (event.seat == seat or not self.book.everyone_snaps):
                return True
            if event.kind == "draw" or event.kind == "take":
                break
        return False

    def _cap(self, seat: int, cap: int) -> None:
        for tracked in self.hands[seat]:
            if tracked is not None and tracked.known >> seat & 1:
                tracked.cap = min(tracked.cap, cap)

    def _note_unsnapped(self, top: Card) -> None:
        if top.points > 0:
            for seat, hand in enumerate(self.hands):
                for tracked in hand:
                    if tracked is not None and (tracked.known & self._racing) >> seat & 1:
                        tracked.unsnapped |= 1 << top.rank

    def _note(self, event: Event, seat: int) -> None:
        """Counts the tells of an event that is about to be read."""
        kind, tells = event.kind, self.tells[seat]
        if kind == "draw" or kind == "take":
            tells.note("turn")
            if self.book.take_discard and self.pile:
                tells.note(kind, band(self.pile[-1].points))
        elif kind == "look" or kind == "swap":
            for at in event.at:
                tells.note(kind, 2 * int(at[0] == seat) + (self.card_at(at).known >> seat & 1))
        elif kind == "skip":
            tells.note(
                kind, 0 if event.power == "look_own" else 2 - int(event.power == "look_other")
            )
        elif kind == "snap" or kind == "miss" or kind == "mismatch" or kind == "misuse":
            tells.note("snap" if kind == "snap" else "miss")

    def _note_placing(self, seat: int, counter: int) -> None:
        if not self.called:
            sighted = all(each.known >> seat & 1 for each in self.cards_of(seat))
            self.tells[seat].note("sighted" if sighted else "blind", counter)
