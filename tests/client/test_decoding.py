import json

from cabo import Event
from cabo.client.decoding import decode


def test_what_a_newer_server_adds_is_ignored():
    assert decode('{"type": "fanfare"}') is None
    update = {
        "type": "update",
        "seq": 3,
        "pace": {"prompt": 1, "weather": "fine"},
        "you": {"member": 0},
        "events": [{"kind": "juggle"}, {"kind": "draw", "seat": 1}],
        "notices": [{"kind": "confetti"}],
    }
    read = decode(json.dumps(update))
    assert (read.seq, read.events, read.notices) == (3, [Event("draw", 1)], [])
