"""What each card means under a set of rules, for clients that don't know the rules."""

from msgspec import Struct

from cabo.engine.rulebook import rulebook
from cabo.engine.rules import Power, Rules


class Legend(Struct, gc=False):
    """Both tables are by card, such as "KH", and cover the whole pack."""

    points: dict[str, int]
    powers: dict[str, Power]


def legend_of(rules: Rules) -> Legend:
    book = rulebook(rules)
    return Legend(book.points, book.powers)
