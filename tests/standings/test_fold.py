"""The standings are what the finished rounds add up to."""

import csv
from io import StringIO

import msgspec
import pytest
from msgspec.structs import replace

from cabo.protocol import commands
from cabo.protocol.http import NewTable, Resume
from cabo.standings import ledger, report
from cabo.standings.awards import awards
from tests.support.evenings import Evening
from tests.support.seasons import (
    as_counted,
    counted,
    end_evening,
    finish,
    finished_rounds,
    play,
    standings_of,
)
from tests.support.tables import Night

LOW, HIGH, HIGHER = "AS AH 2S KH", "9S 9H 8S 8H", "QS QH JS JH"


def by_name(players):
    return {player.name: player for player in players}


def win(night, seat):
    """A round in which whoever starts calls, and `seat` has the best hand."""
    hands = [HIGH, HIGHER][: len(night.table.lineup()) - 1]
    hands.insert(seat, LOW)
    night.deal(*hands, pile="7C", deck="6C 6D 6S 6H 5C 5D")
    for _ in range(20):
        night.all_pass()
        for guest in night.guests:
            verbs = [offer.do for offer in guest.you.offers] if not guest.closed else []
            if verb := next((each for each in ("call", "draw", "discard") if each in verbs), None):
                guest.move(verb)
                break
    assert night.table.live.round.outcome.winners == [seat]


@pytest.mark.parametrize("seed", range(12))
def test_they_agree_with_the_records_whatever_happens_at_the_table(seed):
    evening = Evening(seed)
    for _ in evening.steps(700):
        pass
    for night in evening.nights:
        records = [
            record for opening, record in finished_rounds(night) if opening.game.mode.allows.counts
        ]
        standings = standings_of(night)
        assert standings.rounds == len(records)
        assert as_counted(msgspec.to_builtins(standings.players)) == counted(records)


def test_totals_streaks_and_ratings():
    night = Night()
    for seat in (0, 0, 1, 0):
        win(night, seat)
    first, second = standings_of(night).players
    assert (first.name, first.wins, first.streak, first.best_streak) == ("P0", 3, 1, 2)
    assert (second.streak, second.best_streak) == (0, 1)
    assert (first.lowest_total, first.highest_total, first.mean_total) == (4, 34, 11.5)
    assert first.rating > 1000 > second.rating and first.rating_change == first.rating - 1000


def test_a_failed_call_ranks_below_the_winner_even_with_fewer_points():
    night = Night()
    night.deal("AS 2H 3S AH", HIGH, pile="7C", deck="6C")
    finish(night)
    players = by_name(standings_of(night).players)
    assert players["P0"].calls == 1 and players["P0"].calls_won == 0
    assert players["P0"].rating < players["P1"].rating


def test_the_quickest_snap_is_a_right_one():
    night = Night()
    ann, bo = night.deal("7S 2H 3S AH", HIGH, pile="7C", deck="6C 6D 5C")
    night.wait(0.25)
    bo.snap((1, 0), ms=250)
    night.wait(0.45)
    ann.snap((0, 0), ms=700)
    finish(night)
    players = by_name(standings_of(night).players)
    assert (players["P0"].snaps_right, players["P0"].quickest_snap_ms) == (1, 700)
    assert (players["P1"].snaps_wrong, players["P1"].quickest_snap_ms) == (1, None)


def test_a_match_counts_once_it_is_over():
    night = Night({"rounds": 2})
    win(night, 1)
    assert [player.matches for player in standings_of(night).players] == [0, 0]
    win(night, 1)
    players = standings_of(night).players
    assert [(each.name, each.matches, each.match_wins) for each in players] == [
        ("P1", 1, 1),
        ("P0", 1, 0),
    ]


def test_a_player_is_the_same_after_a_rename_a_new_phone_and_leaving():
    night = Night()
    win(night, 1)
    ann, bo = night.guests
    bo.do(commands.Rename, "Bo")
    assert standings_of(night).players[0].name == "Bo"
    phone = night.ask_for_seat("Bo", key="new key")
    ann.do(commands.Approve, ann.table.seat_requests[0].id, True)
    night.guests[1] = phone
    phone.connect()
    win(night, 1)
    phone.do(commands.Leave)
    night.join(name="Robert", key="new key")
    del night.guests[1]
    win(night, 1)
    players = standings_of(night).players
    assert [(each.name, each.wins, each.rounds) for each in players] == [("Bo", 3, 3), ("P0", 0, 3)]


def test_a_round_from_a_position_and_its_match_do_not_count():
    earlier = Night({"rounds": 2})
    play(earlier)
    record = msgspec.to_builtins(next(finished_rounds(earlier))[1], str_keys=True)
    night = Night(people=1, request=NewTable("P0", resume=Resume(record, 0, 0, 0)))
    finish(night)
    assert standings_of(night).players == []
    play(night)
    assert night.table.sheet.winners
    assert [(each.rounds, each.matches) for each in standings_of(night).players] == [(1, 0)] * 2


def test_an_evening_ends_when_the_host_says_or_after_six_hours():
    night = Night()
    win(night, 0)
    assert not standings_of(night).evening.over
    assert standings_of(night, now=ledger.EVENING_GAP).evening.over
    end_evening(night)
    assert standings_of(night).evening.over
    win(night, 1)
    evening = standings_of(night).evening
    assert (evening.number, evening.rounds, evening.over) == (2, 1, False)
    assert evening.players[0].name == "P1" and evening.players[0].rating_change > 0
    went_home = len(night.log)
    win(night, 1)
    for gap, number in ((ledger.EVENING_GAP - 1, 2), (ledger.EVENING_GAP, 3)):
        later = standings_of(night, lambda seq, gap=gap: gap * (seq > went_home))
        assert later.evening.number == number and later.rounds == 3


def test_an_evening_with_no_finished_round_has_no_recap_of_its_own():
    night = Night()
    win(night, 0)
    end_evening(night)
    assert not standings_of(night).evening.earlier
    assert standings_of(night, now=ledger.EVENING_GAP).evening.earlier
    night.deal()
    end_evening(night)
    evening = standings_of(night).evening
    assert (evening.number, evening.rounds, evening.earlier) == (1, 1, True)
    win(night, 1)
    end_evening(night)
    evening = standings_of(night).evening
    assert (evening.number, evening.over, evening.earlier) == (2, True, False)


def test_the_chart_stays_small_and_ends_on_todays_ratings():
    night = Night()
    for index in range(2 * ledger.CHART_POINTS + 3):
        win(night, index % 2)
    standings = standings_of(night)
    assert [each.round for each in standings.chart] == [*range(4, 81, 4), 83]
    assert standings.chart[-1].ratings == {each.id: each.rating for each in standings.players}


@pytest.fixture
def plain():
    night = Night()
    win(night, 0)
    return replace(standings_of(night).players[1], rating_change=0, highest_total=9, lowest_total=9)


def test_awards_go_round_and_none_is_given_for_nothing(plain):
    star = replace(plain, id=0, wins=4, calls_won=3, best_streak=3, quickest_snap_ms=400)
    star = replace(star, snaps_right=6, rating_change=30)
    players = [star, replace(plain, id=1, snaps_wrong=2), replace(plain, id=2, highest_total=41)]
    assert [(each.kind, each.players, each.value) for each in awards(players)] == [
        ("champion", [0], 4),
        ("butterfingers", [1], 2),
        ("heaviest", [2], 41),
        ("quickest", [0], 400),
        ("caller", [0], 3),
    ]
    level = [replace(plain, id=id, wins=1) for id in range(3)]
    assert [(each.kind, each.players) for each in awards(level)] == [("champion", [0, 1, 2])]


def test_a_spreadsheet_takes_every_name_for_text(plain):
    risky = ["=1+1", "+49 30", "-2", "@SUM(A1)", "007", "1/2", "\uff1d1+1", '"=1"']
    safe = ["Zoë", 'A, "B"; =C', "李", "🦊"]
    body = report.as_csv([replace(plain, name=name) for name in risky + safe])
    assert body.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(StringIO(body.decode("utf-8-sig"))))
    assert [row["name"] for row in rows] == [f"'{name}" for name in risky] + safe
    assert (rows[0]["rounds"], rows[0]["wins"]) == ("1", "0")
