"""The rules in words, made from the settings so that help can't drift from play."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec import Struct

from cabo.engine.powers import STEPS
from cabo.engine.rules import Power, Rules
from cabo.engine.scoring import KAMIKAZE_POINTS

_T = TypeVar("_T")


class Section(Struct, frozen=True):
    title: str
    lines: list[str]


def prose(rules: Rules) -> list[Section]:
    sections = {
        "The aim": _aim(rules),
        "Points": _points(rules),
        "Your turn": _turn(rules),
        "Powers": _powers(rules),
        "Snapping": _snapping(rules),
        "Calling Cabo": _calling(rules),
        "Running out": _running_out(rules),
        "The match": _match(rules),
    }
    return [Section(title, lines) for title, lines in sections.items() if lines]


def power_words(power: Power) -> str:
    first, *rest = STEPS[power]
    return first.words + "".join(
        f", then you {'must' if step.must else 'may'} {step.words}" for step in rest
    )


def _aim(rules: Rules) -> list[str]:
    pack = "52 cards" if rules.pack == "standard" else "52 cards numbered 0 to 13"
    if rules.jokers:
        pack += f" and {_many(rules.jokers, 'joker')}"
    packs = "One pack" if rules.packs == "auto" else _many(rules.packs, "pack").capitalize()
    each = " for every six players" if rules.packs == "auto" else ""
    turned = " One card is turned up to start the pile." if rules.opening_discard else ""
    return [
        "End the round with the lowest hand.",
        "You get four cards face down and see the bottom two, once. Remember them.",
        f"{packs} of {pack}{each}.{turned}",
    ]


def _points(rules: Rules) -> list[str]:
    values = _in_play(rules, rules.values)
    plain = [key for key, points in values.items() if key == str(points)]
    groups = _grouped({key: points for key, points in values.items() if key not in plain})
    lines = [f"{cards}: {str(points).replace('-', '−')}" for points, cards in groups.items()]
    if plain:
        other = any(key.isdigit() and key not in plain for key in values)
        lines.insert(0, f"{'Other numbers' if other else f'{plain[0]} to {plain[-1]}'}: face value")
    return lines


def _turn(rules: Rules) -> list[str]:
    lines = ["Draw a card. Put it in place of one of yours, which is discarded, or discard it."]
    if rules.take_discard:
        lines.append("Or take the top discard, which must replace one of your cards.")
    if rules.exchange_sets:
        lines.append(
            "You may replace several cards of one rank at once. If they differ, they are shown "
            "and stay, and the new card is discarded with no power."
        )
    return [*lines, "Or call Cabo."]


def _powers(rules: Rules) -> list[str]:
    powers = {key: p for key, p in _in_play(rules, rules.powers).items() if p != "none"}
    if not powers:
        return ["No card has a power."]
    if rules.powers_from == "drawn":
        source = "A card that you draw and discard at once brings its power."
    else:
        ways = "drawn or replaced" if rules.snapping == "off" else "drawn, replaced or snapped"
        source = f"Every card that you discard brings its power, {ways}. Powers act in order."
    lines = [f"{source} You may skip it."]
    lines += [f"{cards}: {power_words(power)}." for power, cards in _grouped(powers).items()]
    if rules.misuse == "penalised":
        lines.append("At a strict table, a power aimed wrongly is lost and costs a penalty card.")
    return lines


def _snapping(rules: Rules) -> list[str]:
    if rules.snapping == "off":
        return ["There is no snapping."]
    lines = ["Whoever’s turn it is, you may throw a card of yours on a discard of the same rank."]
    if rules.snapping == "first":
        lines.append("Only the first right snap counts.")
    else:
        lines.append("Everyone may snap the same discard, with as many cards as they like.")
    if rules.snap_cards == "anyone":
        lines.append("You may snap someone else’s card too, and then hand them one of yours.")
    fate = "goes back" if rules.wrong_snap == "returns" else "is changed for an unseen one"
    cost = _many(rules.penalty_cards, "penalty card")
    return [*lines, f"A wrong card is shown and {fate}. You take {cost}, and can’t try again."]


def _calling(rules: Rules) -> list[str]:
    lines = [
        "Call instead of taking a turn. Everyone else gets one more, then all cards are shown."
    ]
    if rules.call_limit == "none":
        lines.append("The lowest hand wins.")
    else:
        lines.append(
            f"The caller wins with the lowest hand, if it was worth {rules.call_limit} or less "
            "at the call. Otherwise the lowest of the others wins."
        )
    tie = {"loses": "loses", "shares": "shares the win", "wins": "wins alone"}[rules.caller_tie]
    lines.append(f"A caller who ties {tie}. Other ties are shared.")
    if rules.lock_caller:
        lines.append("The caller’s cards are locked: nobody may look at, swap or snap them.")
    else:
        lines.append("The caller’s cards can still be looked at and swapped.")
    if rules.kamikaze:
        hand = "12, 12, 13, 13" if rules.pack == "numbered" else "two queens and two kings"
        lines.append(
            f"Kamikaze: a hand of just {hand} wins the round, "
            f"and the others score {KAMIKAZE_POINTS}."
        )
    return lines


def _running_out(rules: Rules) -> list[str]:
    deck = "the pile is shuffled to refill it" if rules.empty_deck == "reshuffle" else None
    hand = "that calls Cabo for them" if rules.empty_hand == "call" else None
    ends = "no new turn starts, and the cards are shown"
    lines = [f"When the deck is empty, {deck or ends}."]
    if rules.snapping != "off":
        lines.append(f"When a player has no cards left, {hand or ends}.")
    return lines


def _match(rules: Rules) -> list[str]:
    if rules.rounds == 1:
        lines = ["A game is one round."]
        if rules.scores_zero == "nobody" and not rules.failed_call_points:
            return lines
    elif rules.rounds == "none":
        lines = [f"Play until someone passes {rules.points_limit}. The lowest score wins."]
    else:
        lines = [f"Play {rules.rounds} rounds. The lowest score wins."]
    free = {
        "nobody": "",
        "winning_caller": ", but a winning caller scores 0",
        "winner": ", but the round’s winner scores 0",
    }
    lines.append(f"Each round you score what your hand is worth{free[rules.scores_zero]}.")
    if rules.failed_call_points:
        lines.append(f"A caller who doesn’t win scores {rules.failed_call_points} more.")
    if rules.exact_limit_reset and isinstance(rules.points_limit, int):
        lines.append(f"Exactly {rules.points_limit} drops to {rules.points_limit // 2}.")
    return lines


def _in_play(rules: Rules, table: Mapping[str, _T]) -> dict[str, _T]:
    """The table under the names that a player would use, with kings merged where they agree."""
    named = {key: value for key, value in table.items() if key != "joker" or rules.jokers}
    if "red_king" not in named:
        return named
    black, hearts = named.pop("black_king"), named.pop("red_king")
    diamonds = named.pop("king_of_diamonds", hearts)
    if hearts == diamonds:
        kings = {"king": black} if black == hearts else {"black king": black, "red king": hearts}
    elif black == hearts:
        kings = {"king of diamonds": diamonds, "other kings": black}
    else:
        kings = {"black king": black, "king of hearts": hearts, "king of diamonds": diamonds}
    return named | kings


def _grouped(table: dict[str, _T]) -> dict[_T, str]:
    groups: dict[_T, list[str]] = {}
    for card, value in table.items():
        groups.setdefault(value, []).append(card)
    return {value: ", ".join(cards).capitalize() for value, cards in groups.items()}


def _many(count: int, noun: str) -> str:
    return f"{('no', 'one', 'two', 'three', 'four')[count]} {noun}{'' if count == 1 else 's'}"
