"""Describes a position, and each move in it, as a row of bytes for the network.

Cards are described by points, power and twins, never by name or slot. `ONE` stands for 1. The
weights were trained on these very rows, so any change here needs `scripts/tool train`.
"""

from typing import Final

from cabo.bots.knowledge.caps import Estimator
from cabo.bots.knowledge.tells import Profile
from cabo.bots.knowledge.world import NO_CALL, Move
from cabo.bots.learned.effect import Effect
from cabo.bots.learned.picture import BINS, Hand, Picture, Spot, bin_of
from cabo.engine.cards import Card
from cabo.engine.match import most_rounds
from cabo.engine.state import NOBODY

ONE: Final = 64
POSITION_SIZE: Final = 704
READER_SIZE: Final = 288
"""A position's row starts with the `reader_row` of its first rival."""
MOVE_SIZE: Final = 160

_CARD_SIZE: Final = 19


def _places(names: str) -> dict[str, int]:
    return {name: place for place, name in enumerate(names.split())}


_POWERS: Final = _places(
    "none look_own look_other swap_own swap_any look_own_swap look_other_swap look_two_swap "
    "look_any_swap"
)
_PHASES: Final = _places("turn place power give reveal")
_VERBS: Final = _places("draw take call discard replace look swap skip give") | {NO_CALL: 9}


class Row:
    """Writes features one after another."""

    def __init__(self, start: bytes, size: int) -> None:
        self.data = bytearray(start.ljust(size, b"\0"))
        self.at = len(start)

    def put(self, value: int) -> None:
        if value > 0:
            self.data[self.at] = min(value, 255)
        self.at += 1

    def flag(self, holds: bool) -> None:
        self.put(ONE if holds else 0)

    def pick(self, index: int, size: int) -> None:
        """One of `size` features. The last stands for any more."""
        self.data[self.at + min(index, size - 1)] = ONE
        self.at += size

    def spread(self, value: int, step: int, size: int) -> None:
        """As `pick`, with a feature every `step`, and a value in between shared by two."""
        value = max(0, min(value, step * (size - 1) - 1))
        index, share = self.at + value // step, ONE * (value % step) // step
        self.data[index], self.data[index + 1] = ONE - share, share
        self.at += size


class Setting:
    """What holds for a whole round: the rules, the number of seats, and the match's scores."""

    def __init__(
        self, estimator: Estimator, players: int, scores: list[int] | None, rounds: int
    ) -> None:
        book, rules = estimator.book, estimator.book.rules
        self.scores = scores
        self.limit = rules.points_limit if isinstance(rules.points_limit, int) else 0
        row = Row(b"", POSITION_SIZE)
        for holds in (
            *(book.call_after, book.limited, book.take_discard, book.exchange_sets, book.kamikaze),
            *(book.caller_tie == "loses", book.caller_tie == "wins", book.lock_caller),
            *(book.every_discard_has_power, book.replaced_has_power, book.snap_anyones),
            *(book.snapping, book.everyone_snaps, book.chain_snaps, book.empty_deck_ends),
            *(book.empty_hand_ends, book.empty_hand_plays_on),
        ):
            row.flag(holds)
        row.put(8 * book.call_limit)
        row.put(16 - 16 * estimator.lowest)
        row.put(32 * (book.packs(players) - 1))
        row.pick(players - 2, 5)
        row.put(8 * players)
        for power in list(_POWERS)[1:]:
            row.put(6 * sum([card.power == power for card in book.pack_cards]))
        row.flag(scores is not None)
        if scores is None:
            row.at += 9
        else:
            left = most_rounds(rules) - rounds - 1
            if self.limit:
                left = min(left, (self.limit - max(scores)) // 10)
            row.spread(left * 2, 3, 5)
            row.flag(rules.scores_zero == "winner")
            row.flag(rules.scores_zero == "winning_caller")
            row.put(6 * rules.failed_call_points)
            row.flag(rules.exact_limit_reset)
        self.start = bytes(row.data[: row.at])


def player_row(counts: list[int], earlier: Profile) -> list[int]:
    """A player's `Tells` in this round and `earlier` ones, mostly as rates."""
    counts = [int(4 * (n + earlier[i])) if earlier else 4 * n for i, n in enumerate(counts)]
    turns, calls = counts[0], counts[1]
    row = [turns // 2, 4 * calls, 8 * counts[2] // (calls + 1)]
    return row + [500 * count // (turns + 32) for count in counts[3:]]


def reader_row(
    picture: Picture, setting: Setting, hand: Hand, player: list[int], learner: bool = False
) -> bytearray:
    """Describes one hand and its `player`, to be read for its total and their style.

    In training, the seat that looks is a `learner`. Elsewhere it may be any kind of player.
    """
    state, row = picture.state, Row(setting.start, READER_SIZE)
    row.flag(state.caller != NOBODY)
    row.spread(2 * picture.world.turns // len(state.hands), 5, 8)
    row.spread(2 * len(state.deck) // len(state.hands), 4, 6)
    row.flag(learner)
    _hand(row, picture, hand, 4)
    for value in player:
        row.put(value)
    return row.data


def position_row(picture: Picture, setting: Setting, player: list[int]) -> bytearray:
    """`player` describes the first rival's way of playing."""
    state, own, rivals = picture.state, picture.own, picture.rivals
    row = Row(bytes(reader_row(picture, setting, rivals[0], player)), POSITION_SIZE)
    row.pick(_PHASES.get(state.phase, 0), 5)
    row.flag(state.may_call() == own.seat)
    row.flag(state.cut_short)
    row.flag(state.taken)
    row.flag(state.open)
    row.flag(len(state.looked) > 0)
    # Only the critic may know whether a call was within the limit.
    over = state.book.limited and state.called_on > state.book.call_limit
    row.flag(picture.memory is None and over)
    row.put(len(state.deck))
    row.flag(len(state.deck) % len(state.hands) == 0)
    for hand in (own, None):
        start = row.at
        for owner, power in state.powers:
            if (owner == own.seat) == (hand is own):
                row.data[start + _POWERS[power] - 1] = ONE
        row.at += 8
    _loose_card(row, picture, picture.held)
    _loose_card(row, picture, state.pile[-1] if state.pile else None)
    left, below = max(1, sum(picture.left)), 0
    for count in picture.left[:-3]:
        below += count
        row.put(96 * below // left)
    row.put(rivals[2].total if len(rivals) > 2 else 0)
    _hand(row, picture, own, 4)
    _standing(row, setting, own, own)
    for rival in rivals[:2]:
        if rival is not rivals[0]:
            _hand(row, picture, rival, 1)
        _standing(row, setting, rival, own)
        row.spread(rival.total - own.total + 48, 8, 13)
        row.flag(rival.total == own.total)
        row.flag(rival.total > own.total)
    return row.data


def _standing(row: Row, setting: Setting, hand: Hand, own: Hand) -> None:
    scores = setting.scores
    if scores is None:
        row.at += 5
        return
    score = scores[hand.seat]
    if hand is own:
        lead = min([other for seat, other in enumerate(scores) if seat != own.seat]) - score
    else:
        lead = score - scores[own.seat]
    row.put(3 * lead)
    row.put(-3 * lead)
    row.put(4 * (16 - abs(lead)))
    room = 4 * (setting.limit - score) - hand.total
    row.put(ONE - room if setting.limit else 0)
    row.flag(setting.limit > 0 and room == 0)


def _hand(row: Row, picture: Picture, hand: Hand, highest: int) -> None:
    """Describes the hand as a whole, its `highest` cards and its lowest."""
    state, spots, seat = picture.state, hand.spots, hand.seat
    row.pick(len(spots), 7)
    row.pick(hand.blind, 4)
    row.put(16 * hand.unseen)
    _total(row, picture, hand.total)
    row.put(hand.total - spots[0].value + 8 if spots else 0)
    row.flag(seat == state.caller)
    row.flag(state.last_turns >> seat & 1 == 1)
    row.flag(seat == state.actor)
    row.pick((seat - state.next_seat) % len(state.hands), 4)
    for spot in spots:
        if spot.card is not None:
            apart = highest > 1 and not spot.known >> seat & 1
            index = row.at + bin_of(spot.card.points) + (BINS if apart else 0)
            row.data[index] = min(255, row.data[index] + ONE)
    row.at += 2 * BINS if highest > 1 else BINS
    for index in range(highest):
        _card(row, picture, spots[index] if index < len(spots) else None)
    _card(row, picture, spots[-1] if spots else None)


def _total(row: Row, picture: Picture, total: int) -> None:
    book = picture.state.book
    row.put(total + 8)
    row.spread(total + 8, 8, 11)
    row.flag(book.limited and total <= 4 * book.call_limit)


def _card(row: Row, picture: Picture, spot: Spot | None) -> None:
    if spot is None:
        row.at += _CARD_SIZE
        return
    seat, owner, card = picture.seat, spot.owner, spot.card
    row.flag(True)
    row.put(2 * spot.value + 16)
    row.flag(spot.known >> seat & 1 == 1)
    row.flag(spot.known >> owner & 1 == 1)
    row.flag(spot.known & ~(1 << seat | 1 << owner) != 0)
    row.put(2 * picture.pack.guess[spot.cap] + 16)
    row.put(8 * spot.age)
    row.flag(spot.gambled)
    row.flag(len(picture.state.looked) > 0 and spot.at() in picture.state.looked)
    row.put(spot.low)
    if card is None:
        row.at += 9
        return
    hand, rank = picture.hands[owner], 1 << card.rank
    row.flag(hand.pairs & rank != 0)
    row.put(2 * spot.value + 16 if hand.own_pairs & rank else 0)
    _twins(row, picture, card, owner)
    row.flag(card.swaps)
    row.flag(card.has_power and not card.swaps)
    pile = picture.state.pile
    row.flag(len(pile) > 0 and pile[-1].rank == card.rank)


def _twins(row: Row, picture: Picture, card: Card, owner: int) -> None:
    """Whether other hands than the owner's have the card's rank, and how many are yet to come."""
    ranks, snappable = 0, 0
    for hand in picture.hands:
        if hand.seat != owner:
            ranks |= hand.ranks
            snappable |= hand.own_ranks
    row.flag(ranks >> card.rank & 1 == 1)
    row.flag(snappable >> card.rank & 1 == 1)
    row.put(20 * picture.outs[card.rank])
    row.put(3 * picture.outs[card.rank] * card.points)


def _loose_card(row: Row, picture: Picture, card: Card | None) -> None:
    """A card that is in no hand."""
    if card is None:
        row.at += BINS + 16
        return
    row.pick(bin_of(card.points), BINS)
    row.pick(_POWERS[card.power], 9)
    row.put(8 * card.points + 16)
    row.flag(picture.own.own_ranks >> card.rank & 1 == 1)
    row.flag(picture.rivals[0].own_ranks >> card.rank & 1 == 1)
    _twins(row, picture, card, picture.seat)


def move_row(picture: Picture, move: Move, usual: bool) -> bytearray:
    """Describes the cards that a move names, and the hand that it would leave."""
    state, seat, effect = picture.state, picture.seat, Effect(picture, move)
    mine, other, thrown, rival = effect.mine, effect.other, effect.thrown, effect.rival
    row = Row(b"", MOVE_SIZE)
    row.pick(_VERBS[move[0]], 10)
    row.flag(usual)
    _card(row, picture, mine)
    _card(row, picture, other)
    _loose_card(row, picture, thrown)
    _loose_card(row, picture, effect.gained)
    row.put(2 * effect.saved)
    row.put(-2 * effect.saved)
    row.put(2 * effect.shed)
    row.put(ONE * effect.twins)
    row.flag(effect.twins == len(picture.own.spots))
    row.flag(thrown is not None and effect.gained is not None and thrown.rank == effect.gained.rank)
    row.flag(rival is picture.rivals[0])
    row.flag(rival.seat == state.caller)
    row.flag(rival.seat == state.next_seat)
    row.flag(state.last_turns >> rival.seat & 1 == 1)
    row.put(rival.total + 8)
    row.put(16 * len(rival.spots))
    row.flag(mine is not None and mine.owner != seat)
    row.flag(other is not None and other.owner == seat)
    row.flag(thrown is not None and other is not None and rival.own_ranks >> thrown.rank & 1 == 1)
    _total(row, picture, effect.total)
    row.spread(effect.lead + 48, 8, 13)
    row.flag(effect.lead > 0)
    row.put(32 * effect.blind)
    return row.data
