"""The daily deal and the ladder's tables."""

from datetime import date, timedelta

import pytest

from cabo.bots.builtin.characters import LADDER
from cabo.protocol import WINS_A_RUNG, commands
from cabo.protocol.http import NewTable
from cabo.protocol.options import Options
from cabo.protocol.refusal import Refusal
from cabo.table.modes.daily import seed_of
from tests.support.dealers import StackedDealer
from tests.support.seasons import finish
from tests.support.tables import Night

DAY = date(2027, 1, 1)


def challenged(server=0, **request):
    return Night(people=1, dealer=StackedDealer(server), request=NewTable("P0", **request))


def drawn_out(night, chatty, late=0.0):
    """Draws and discards until a bot ends the round."""
    (guest,) = night.guests
    guest.ready()
    while night.table.stage != "results":
        if chatty:
            guest.do(commands.Say, "hm")
            night.all_pass()
        verbs = [offer.do for offer in guest.you.offers]
        if verb := next((each for each in ("draw", "discard", "skip") if each in verbs), None):
            guest.move(verb)
        night.now += late
        night.settle()
        night.wait(0.7 if chatty else 3)
    return night.table.live


@pytest.mark.parametrize("days", range(21))
def test_the_same_moves_give_the_same_daily_round_on_any_server_at_any_pace(days):
    day = DAY + timedelta(days)
    usual = drawn_out(challenged(1, daily=day), chatty=False)
    for other in (
        drawn_out(challenged(2, daily=day, rules="piggyback", bots=["expert"]), chatty=True),
        drawn_out(challenged(3, daily=day, options=Options(speed="quick")), chatty=False),
        drawn_out(challenged(4, daily=day, options=Options(speed="slow")), chatty=False),
        drawn_out(challenged(5, daily=day), chatty=True, late=0.6),
    ):
        assert usual.game.deal == other.game.deal and usual.round.actions == other.round.actions
        assert [member.name for member in usual.seats] == [member.name for member in other.seats]


def test_every_day_for_two_years_has_a_deal_of_its_own():
    assert len({seed_of(DAY + timedelta(days)) for days in range(730)}) == 730
    assert challenged(daily=date.min).table.live and challenged(daily=date.max).table.live


def test_only_the_first_round_is_the_daily_deal_and_nothing_helps():
    night = challenged(daily=DAY, options=Options(memory_aid=True))
    (guest,) = night.guests
    assert guest.table.daily.day == "2027-01-01" and not guest.table.options.memory_aid
    assert guest.do(commands.SetOptions, Options(memory_aid=True)) == "not_now"
    finish(night)
    night.deal()
    assert guest.table.daily is None


def test_a_rung_is_played_until_somebody_has_won_it():
    night = challenged(rung=3)
    (guest,) = night.guests
    starters = []
    while guest.table.rung == 3:
        assert max(member.wins for member in guest.table.members) < WINS_A_RUNG
        assert night.reloaded().members[1].character == "Wim"
        starters.append(night.table.live.game.deal.first)
        finish(night)
        night.deal()
    assert max(member.wins for member in guest.table.members) == WINS_A_RUNG
    assert starters[:3] == [0, 1, 0]


def test_nobody_joins_a_challenge():
    with pytest.raises(Refusal, match="locked"):
        challenged(rung=1).join()


def test_other_company_is_no_rung():
    night = challenged(rung=1)
    finish(night)
    night.guests[0].do(commands.AddBot)
    night.deal()
    assert night.guests[0].table.rung is None


@pytest.mark.parametrize("rung", [0, -1, len(LADDER) + 1])
def test_there_is_no_rung_off_the_ladder(rung):
    with pytest.raises(Refusal):
        challenged(rung=rung)
