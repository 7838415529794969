"""The rules as messages, made from the settings so that help can't drift from play."""

from collections.abc import Iterator, Mapping
from typing import Final, TypeVar

from msgspec import Struct

from cabo.engine.match import most_rounds
from cabo.engine.rulebook import rulebook
from cabo.engine.rules import Power, Rules
from cabo.engine.scoring import KAMIKAZE_POINTS
from cabo.engine.settings import differences
from cabo.words import Message, english, msg

_T = TypeVar("_T")

_LOOK_AT_OTHERS: Final[set[Power]] = {
    "look_other",
    "look_other_swap",
    "look_two_swap",
    "look_any_swap",
}
_NOT_SWAPPING: Final[set[Power]] = {"look_own", "look_other"}


class Chapter(Struct, frozen=True):
    """One part of the rules, for each reader to render in their own language."""

    title: Message
    lines: list[Message]


class EnglishChapter(Struct, frozen=True):
    """A chapter in English."""

    title: str
    lines: list[str]


def chapters(rules: Rules) -> list[Chapter]:
    parts = {
        "prose-aim": _aim,
        "prose-points": _points,
        "prose-turn": _turn,
        "prose-powers": _powers,
        "prose-snapping": _snapping,
        "prose-calling": _calling,
        "prose-running-out": _running_out,
        "prose-match": _match,
    }
    return [Chapter(msg(title), list(lines(rules))) for title, lines in parts.items()]


def prose(rules: Rules) -> list[EnglishChapter]:
    return [
        EnglishChapter(english(each.title), [*map(english, each.lines)]) for each in chapters(rules)
    ]


def summary(rules: Rules) -> Message:
    """The rules in one line."""
    if differences(rules):
        return msg("rules-based-on", name=rules.base)
    return msg(f"rules-summary-{rules.base}")


def power_message(power: Power) -> Message:
    """What a power lets you do, as in "look at one of your own cards"."""
    return msg(f"prose-power-{power}")


def _aim(rules: Rules) -> Iterator[Message]:
    yield msg("prose-aim-lowest")
    yield from _deal(rules)
    contents = msg(f"prose-pack-{rules.pack}", jokers=rules.jokers)
    packs = "prose-packs-turned" if rules.opening_discard else "prose-packs"
    players = _number(rulebook(rules).players_a_pack)
    yield msg(packs, packs=rules.packs, contents=contents, players=players)


def _deal(rules: Rules) -> Iterator[Message]:
    size, looks = rules.hand_size, rules.opening_looks
    which = "chosen" if rules.opening_choice == "chosen" else rules.layout
    if (size, rules.layout, looks, which) == (4, "grid", 2, "grid"):
        yield msg("prose-aim-deal")
        return
    yield msg(f"prose-deal-{rules.layout}", cards=_number(size))
    if looks in (0, size):
        yield msg("prose-looks-all" if looks else "prose-looks-none")
    else:
        yield msg(f"prose-looks-{which}", n=looks, looks=_number(looks))


def _number(n: int) -> Message:
    return msg("prose-number", n=n)


def _points(rules: Rules) -> Iterator[Message]:
    values = _in_play(rules, rules.values)
    plain = [card for card, points in values.items() if card == str(points)]
    others = {card: points for card, points in values.items() if card not in plain}
    if plain and any(card.isdigit() for card in others):
        yield msg("prose-points-other-numbers")
    elif plain:
        yield msg("prose-points-numbers", lowest=plain[0], highest=plain[-1])
    for points, cards in _grouped(others).items():
        yield msg("prose-points-cards", cards=cards, points=points)


def _turn(rules: Rules) -> Iterator[Message]:
    yield msg("prose-turn-draw")
    if rules.take_discard:
        yield msg("prose-turn-take")
    if rules.exchange_sets:
        yield msg("prose-turn-sets")
    yield msg("prose-turn-call-after" if rules.call_when == "after" else "prose-turn-call")


def _powers(rules: Rules) -> Iterator[Message]:
    powers = _powers_in_play(rules)
    if not powers:
        yield msg("prose-powers-none")
        return
    if rules.powers_from == "drawn":
        yield msg("prose-powers-drawn")
    elif rules.powers_from == "turn_discards":
        yield msg("prose-powers-turn-discards", snapping=rules.snapping != "off")
    else:
        yield msg("prose-powers-every-discard", snapping=rules.snapping != "off")
    for power, cards in _grouped(powers).items():
        yield msg("prose-powers-cards", cards=cards, power=power_message(power))
    if rules.misuse == "penalised":
        yield msg("prose-powers-misuse")


def _snapping(rules: Rules) -> Iterator[Message]:
    if rules.snapping == "off":
        yield msg("prose-snapping-off")
        return
    yield msg("prose-snapping-how")
    yield msg(f"prose-snapping-{rules.snapping}")
    if rules.snap_cards == "anyone":
        yield msg("prose-snapping-anyone")
    yield msg(f"prose-wrong-{rules.wrong_snap}", cards=rules.penalty_cards)


def _calling(rules: Rules) -> Iterator[Message]:
    yield msg("prose-calling-after" if rules.call_when == "after" else "prose-calling-how")
    if rules.call_limit == "none":
        yield msg("prose-calling-lowest")
    else:
        yield msg("prose-calling-limit", limit=rules.call_limit)
    yield msg(f"prose-tie-{rules.caller_tie}")
    powers = set(_powers_in_play(rules).values())
    seen, swapped = powers & _LOOK_AT_OTHERS, powers - _NOT_SWAPPING
    if rules.lock_caller:
        yield msg("prose-caller-locked")
    elif seen and swapped:
        yield msg("prose-caller-seen-and-swapped")
    elif seen or swapped:
        yield msg("prose-caller-seen" if seen else "prose-caller-swapped")
    if rules.kamikaze:
        yield msg(f"prose-kamikaze-{rules.pack}", points=KAMIKAZE_POINTS)


def _running_out(rules: Rules) -> Iterator[Message]:
    yield msg(f"prose-empty-deck-{rules.empty_deck}")
    if rules.snapping != "off":
        yield msg(f"prose-empty-hand-{rules.empty_hand}")


def _match(rules: Rules) -> Iterator[Message]:
    if rules.rounds == "none":
        yield msg("prose-match-limit", limit=rules.points_limit)
        # With a preset's own cards and none below 0, the limit always comes first.
        if "values" in differences(rules) or min(rules.values.values()) < 0:
            yield msg("prose-match-bounds", limit=rules.points_limit, rounds=most_rounds(rules))
    else:
        yield msg("prose-match-rounds", rounds=rules.rounds)
    if rules.rounds != 1 or rules.scores_zero != "nobody" or rules.failed_call_points:
        yield msg(f"prose-scores-{rules.scores_zero}")
    if rules.failed_call_points:
        yield msg("prose-match-failed-call", points=rules.failed_call_points)
    if rules.exact_limit_reset and isinstance(rules.points_limit, int):
        yield msg("prose-match-halved", limit=rules.points_limit, half=rules.points_limit // 2)
    if rules.rounds != 1 and rules.next_starter != "rotates":
        yield msg(f"prose-starter-{rules.next_starter}")


def _powers_in_play(rules: Rules) -> dict[str, Power]:
    return {card: power for card, power in _in_play(rules, rules.powers).items() if power != "none"}


def _in_play(rules: Rules, table: Mapping[str, _T]) -> dict[str, _T]:
    """The table under the names that a player would use, with kings merged where they agree."""
    named = {key: value for key, value in table.items() if key != "joker" or rules.jokers}
    if "red_king" not in named:
        return named
    black, hearts = named.pop("black_king"), named.pop("red_king")
    diamonds = named.pop("king_of_diamonds", hearts)
    if hearts == diamonds:
        kings = {"king": black} if black == hearts else {"black_king": black, "red_king": hearts}
    elif black == hearts:
        kings = {"king_of_diamonds": diamonds, "other_kings": black}
    else:
        kings = {"black_king": black, "king_of_hearts": hearts, "king_of_diamonds": diamonds}
    return named | kings


def _grouped(table: dict[str, _T]) -> dict[_T, list[str | Message]]:
    """The names of the cards that have each value."""
    groups: dict[_T, list[str | Message]] = {}
    for card, value in table.items():
        groups.setdefault(value, []).append(card if card.isdigit() else msg(f"rules-card-{card}"))
    return groups
