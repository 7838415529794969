"""The daily deal. All its chance comes from one seed, which daily.json fixes for the date."""

from datetime import date
from importlib.resources import files
from typing import Final

import msgspec

from cabo.protocol.messages import Daily, ModeView, TableView
from cabo.table.modes.mode import AgainstCharacters, Mode, Setup

# The opponents. None of them searches, since a busy server cuts a search short.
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
    par: int

    def describe(self, view: TableView) -> None:
        view.daily = Daily(self.day, self.par)


def set_up(day: date) -> tuple[DailyDeal, Setup]:
    seed, par = deal_of(day)
    return DailyDeal(day.isoformat(), par), setup_of(seed)


def deal_of(day: date) -> tuple[int, int]:
    """The day's seed, and the total with which the expert won it when it was chosen."""
    data = files(__package__).joinpath("daily.json").read_bytes()
    deals = msgspec.json.decode(data, type=list[tuple[int, int]])
    return deals[day.toordinal() % len(deals)]


def setup_of(seed: int) -> AgainstCharacters:
    return AgainstCharacters(_PAIRS[seed % len(_PAIRS)], seed)
