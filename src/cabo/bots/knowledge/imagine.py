"""Builds a bot's world from its seat's view and events, and from nothing else."""

from cabo.bots.knowledge.caps import estimator_of
from cabo.bots.knowledge.memory import Memory, TrackedCard
from cabo.bots.knowledge.world import World
from cabo.engine.cards import Card
from cabo.engine.events import Event
from cabo.engine.state import NOBODY, State
from cabo.engine.view import View


def world_of(state: State) -> World:
    """A world with the real cards and no caps. A policy still reads only what a seat has seen."""
    estimator = estimator_of(state.book.rules)
    return World(state, estimator, [[estimator.no_cap] * len(hand) for hand in state.hands], 0)


def remember(view: View, events: list[Event]) -> Memory:
    memory = Memory(view.rules, len(view.board.hands), view.seat)
    memory.read(events)
    return memory


def onlooker_memory(state: State, events: list[Event]) -> Memory:
    """The memory of an onlooker who is shown every hand."""
    memory = Memory(state.book.rules, len(state.hands), NOBODY)
    memory.read(events)
    memory.see_all(state.hands)
    return memory


def imagine(view: View, memory: Memory) -> World:
    """The round with one placeholder face for every card that the seat doesn't know."""
    board, book = view.board, memory.book
    blank = book.card[book.pack[0]]

    def face(tracked: TrackedCard | None) -> Card | None:
        return None if tracked is None else tracked.card or blank

    pile = [blank] * (board.pile - len(memory.pile)) + memory.pile
    if board.top is not None:
        pile[-1] = book.card[board.top]
    state = State(
        book,
        [[face(tracked) for tracked in hand] for hand in memory.hands],
        [[0 if tracked is None else tracked.known for tracked in hand] for hand in memory.hands],
        [blank] * board.deck,
        pile,
    )
    state.phase = board.phase
    state.actor = _seat(board.actor)
    state.choosing = _mask(board.choosing)
    # A set-up position may have no card to turn.
    state.unturned = min(state.unturned, board.deck)
    state.next_seat = board.next_seat
    state.holder = _seat(board.holder)
    state.held = face(memory.held)
    state.taken = board.taken is not None
    state.open = board.open
    state.missed = _mask(board.missed)
    state.chain = _seat(board.chain)
    state.powers = list(board.powers)
    state.looked = board.looked
    state.debts = list(board.debts)
    state.mover = memory.mover
    state.caller = _seat(board.caller)
    state.last_turns = _mask(board.last_turns)
    emptied = [seat for seat, hand in enumerate(board.hands) if not any(hand)]
    state.out = 0 if state.debts else _mask(emptied)
    state.cut_short = board.cut_short
    state.seed = 0
    no_cap = memory.estimator.no_cap
    caps = [
        [no_cap if tracked is None else tracked.cap for tracked in hand] for hand in memory.hands
    ]
    return World(state, memory.estimator, caps, memory.turns)


def _seat(seat: int | None) -> int:
    return NOBODY if seat is None else seat


def _mask(seats: list[int]) -> int:
    return sum([1 << seat for seat in seats])
