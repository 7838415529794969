"""The daily deal. All its chance comes from one seed, which tools/daily.py chose for the date."""

from datetime import date
from importlib.resources import files
from typing import Final

import msgspec

from cabo.engine.deal import seeded_deal
from cabo.engine.rules import Rules
from cabo.table.entries import Game

# None of them searches, since a busy server cuts a search short.
_PAIRS: Final = (
    ("Dino", "Bea"),
    ("Gigi", "Hugo"),
    ("Otto", "Wim"),
    ("Bea", "Gigi"),
    ("Hugo", "Dino"),
    ("Tito", "Bea"),
    ("Hugo", "Otto"),
)


def deal_of(day: date) -> tuple[int, int]:
    """The day's seed, and the total with which `expert` wins it."""
    data = files(__package__).joinpath("daily.json").read_bytes()
    deals = msgspec.json.decode(data, type=list[tuple[int, int]])
    return deals[day.toordinal() % len(deals)]


def opponents_in(seed: int) -> tuple[str, str]:
    return _PAIRS[seed % len(_PAIRS)]


def seeded_game(rules: Rules, seed: int, opened_at: int) -> Game:
    """The player has the first seat, and starts."""
    seats = list(range(1 + len(opponents_in(seed))))
    deal = seeded_deal(rules, len(seats), 0, seed)
    return Game(seats=seats, deal=deal, secret=f"{seed:x}", bot_seed=seed, opened_at=opened_at)
