"""The settings of a game, and the presets. A preset is data: no code asks for one by name."""

from collections.abc import Mapping
from typing import Annotated, Any, Final, Literal, NoReturn

from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 16
MAX_ROUNDS: Final = 50

Power = Literal[
    "none",
    "look_own",
    "look_other",
    "swap_own",
    "swap_any",
    "look_own_swap",
    "look_other_swap",
    "look_two_swap",
    "look_any_swap",
]
Points = Annotated[int, Meta(ge=-100, le=100)]


class _ReadOnlyDict(dict[str, Any]):
    """A dict that can't be changed. Unlike `MappingProxyType`, it pickles and encodes as JSON."""

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("Rules can’t be changed. Make new ones: make_rules(rules, values={...}).")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return _ReadOnlyDict, (dict(self),)


class Rules(Struct, frozen=True, kw_only=True, dict=True, forbid_unknown_fields=True):
    """Every setting, written out. `make_rules` makes one from a preset and what differs."""

    # Stored games lack a setting added after them, so it needs a default that plays as before.
    base: str
    pack: Literal["standard", "numbered"]
    packs: Annotated[int, Meta(ge=1, le=4)] | Literal["auto"]
    jokers: Annotated[int, Meta(ge=0, le=4)]
    opening_discard: bool
    take_discard: bool
    exchange_sets: bool
    powers_from: Literal["drawn", "every_discard", "turn_discards"]
    misuse: Literal["penalised", "refused"]
    snapping: Literal["off", "first", "everyone", "chain"]
    snap_cards: Literal["own", "anyone"]
    wrong_snap: Literal["returns", "replaced"]
    penalty_cards: Annotated[int, Meta(ge=0, le=4)]
    call_limit: Points | Literal["none"]
    caller_tie: Literal["loses", "shares", "wins"]
    lock_caller: bool
    empty_deck: Literal["reshuffle", "end"]
    empty_hand: Literal["call", "end", "play_on"]
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] | Literal["none"]
    points_limit: Annotated[int, Meta(ge=10, le=1000)] | Literal["none"]
    scores_zero: Literal["nobody", "winning_caller", "winner"]
    failed_call_points: Annotated[int, Meta(ge=0, le=100)]
    exact_limit_reset: bool
    kamikaze: bool
    hand_size: Annotated[int, Meta(ge=2, le=8)] = 4
    opening_looks: Annotated[int, Meta(ge=0, le=8)] = 2
    opening_choice: Literal["fixed", "chosen"] = "fixed"
    layout: Literal["grid", "row"] = "grid"
    call_when: Literal["instead", "after"] = "instead"
    next_starter: Literal["rotates", "winner", "loser"] = "rotates"
    values: Mapping[str, Points]
    powers: Mapping[str, Power]

    def __post_init__(self) -> None:
        # Every game of a preset shares these.
        force_setattr(self, "values", _ReadOnlyDict(self.values))
        force_setattr(self, "powers", _ReadOnlyDict(self.powers))


STANDARD_VALUES = {
    "ace": 1,
    **{str(n): n for n in range(2, 11)},
    "jack": 11,
    "queen": 12,
    "black_king": 13,
    "red_king": 0,
    "king_of_diamonds": 0,
    "joker": 0,
}
NUMBERED_VALUES = {str(n): n for n in range(14)}

_LOOKS: dict[str, Power] = {"7": "look_own", "8": "look_own", "9": "look_other", "10": "look_other"}
STANDARD_POWERS: dict[str, Power] = {
    **{key: "none" for key in STANDARD_VALUES if key != "king_of_diamonds"},
    **_LOOKS,
    "jack": "swap_own",
    "queen": "swap_own",
    "black_king": "look_other_swap",
}
NUMBERED_POWERS: dict[str, Power] = {
    **dict.fromkeys(NUMBERED_VALUES, "none"),
    **_LOOKS,
    "11": "swap_own",
    "12": "swap_own",
}

CLASSIC = Rules(
    base="classic",
    pack="standard",
    packs="auto",
    jokers=0,
    opening_discard=True,
    take_discard=True,
    exchange_sets=False,
    powers_from="drawn",
    misuse="penalised",
    snapping="first",
    snap_cards="own",
    wrong_snap="returns",
    penalty_cards=1,
    call_limit=5,
    caller_tie="loses",
    lock_caller=False,
    empty_deck="reshuffle",
    empty_hand="call",
    rounds=1,
    points_limit="none",
    scores_zero="nobody",
    failed_call_points=0,
    exact_limit_reset=False,
    kamikaze=False,
    values=STANDARD_VALUES,
    powers=STANDARD_POWERS,
)

PRESETS = {
    "classic": CLASSIC,
    "piggyback": replace(
        CLASSIC,
        base="piggyback",
        opening_discard=False,
        take_discard=False,
        powers_from="every_discard",
        misuse="refused",
        snapping="everyone",
        wrong_snap="replaced",
        call_limit="none",
        caller_tie="shares",
        empty_deck="end",
        empty_hand="end",
        values={**STANDARD_VALUES, "red_king": 13},
        powers={
            **STANDARD_POWERS,
            "jack": "swap_any",
            "queen": "look_own_swap",
            "black_king": "look_two_swap",
            "red_king": "look_two_swap",
        },
    ),
    "cambio": replace(
        CLASSIC,
        base="cambio",
        jokers=2,
        misuse="refused",
        snap_cards="anyone",
        call_limit="none",
        lock_caller=True,
        values={
            **STANDARD_VALUES,
            **dict.fromkeys(("jack", "queen", "black_king"), 10),
            **dict.fromkeys(("red_king", "king_of_diamonds"), -1),
        },
    ),
    "tamalou": replace(
        CLASSIC,
        base="tamalou",
        snap_cards="anyone",
        caller_tie="shares",
        rounds=5,
        scores_zero="winning_caller",
        values={**STANDARD_VALUES, "jack": 10, "queen": 10, "black_king": 15},
    ),
    "numbers": replace(
        CLASSIC,
        base="numbers",
        pack="numbered",
        exchange_sets=True,
        misuse="refused",
        snapping="off",
        call_limit="none",
        caller_tie="wins",
        rounds="none",
        points_limit=100,
        scores_zero="winner",
        failed_call_points=5,
        exact_limit_reset=True,
        kamikaze=True,
        values=NUMBERED_VALUES,
        powers=NUMBERED_POWERS,
    ),
    "dutch": replace(
        CLASSIC,
        base="dutch",
        opening_choice="chosen",
        layout="row",
        powers_from="every_discard",
        misuse="refused",
        snapping="everyone",
        call_when="after",
        call_limit="none",
        caller_tie="wins",
        lock_caller=True,
        rounds="none",
        points_limit=100,
        failed_call_points=10,
        powers={**dict.fromkeys(STANDARD_POWERS, "none"), "jack": "swap_any", "queen": "look_own"},
    ),
    "kaboo": replace(
        CLASSIC,
        base="kaboo",
        jokers=2,
        opening_discard=False,
        misuse="refused",
        snapping="chain",
        snap_cards="anyone",
        call_limit="none",
        lock_caller=True,
        values={**STANDARD_VALUES, **dict.fromkeys(("red_king", "king_of_diamonds"), -2)},
        powers={
            **STANDARD_POWERS,
            "jack": "swap_any",
            "queen": "look_any_swap",
            "black_king": "look_two_swap",
        },
    ),
}
