"""Works back from a position to the deal and the actions that led to it."""

from cabo.engine.actions import Action
from cabo.engine.cards import names
from cabo.engine.deal import Deal
from cabo.engine.events import Event
from cabo.engine.referee import Referee
from cabo.engine.round import Round, start
from cabo.engine.rules import Rules
from cabo.engine.state import State


def replayed(state: State, events: list[Event], seed: int) -> Round:
    """A whole round that reaches `state` by one seat's `events`. `seed` orders later reshuffles.

    Being played from its deal, it has every seat's events, and can be pickled and recorded.
    """
    rules = state.book.rules
    actions = actions_of(rules, events)
    turns = [action.seat or 0 for action in actions if action.do in ("draw", "take", "call")]
    deal, reshuffles = _rewound(state, events, turns[0] if turns else state.next_seat)
    played = start(rules, deal, reshuffles, seed)
    for action in actions:
        # The event of a misuse doesn't say whether it was a look or a swap.
        if action.do == "skip" and action.at:
            action = Action("look", action.seat, action.at)
            if not Referee(played).misuse(action):
                action = Action("swap", action.seat, action.at)
        played.apply(action)
    return played


def actions_of(rules: Rules, events: list[Event]) -> list[Action]:
    """A misuse is listed as a `skip` that names cards."""
    actions: list[Action] = []
    before = snapper = None
    for event in events:
        kind, seat, at = event.kind, event.seat, event.at
        if kind == "snap" or kind == "miss":
            # A seat that misses can't snap again, so the cards after a miss were thrown with it.
            earlier = actions.pop().at if seat == snapper else ()
            actions.append(Action("snap", seat, earlier + at))
            snapper = seat if rules.snapping == "everyone" else None
        elif kind not in ("power", "bury", "refill", "penalty", "waive", "reshuffle", "deck_out"):
            snapper = None
        match kind:
            case "draw" | "take" | "skip" | "choose" | "look" | "swap" | "replace":
                actions.append(Action(kind, seat, at))
            case "discard" if before != "mismatch":
                actions.append(Action(kind, seat))
            case "call" if before != "out" or rules.empty_hand != "call":
                actions.append(Action(kind, seat))
            case "mismatch":
                actions.append(Action("replace", seat, at))
            case "misuse":
                actions.append(Action("skip", seat, at))
            case "give":
                actions.append(Action(kind, seat, at[:1]))
            case "reveal":
                actions.append(Action(kind))
        before = kind
    return actions


def _rewound(state: State, events: list[Event], first: int) -> tuple[Deal, list[list[str]]]:
    """Undoes each event in turn. Gives the deal, and each reshuffle's new deck."""
    faces = {
        (seat, slot): card
        for seat, hand in enumerate(state.hands)
        for slot, card in enumerate(names(hand))
        if card
    }
    held = state.held.name if state.held else ""
    deck, pile = [card.name for card in state.deck], [card.name for card in state.pile]
    reshuffles: list[list[str]] = []
    for event in reversed(events):
        kind, at, cards = event.kind, event.at, event.cards
        if kind in ("discard", "replace", "snap", "bury", "open"):
            for card in cards:
                pile.remove(card)
        match kind:
            case "draw":
                deck.append(held)
            case "take" | "open":
                pile.append(cards[0])
            case "discard":
                held = cards[0]
            case "replace":
                held = faces[at[0]]
                faces.update(zip(at, cards, strict=True))
            case "snap" | "bury":
                faces[at[0]] = cards[0]
            case "penalty" | "refill":
                deck.append(faces.pop(at[0]))
            case "swap":
                faces[at[0]], faces[at[1]] = faces[at[1]], faces[at[0]]
            case "give":
                faces[at[0]] = faces.pop(at[1])
            case "reshuffle":
                reshuffles.insert(0, deck[::-1])
                deck, pile = [], deck + pile
    if state.choosing:
        pile = [deck.pop() for _ in range(state.unturned)]
    slots = range(state.book.hand_size)
    hands = [[faces[seat, slot] for slot in slots] for seat in range(len(state.hands))]
    return Deal(first=first, hands=hands, pile=pile, deck=deck[::-1]), reshuffles
