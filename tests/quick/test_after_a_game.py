"""What follows a quick game. Each is played without I/O, and then put in the store."""

import asyncio
from unittest.mock import patch

import pytest

from cabo.admin import tables
from cabo.admin.forgetting import forget_key
from cabo.host.quick import queue
from cabo.host.quick.queue import QuickPlay
from cabo.protocol import commands
from cabo.record.narration import verdict_message
from cabo.table.log.entries import Checkpoint, decode_entry
from cabo.table.members.access import token_hash
from cabo.words import english
from tests.support.quick import Strangers, age, key_of, seek
from tests.support.sockets import heard
from tests.support.tables import Night

CODE = "BCDFGH"
LOW, MIDDLE, HIGH = "AS AH AD AC", "5S 5H 5D 5C", "QS QH QD QC"


async def store(node, night):
    """As a crash would leave it: the players are seated, and nothing has been rated."""
    for seq, body in night.rows():
        entry = decode_entry(body)
        mark = entry.mark if isinstance(entry, Checkpoint) else None
        await node.host.store.append(CODE, seq, body, mark)
    seated = """INSERT INTO {cabo}queue (key, rules, rating, since, seen, code)
        VALUES ($1, 'classic', 1000, 0, 0, $2)"""
    await node.host.store.write(seated, [(token_hash(each.token), CODE) for each in night.guests])
    node.host.queue_in_use = True


async def rating(node, guest, **rest):
    status, answer = await node.call("/api/quick/rating", {"key": key_of(guest.name), **rest})
    assert status == 200, answer
    return answer


async def ratings(node, night):
    await store(node, night)
    return [(await rating(node, guest))["rating"] for guest in night.guests]


async def test_a_game_counts_once_however_many_ask_at_however_many_nodes(nodes):
    night = Strangers(3, hands=(LOW, MIDDLE, HIGH)).played_out()
    await store(nodes[0], night)
    for _ in range(2):
        asked = (rating(n, g, round=night.table.mark) for g in night.guests for n in nodes)
        assert [tuple(each.values()) for each in await asyncio.gather(*asked)] == [
            *[(1008, 1, 8)] * 2,
            *[(1000, 1, 0)] * 2,
            *[(992, 1, -8)] * 2,
        ]


async def test_each_game_at_a_table_counts_and_one_under_way_does_not(nodes):
    night = Strangers(2, hands=(LOW, HIGH))
    for _ in range(2):
        night.played_out().dealer.stack(LOW, HIGH, pile="7C")
        for guest in night.guests:
            guest.do(commands.Again, guest.pace.prompt)
    assert await ratings(nodes[0], night) == [1016, 984]


async def test_games_that_nobody_asks_about_are_rated_in_the_end(nodes, monkeypatch):
    await store(nodes[0], Strangers(2, hands=(LOW, HIGH)).played_out())
    monkeypatch.setattr(queue, "ABANDONED_AFTER", 0)
    await nodes[1].sit({"code": CODE, "token": key_of("P0")})
    await QuickPlay(nodes[1].host).tidy()
    select = nodes[0].host.store.select
    assert await select("SELECT change FROM {cabo}ratings ORDER BY change") == [(-8,), (8,)]
    assert await select("SELECT key FROM {cabo}queue") == []


async def test_the_next_search_is_by_the_new_rating(node):
    night = Strangers(2, hands=(LOW, HIGH)).played_out()
    await store(node, night)
    await seek(node, night.guests[1].name)
    assert [each.rating for each in await QuickPlay(node.host).queue.waiting()] == [992]


async def test_somebody_who_closes_the_page_loses_though_their_stand_in_wins(node):
    night = Strangers(2, hands=(LOW, HIGH))
    night.guests[0].drop()
    assert night.played_out().table.live.round.outcome.winners == [0]
    night.guests[0].connect()
    night.guests[0].do(commands.Back)
    for guest in night.guests:
        told = guest.table
        assert (told.outcome.winners, told.sheet.winners, told.forfeited) == ([1], [1], [0])
        assert [member.wins for member in told.members] == [0, 1]
    assert night.table.last.winners == [1]
    assert await ratings(node, night) == [992, 1008]


@pytest.mark.parametrize(("leaver", "winner", "why"), [(0, 1, "left to a bot"), (1, 0, "called")])
def test_the_best_of_those_who_stay_wins(leaver, winner, why):
    night = Strangers(3, hands=(LOW, MIDDLE, HIGH))
    night.guests[leaver].do(commands.Leave)
    outcome = night.played_out().guests[2].table.outcome
    assert outcome.winners == [winner] and why in english(verdict_message(outcome, "ABC"))


async def test_a_leaver_loses_though_the_others_then_close_the_page(node, monkeypatch):
    night = Strangers(2, hands=(LOW, HIGH))
    night.guests[0].drop()
    night.guests[1].ready()
    while not night.table.live.seats[0].stand_in:
        night.wait(10)
    assert await ratings(node, night) == [1000, 1000]
    monkeypatch.setattr(queue, "ABANDONED_AFTER", 0)
    await QuickPlay(node.host).tidy()
    assert [(await rating(node, each))["rating"] for each in night.guests] == [992, 1008]


async def test_a_game_that_everybody_abandons_at_once_is_not_rated(node, monkeypatch):
    await store(node, Strangers(2))
    monkeypatch.setattr(queue, "ABANDONED_AFTER", 0)
    await QuickPlay(node.host).tidy()
    for name in ("queue", "ratings"):
        assert await node.host.store.select(f"SELECT * FROM {name}") == []


async def test_a_game_is_rated_after_its_table_has_been_closed(node):
    night = Strangers(2, hands=(LOW, HIGH)).played_out()
    await store(node, night)
    await tables.close(node.host.store, CODE)
    assert [(await rating(node, each))["rating"] for each in night.guests] == [1008, 992]


async def test_somebody_who_is_forgotten_during_a_game_gets_no_rating_from_it(nodes):
    night, kept = Strangers(2, hands=(LOW, HIGH)), nodes[0].host.store
    await store(nodes[0], night)
    await forget_key(kept, token_hash(night.guests[0].token))
    for seq, body in night.played_out().rows()[1:]:
        await kept.append(CODE, seq + 1, body)
    assert [(await rating(nodes[1], each))["games"] for each in night.guests[::-1]] == [1, 0]


async def test_a_node_leaves_an_empty_queue_alone_so_that_the_database_can_sleep(node):
    async def tidies():
        with patch.object(node.host.store, "select", wraps=node.host.store.select) as select:
            await QuickPlay(node.host).tidy()
        return select.called

    await tidies()
    assert not await tidies()
    await seek(node, "Ann")
    assert await tidies() and await tidies()
    await age(node, "seen", 2000)
    assert await tidies() and not await tidies()


async def test_a_leaver_loses_though_the_last_player_does_not_stay_to_the_end(node):
    night = Strangers(2, hands=(LOW, HIGH))
    for guest in night.guests:
        guest.do(commands.Leave)
    assert await ratings(node, night) == [992, 1008]


async def test_beating_bots_earns_nothing(node):
    night = Strangers(1, bots=1, hands=(LOW, HIGH)).played_out()
    await store(node, night)
    answer = await rating(node, night.guests[0], round=night.table.mark)
    assert answer == {"rating": 1000, "games": 0, "change": None}


async def test_among_bots_only_the_people_are_compared(node):
    night = Strangers(2, bots=1, hands=(LOW, MIDDLE, HIGH)).played_out()
    assert await ratings(node, night) == [1008, 992]


async def test_a_game_among_friends_moves_no_rating(node):
    night = Night()
    for guest in night.guests:
        guest.show_key(key_of(guest.name))
    night.deal(LOW, HIGH, pile="7C")
    await store(node, Strangers.played_out(night))
    assert (await rating(node, night.guests[0], round=night.table.mark))["games"] == 0


async def test_forgetting_erases_a_rating_for_good_and_leaves_the_opponent_theirs(nodes):
    night = Strangers(2, hands=(LOW, HIGH)).played_out()
    await store(nodes[0], night)
    for forgotten, games in zip(night.guests, ([0, 1], [0, 0]), strict=True):
        await forget_key(nodes[0].host.store, token_hash(forgotten.token))
        asked = [await rating(nodes[1], each, round=night.table.mark) for each in night.guests]
        assert [each["games"] for each in asked] == games


async def test_players_who_ask_at_once_move_to_one_private_table(nodes):
    night = Strangers(3).played_out()
    await store(nodes[0], night)
    *movers, stays = night.guests
    socket, _ = await nodes[0].sit({"code": CODE, "token": stays.token})
    path = f"/api/tables/{CODE}/private"
    asked = (node.call(path, {"key": each.token}) for node, each in zip(nodes, movers, strict=True))
    (_, first), (_, second) = await asyncio.gather(*asked)
    assert first["code"] == second["code"] != CODE
    await heard(socket, lambda m: len(m.get("table", {}).get("gone_private", [])) == 2)
    table = (await nodes[1].sit(second))[1]["table"]
    assert {each["name"] for each in table["members"]} == {each.name for each in movers}
    assert (table["stage"], table["mode"]["kind"]) == ("lobby", "ordinary")
    assert (await nodes[0].call(path, {"key": key_of("Outsider")}))[0] == 409
    assert (await nodes[0].call(f"/api/tables/{CODE}/move", {"token": stays.token}))[0] == 403
