import json

import msgspec
import pytest

from cabo import Event
from cabo.client.decoding import decode
from tests.support.tables import Night


def test_what_a_newer_server_adds_is_ignored():
    assert decode('{"type": "fanfare"}') is None
    update = {
        "type": "update",
        "seq": 3,
        "pace": {"prompt": 1, "weather": "fine"},
        "you": {"member": 0},
        "events": [{"kind": "juggle"}, {"kind": "draw", "seat": 1}],
        "notices": [{"kind": "confetti"}, {"kind": "react", "reaction": "yawn"}],
    }
    read = decode(json.dumps(update))
    assert (read.seq, read.events, read.notices) == (3, [Event("draw", 1)], [])


def test_a_new_setting_bot_level_or_refusal_does_not_end_the_game():
    night = Night(people=1, bots=["expert"])
    night.guests[0].connect()
    welcome = json.loads(night.guests[0].wire[-1])
    welcome["table"]["rules"]["trumps"] = "hearts"
    welcome["table"]["members"][1]["level"] = "grandmaster"
    table = decode(json.dumps(welcome)).table
    assert (table.rules, table.members[1].level) == (night.table.rules, None)
    refused = decode('{"type": "refused", "id": "1", "code": "too_loud", "message": "Hush."}')
    assert (refused.code, refused.message) == ("not_now", "Hush.")


def test_a_server_of_the_first_release_is_refused():
    night = Night(people=1)
    night.guests[0].connect()
    welcome = json.loads(night.guests[0].wire[-1])
    del welcome["pace"]["awaited"]
    with pytest.raises(msgspec.DecodeError, match="too old"):
        decode(json.dumps(welcome))
