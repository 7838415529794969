"""Turns a ledger into standings for the page, or a spreadsheet."""

import csv
import unicodedata
from io import StringIO
from typing import Final

from msgspec.structs import asdict

from cabo.protocol.standings import Evening, RatingsAfter, Standing, Standings
from cabo.standings.awards import awards
from cabo.standings.figures import Figures
from cabo.standings.ledger import Ledger

CHART_LINES: Final = 8
_NOT_COLUMNS: Final = ("id", "member", "animal", "colour", "rating_change")
_COLUMNS: Final = [name for name in Standing.__struct_fields__ if name not in _NOT_COLUMNS]


def standings(ledger: Ledger, title: str | None, now: float) -> Standings:
    evening = None
    if ledger.rounds:
        players = _ranked(ledger, ledger.evening)
        evening = Evening(
            ledger.evenings,
            ledger.evening_began,
            ledger.evening_is_over(now),
            ledger.evening_rounds,
            players,
            awards(players),
            ledger.evening_is_earlier(now),
        )
    everyone = _ranked(ledger, ledger.all_time)
    return Standings(title, ledger.rounds, everyone, evening, _chart(ledger, everyone))


def _chart(ledger: Ledger, players: list[Standing]) -> list[RatingsAfter]:
    regulars = sorted(players, key=lambda player: -player.rounds)[:CHART_LINES]
    ratings: dict[int, int] = {}
    chart = []
    for point in ledger.chart:
        ratings |= {
            each.id: point.ratings[each.id] for each in regulars if each.id in point.ratings
        }
        chart.append(RatingsAfter(point.round, ratings.copy()))
    return chart


def _ranked(ledger: Ledger, span: dict[int, Figures]) -> list[Standing]:
    players = [_standing(ledger, id, figures) for id, figures in span.items()]
    return sorted(players, key=lambda player: (-player.wins, player.mean_total, player.id))


def _standing(ledger: Ledger, id: int, figures: Figures) -> Standing:
    player, counts = asdict(ledger.players[id]), asdict(figures)
    del player["key_hash"], player["by_name"]
    mean_total = round(counts.pop("sum_of_totals") / figures.rounds, 2)
    change = player["rating"] - counts.pop("first_rating")
    return Standing(id=id, mean_total=mean_total, rating_change=change, **player, **counts)


def as_csv(players: list[Standing]) -> bytes:
    text = StringIO()
    rows = csv.DictWriter(text, _COLUMNS, extrasaction="ignore", quoting=csv.QUOTE_NONNUMERIC)
    rows.writeheader()
    rows.writerows(asdict(player) | {"name": _as_text(player.name)} for player in players)
    # Without the byte order mark, Excel takes the file for a local encoding.
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from reading a formula, a number or a date."""
    first = unicodedata.normalize("NFKC", name)[0]
    return f"'{name}" if first.isascii() and not first.isalpha() else name
