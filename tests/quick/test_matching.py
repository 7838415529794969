import pytest

from cabo.host.quick.matching import match
from cabo.store.quick import Seeker


def matched(*people, bots=False):
    """Each person is a rating and a wait, and the first asks."""
    asker, *others = (Seeker(str(n), "classic", b"", *each) for n, each in enumerate(people))
    found = match(asker, others, wants_bots=bots)
    return found and ([each.rating for each in found.people], found.bots)


def test_a_crowd_is_seated_at_once_by_the_nearest_ratings():
    crowd = [(rating, 0) for rating in (1000, 1090, 1400, 990, 950, 700, 1020)]
    assert matched(*crowd) == ([1000, 990, 1020, 950], 0)


@pytest.mark.parametrize(("waited", "seated"), [(0, False), (5, False), (7, True)])
def test_a_distant_rating_will_do_once_both_have_waited(waited, seated):
    assert bool(matched((1000, 8), (1000, 8), (1000, 8), (1300, waited))) == seated


def test_two_are_enough_after_a_wait_whatever_their_ratings():
    assert matched((1000, 9), (1000, 9)) is None
    assert matched((1000, 10), (1900, 4)) == ([1000, 1900], 0)


def test_a_short_table_waits_for_a_lull_in_arrivals():
    assert matched((1000, 60), (1000, 1)) is None


def test_bots_fill_only_the_empty_seats_and_only_when_asked_for_in_time():
    assert matched((1000, 600)) is None
    assert matched((1000, 14), bots=True) is None
    assert matched((1000, 15), bots=True) == ([1000], 3)
    assert matched((1000, 15), (1500, 0), bots=True) == ([1000, 1500], 2)
