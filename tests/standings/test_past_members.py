"""A table at which many have played once."""

import csv
import json
from io import StringIO

import pytest

from cabo.protocol import commands
from cabo.standings import ledger, report
from cabo.standings.fold import fold
from tests.support.seasons import play, segments, standings_of, store_log
from tests.support.sockets import site
from tests.support.tables import Night

GUESTS = 45


@pytest.fixture(scope="module")
def night():
    """Each guest plays one round with the host, and leaves."""
    night = Night(people=1)
    for number in range(GUESTS):
        guest = night.join()
        guest.do(commands.Rename, f"Guest {number}")
        play(night)
        guest.do(commands.Leave)
        night.guests.remove(guest)
        night.guests[0].do(commands.ToLobby, night.guests[0].pace.prompt)
    return night


def test_a_player_who_has_gone_is_stored_in_one_point_of_the_chart(night):
    kept = ledger.Ledger()
    for segment in segments(night):
        fold(kept, [(seq, body, 0) for seq, body in segment])
    assert sum(len(point.ratings) for point in kept.chart) == GUESTS + len(kept.chart)


def test_the_chart_has_those_who_played_most_and_keeps_their_ratings_while_they_are_away(night):
    standings = standings_of(night)
    last = standings.chart[-1].ratings
    assert len(last) == report.CHART_LINES and 0 in last
    for guest in (each for each in standings.players if each.id in last and each.rounds == 1):
        line = [point.ratings.get(guest.id) for point in standings.chart]
        assert line == [guest.rating if at.round >= guest.id else None for at in standings.chart]


async def test_everyone_is_in_the_route_and_the_spreadsheet_at_a_few_bytes_each(night, tmp_path):
    host = {"Authorization": f"Bearer {night.guests[0].token}"}
    async with site(tmp_path / "db") as server:
        await store_log(server.host.store, "BCDFGH", night)
        url = f"{server.url}/api/tables/BCDFGH/standings"
        async with server.http.get(url) as got:
            sent, players = got.content_length, (await got.json())["players"]
        async with server.http.get(url, headers={"Accept-Encoding": "identity"}) as got:
            assert "Content-Encoding" not in got.headers
            assert json.loads(await got.read())["players"] == players
        async with server.http.get(f"{url}.csv", headers=host) as got:
            rows = list(csv.DictReader(StringIO(await got.text("utf-8-sig"))))
    names = {"P0", *(f"Guest {number}" for number in range(GUESTS))}
    assert {each["name"] for each in players} == {row["name"] for row in rows} == names
    assert sent < 100 * GUESTS
