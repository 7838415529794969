"""For people's own bots: the cards that a seat hasn't seen, and rounds that deal them out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from random import Random
from typing import Final

from cabo.bots.belief.seat import Belief
from cabo.bots.kit.rewinding import replayed
from cabo.bots.knowledge.imagine import remember
from cabo.bots.knowledge.memory import Memory
from cabo.engine.actions import BadDeal
from cabo.engine.events import Event
from cabo.engine.round import Round
from cabo.engine.view import View

# Only a set-up position can need a second try: its pile may start with cards that nobody saw.
_TRIES: Final = 200
_MISFIT: Final = "No round fits this view and these events. Pass all of the seat’s events so far."


def unseen_cards(view: View, events: Sequence[Event]) -> list[str]:
    """The cards whose place the seat doesn't know, in the pack's order.

    They are the deck, and the cards in hands that it hasn't seen. A reshuffle adds the pile.
    """
    memory = _remembered(view, list(events))
    tracked = [*(each for hand in memory.hands for each in hand), memory.held]
    placed = [each.card.name for each in tracked if each and each.card]
    pile = [card.name for card in memory.pile] or filter(None, [view.board.top])
    unseen = Counter(memory.book.cards(len(memory.hands))) - Counter([*placed, *pile])
    return list(unseen.elements())


def sample_round(view: View, events: Sequence[Event], *, seed: int | None = None) -> Round:
    """A round in which the seat has had these events and has this view, to search on.

    The unseen cards are dealt at random, leaning to those that fit how the others have played. The
    same seed gives the same round, whatever the hidden cards really are; None gives a fresh one.
    """
    events = list(events)
    memory, rng = _remembered(view, events), Random(seed)
    with _as_misfit():
        belief = Belief(view, events, memory=memory)
        for _ in range(_TRIES):
            state = belief.sampler(rng.getrandbits(32)).sample().state
            if view.board.top:
                state.pile[-1] = memory.book.card[view.board.top]
            with suppress(BadDeal):
                sampled = replayed(state, events, rng.getrandbits(64))
                break
        else:
            raise ValueError(_MISFIT)
    board = sampled.board()
    if board.may_call == view.seat == view.board.actor and view.board.may_call is None:
        raise ValueError(
            "This turn is imaginary, so no round fits it: `move` is being asked whether to call "
            "after the move just made. Give the bot its own `calls_after_move`."
        )
    if sampled.view(view.seat) != view or sampled.events(view.seat) != events:
        raise ValueError(_MISFIT)
    return sampled


def _remembered(view: View, events: list[Event]) -> Memory:
    if not isinstance(view, View):
        raise TypeError(f"Expected a cabo.View, not {type(view).__name__}: use game.view(seat).")
    if any(event.kind == "see" and event.seat != view.seat for event in events):
        raise ValueError(f"These are another seat’s events, and the view is seat {view.seat}’s.")
    with _as_misfit():
        memory = remember(view, events)
    board, held = view.board, memory.held and memory.held.card
    rules = memory.book.rules
    has_looked = (rules.opening_looks and rules.opening_choice == "fixed") or any(
        event.kind == "choose" and event.seat == view.seat for event in events
    )
    if (
        (has_looked and all(event.kind != "see" for event in events))
        or [[each is not None for each in hand] for hand in memory.hands] != board.hands
        or (held.name if held else None) != (view.held or board.taken)
        or (not board.taken and (memory.pile[-1].name if memory.pile else None) != board.top)
    ):
        raise ValueError(_MISFIT)
    return memory


@contextmanager
def _as_misfit() -> Iterator[None]:
    """Turns the many ways in which the wrong events can fail into one clear error."""
    try:
        yield
    except (AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise ValueError(_MISFIT) from error
