"""The daily deal. All its chance comes from one seed, which daily.json fixes for the date."""

from datetime import date
from importlib.resources import files
from typing import Final

import msgspec

from cabo.protocol.messages import Daily, ModeView, TableView
from cabo.table.modes.mode import AgainstCharacters, Mode, Setup

# The opponents. None is an expert, so a new network changes no day's play.
_PAIRS: Final = (
    ("Dino", "Bea"),
    ("Gigi", "Hugo"),
    ("Otto", "Wim"),
    ("Bea", "Gigi"),
    ("Hugo", "Dino"),
    ("Tito", "Bea"),
    ("Hugo", "Otto"),
)


class DailyDeal(Mode, frozen=True):
    allows = ModeView("daily", aids=False, joinable=False)
    day: str

    def describe(self, view: TableView) -> None:
        view.daily = Daily(self.day)


def set_up(day: date) -> tuple[DailyDeal, Setup]:
    return DailyDeal(day.isoformat()), setup_of(seed_of(day))


def seed_of(day: date) -> int:
    data = files(__package__).joinpath("daily.json").read_bytes()
    seeds = msgspec.json.decode(data, type=list[int])
    return seeds[day.toordinal() % len(seeds)]


def setup_of(seed: int) -> AgainstCharacters:
    return AgainstCharacters(_PAIRS[seed % len(_PAIRS)], seed)
