"""What is sent and stored grows in step with the crowd and the match."""

from random import Random

import msgspec
import pytest

from cabo.host.member_changes import MemberChanges
from cabo.protocol import commands
from cabo.protocol.messages import Update, Welcome
from cabo.table.log import sheets
from cabo.table.log.entries import Checkpoint, UnreadableLog, decode_entry
from cabo.table.table import Table
from tests.support.dealers import StackedDealer
from tests.support.seasons import play, standings_of
from tests.support.sockets import heard, site
from tests.support.tables import Night


def test_changes_to_the_members_add_up_to_the_whole_table():
    night, rng = Night(people=3), Random(1)
    for step in range(60):
        guest = rng.choice(night.guests[1:])
        if step == 30:
            night.deal(ready=False)
        elif guest.closed or rng.random() < 0.4:
            night.join()
        elif rng.random() < 0.3:
            guest.drop()
        else:
            guest.do(*rng.choice([(commands.Leave,), (commands.Rename, f"N{step}")]))
    changes, table, gone = MemberChanges(), None, []
    for whole in night.guests[0].heard:
        if isinstance(whole, Welcome | Update) and whole.table:
            short = changes.shorten(whole)
            if not short.table:
                members = {each.id: each for each in table.members if each.id not in short.gone}
                members |= {each.id: each for each in short.members}
                table = msgspec.structs.replace(table, members=list(members.values()))
                gone += short.gone
            table = short.table or table
            assert table == whole.table
    assert gone


async def test_an_arrival_costs_one_member_unless_the_client_knows_no_better(tmp_path):
    async with site(tmp_path / "db") as server:
        ticket = await server.table()
        old, _ = await server.sit(ticket)
        new = await server.socket(ticket["code"])
        hello = {"type": "hello", "protocol": 1, "token": ticket["token"], "member_changes": True}
        await new.send_json(hello)
        await heard(new, lambda message: message["type"] == "welcome")
        await server.join(ticket, "Bo")
        whole, short = [await heard(each, lambda m: "notices" in m) for each in (old, new)]
        assert [member["name"] for member in whole["table"]["members"]] == ["Host", "Bo"]
        assert "table" not in short and short["members"] == whole["table"]["members"][1:]


@pytest.fixture(scope="module")
def match():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sheets, "ROWS_A_CHECKPOINT", 3)
        night = Night({"rounds": 12}, dealer=StackedDealer(1))
        play(night, 11)
    return night


def checkpoints(night):
    entries = [(seq, decode_entry(body)) for seq, body in night.rows()]
    return [(seq, entry) for seq, entry in entries if isinstance(entry, Checkpoint)]


def test_no_checkpoint_repeats_the_whole_score_sheet(match):
    assert max(len(each.game.sheet.points) for _, each in checkpoints(match)[1:]) == 3
    assert len(match.table.sheet.points) == 11 and all(match.table.sheet.points)
    assert [player.rounds for player in standings_of(match).players] == [11, 11]


def test_a_lost_part_of_the_sheet_is_an_error(match):
    last, dealt = checkpoints(match)[-1]
    lost = dealt.game.earlier[1]
    earlier = {seq: body for seq, body in match.rows() if seq != lost}
    with pytest.raises(UnreadableLog, match=f"entry {lost}:"):
        Table.load("BCDFGH", match.rows()[last - 1 :], 0, earlier)
