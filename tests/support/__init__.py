"""Positions, random settings and random play, for the tests of the engine and the bots."""

from random import Random
from typing import get_args

from cabo import Action, Round, RulesError, make_rules
from cabo.engine.actions import BadDeal
from cabo.engine.deal import Deal
from cabo.engine.round import start
from cabo.engine.rules import PRESETS, Power, Rules

_CHOICES = {
    "pack": ["standard", "numbered"],
    "packs": ["auto", 1, 2, 4],
    "jokers": [0, 2, 4],
    "powers_from": ["drawn", "every_discard"],
    "misuse": ["penalised", "refused"],
    "snapping": ["off", "first", "everyone", "everyone"],
    "snap_cards": ["own", "anyone"],
    "wrong_snap": ["returns", "replaced"],
    "penalty_cards": [0, 1, 2, 4],
    "call_limit": ["none", -3, 5, 12],
    "caller_tie": ["loses", "shares", "wins"],
    "empty_deck": ["reshuffle", "end"],
    "empty_hand": ["call", "end"],
    **{
        flag: [False, True]
        for flag in ("opening_discard", "take_discard", "exchange_sets", "lock_caller", "kamikaze")
    },
}


def position(hands, deck="", pile="", rules="classic", first=0, reshuffles=(), **settings):
    """A round from cards written as "AS 2S 3S 4S | 5H 6H 7H 8H"."""
    deal = Deal(
        first=first,
        hands=[hand.split() for hand in hands.split("|")],
        pile=pile.split(),
        deck=deck.split(),
    )
    return start(make_rules(rules, **settings), deal, [each.split() for each in reshuffles], 0)


def action(text):
    """An action written as "0 swap 0.1 1.2", or "reveal"."""
    if text == "reveal":
        return Action("reveal")
    seat, do, *at = text.split()
    return Action(do, int(seat), tuple(tuple(map(int, each.split("."))) for each in at))


def play(played, actions):
    for text in actions.split(","):
        played.apply(action(text.strip()))
    return played


def random_rules(rng: Random) -> Rules:
    while True:
        changes = {key: rng.choice(each) for key, each in _CHOICES.items() if rng.random() < 0.5}
        try:
            rules = make_rules(rng.choice(list(PRESETS)), **changes)
        except RulesError:
            continue
        share = rng.choice([0, 0.2, 1])
        return make_rules(
            rules,
            values={key: rng.randint(-5, 30) for key in rules.values if rng.random() < share / 2},
            powers={k: rng.choice(get_args(Power)) for k in rules.powers if rng.random() < share},
        )


def random_round(seed: int) -> Round:
    """A third are under presets; the rest have random settings. Most tables are small."""
    rng = Random(seed)
    while True:
        rules = rng.choice(list(PRESETS)) if seed % 3 == 0 else random_rules(rng)
        players = rng.choice([2, 2, 3, 4, 5, 6, rng.randint(7, 16)])
        try:
            return Round.deal(rules, players, first=rng.randrange(players), seed=seed)
        except BadDeal:
            continue
