"""The settings, laid out for play: flags and per-card tables that compiled code reads fast."""

from typing import Final

from cabo.engine.actions import BadDeal
from cabo.engine.cards import JOKER, NUMBERED_PACK, RANK, STANDARD_PACK, Card
from cabo.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules

# With `packs = "auto"`, the most cards that are dealt from each pack.
DEALT_A_PACK: Final = 24
# A grid's slots: its near row from the left, and then its far row.
_NEAREST_FIRST: Final = (2, 3, 5, 7, 0, 1, 4, 6)

_RANK_KEYS: Final = {"A": "ace", "J": "jack", "Q": "queen", JOKER: "joker"}


class Rulebook:
    """`Rules` as plain attributes, with the pack's cards. Get one from `rulebook`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        one = NUMBERED_PACK if rules.pack == "numbered" else STANDARD_PACK
        self.pack: list[str] = [*one, *[JOKER] * rules.jokers]
        self.points: dict[str, int] = {
            card: rules.values["king_of_diamonds" if card == "KD" else setting_key(card)]
            for card in self.pack
        }
        self.card: dict[str, Card] = {
            name: Card(name, points, rules.powers[setting_key(name)])
            for name, points in self.points.items()
        }
        self.pack_cards = [self.card[name] for name in self.pack]
        # 0 if the number of packs follows the number of players.
        self.fixed_packs = rules.packs if isinstance(rules.packs, int) else 0
        self.hand_size = rules.hand_size
        self.players_a_pack = DEALT_A_PACK // rules.hand_size
        self.opening_looks = rules.opening_looks
        # With none or all of the cards to be seen, there is nothing to choose.
        self.looks_chosen = (
            rules.opening_choice == "chosen" and 0 < rules.opening_looks < rules.hand_size
        )
        self.opening_slots: list[int] = [] if self.looks_chosen else _fixed_slots(rules)
        self.call_after = rules.call_when == "after"
        self.limited = isinstance(rules.call_limit, int)
        self.call_limit = rules.call_limit if isinstance(rules.call_limit, int) else 0
        self.caller_tie = rules.caller_tie
        self.kamikaze = rules.kamikaze
        self.opening_discard = rules.opening_discard
        self.take_discard = rules.take_discard
        self.exchange_sets = rules.exchange_sets
        self.every_discard_has_power = rules.powers_from == "every_discard"
        self.replaced_has_power = rules.powers_from != "drawn"
        self.misuse_penalised = rules.misuse == "penalised"
        self.snapping = rules.snapping != "off"
        self.everyone_snaps = rules.snapping == "everyone"
        self.chain_snaps = rules.snapping == "chain"
        self.snap_anyones = rules.snap_cards == "anyone"
        self.miss_is_buried = rules.wrong_snap == "replaced"
        self.penalty_cards = rules.penalty_cards
        self.lock_caller = rules.lock_caller
        self.empty_deck_ends = rules.empty_deck == "end"
        self.empty_hand_ends = rules.empty_hand == "end"
        self.empty_hand_plays_on = rules.empty_hand == "play_on"

    def packs(self, players: int) -> int:
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise BadDeal(f"Cabo is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}.")
        return self.fixed_packs or (players + self.players_a_pack - 1) // self.players_a_pack

    def cards(self, players: int) -> list[str]:
        """Every card in play for this many players."""
        return self.pack * self.packs(players)

    def most_players(self, packs: int) -> int:
        """How many can be dealt in, with a card left to draw."""
        return (len(self.pack) * packs - int(self.opening_discard) - 1) // self.hand_size

    def check_table(self, players: int, first: int) -> None:
        if players > self.most_players(self.packs(players)):
            raise BadDeal(
                f"With packs = {self.rules.packs}, a deal for {players} players leaves no card to "
                'draw. Raise packs, or set it to "auto".'
            )
        if not 0 <= first < players:
            raise BadDeal(f"The first player must be a seat from 0 to {players - 1}.")

    def total(self, hand: list[Card | None]) -> int:
        total = 0
        for card in hand:
            if card is not None:
                total += card.points
        return total


def rulebook(rules: Rules) -> Rulebook:
    """The rulebook of `rules`, built once and kept on it."""
    book: Rulebook | None = rules.__dict__.get("_rulebook")
    if book is None:
        book = rules.__dict__["_rulebook"] = Rulebook(rules)
    return book


def _fixed_slots(rules: Rules) -> list[int]:
    """The cards seen at the start: the nearest of a grid, or the outermost of a row."""
    size = rules.hand_size
    if rules.layout == "row":
        order = [size - 1 - i // 2 if i % 2 else i // 2 for i in range(size)]
    else:
        order = [slot for slot in _NEAREST_FIRST if slot < size]
    return sorted(order[: rules.opening_looks])


def setting_key(card: str) -> str:
    """The card's key in the `values` and `powers` settings."""
    rank = RANK[card]
    if rank == "K":
        return "red_king" if card[-1] in "HD" else "black_king"
    return _RANK_KEYS.get(rank, rank)
