"""Well-formed requests, ways to spoil them, and what must hold whatever is sent."""

import json
import unicodedata
from contextlib import suppress
from functools import cache
from random import Random

import msgspec

import cabo
from cabo.bots.kit.arena import play_round
from cabo.coach.jobs import BadRecord, plan_review, replay_json
from cabo.host import site_info
from cabo.protocol import MAX_NAME, commands, http
from cabo.protocol.refusal import Refusal
from cabo.record.format import to_record
from cabo.record.text import plain
from cabo.table import views
from cabo.table.log.entries import Member
from cabo.table.members.names import free_name, same_name
from tests.support.dealers import StackedDealer
from tests.support.tables import Night

LETTERS = (
    *"aeI1l0O {}=\t\n\x00\x1b\x85\u00df\u0130\u0301\u0316\u034f\u0410\u0f73\u1100\u1161\u115f",
    *"\u200b\u200c\u200d\u2028\u202e\u2800\ufdfa\ufe0f\uff9e\u00a8\U0001f469\U000e0001",
)
ODD = (None, True, 0, -1, 1, 2, 17, 2**31, 2**63, 10**30, 0.5, 1e308, "", "none", "AS", "x" * 500)
ODD += ([], {}, [[]], [[0, 0]], [[0, 99]], [[99, 0]], [[-1, -1]], [[0, 0], [0, 0]], {"": {}})
RULES = msgspec.to_builtins(cabo.make_rules("classic"))


def text(rng):
    return "".join(rng.choice(LETTERS) * rng.choice((1, 1, 1, 40)) for _ in range(rng.randrange(9)))


def mangled(value, rng):
    """A copy with one part dropped, doubled or replaced."""
    if not (value and isinstance(value, dict | list)) or rng.random() < 0.1:
        return text(rng) if isinstance(value, str) and rng.random() < 0.5 else rng.choice(ODD)
    copy = value.copy()
    key = rng.choice(list(copy)) if isinstance(copy, dict) else rng.randrange(len(copy))
    if (chance := rng.random()) < 0.1:
        del copy[key]
    elif chance < 0.2 and isinstance(copy, list):
        copy.insert(key, rng.choice(copy))
    elif chance < 0.2:
        copy[text(rng)] = copy[key]
    else:
        copy[key] = mangled(copy[key], rng)
    return copy


@cache
def bodies():
    record = to_record([play_round(["novice"] * 2, cabo.make_rules("classic"), Random(1))])
    options = {"hold_s": 2, "clock_s": 30, "speed": "quick"}
    return [
        {"name": "Ann", "rules": RULES, "options": options, "bots": ["novice"], "start": True},
        {"name": "Ann", "resume": {"record": record, "round": 0, "action": 3, "seat": 0}},
        {"name": "Ann", "tutorial": "basics"},
        {"name": "Ann", "daily": "2027-01-31"},
        {"name": "Ann", "rung": 1},
        {"rules": RULES},
        record,
    ]


def messages():
    """The numbers are filled in from the table, where they are "now"."""
    shapes = [
        *({"type": "move", "do": do, "at": []} for do in ("draw", "take", "call", "discard")),
        *({"type": "move", "do": do, "at": [[0, 1]]} for do in ("replace", "look", "give")),
        {"type": "move", "do": "swap", "at": [[0, 1], [1, 1]]},
        {"type": "snap", "discard": "now", "seen": "now", "at": [[0, 0]], "ms": 300},
        {"type": "pass", "hold": "now"},
        {"type": "say", "text": "Hi"},
        {"type": "rename", "name": "Bo"},
        {"type": "keep", "title": "Fridays"},
        {"type": "set_rules", "rules": RULES},
        {"type": "set_options", "options": {"hold_s": 2, "clock_s": 30, "relaxed": True}},
        *({"type": kind, "member": 1} for kind in ("remove", "stand_in")),
        *({"type": kind, "on": True, "request": 1} for kind in ("sit", "pause", "approve")),
        *({"type": kind} for kind in ("start", "ready", "uncall", "again", "to_lobby", "back")),
    ]
    return [{"prompt": "now", **shape} for shape in shapes]


def check_name(typed):
    shown = plain(typed)
    assert plain(shown) == shown and unicodedata.is_normalized("NFC", shown)
    others = []
    with suppress(Refusal):
        for id in range(3):
            others.append(Member(id, free_name(typed, others), "person"))
    for member in others:
        assert 0 < len(member.name) <= MAX_NAME and not same_name(member.name, "")
        assert [each for each in others if same_name(each.name, member.name)] == [member]


def check_body(body):
    """It is refused with a reason, or else works. Gives how many of the routes took it."""

    def new_table():
        request = msgspec.json.decode(body, type=http.NewTable)
        night = Night(people=1, request=request, dealer=StackedDealer(1))
        assert night.guests[0].table.members

    def rules():
        msgspec.json.encode(
            site_info.explain(msgspec.json.decode(body, type=http.RulesQuery).rules)
        )

    taken = 0
    for route in (new_table, rules, lambda: replay_json(body, None), lambda: plan_review(body)):
        try:
            route()
            taken += 1
        except Refusal as refusal:
            assert msgspec.json.encode(refusal.problem())
        except BadRecord as bad:
            assert msgspec.json.encode([bad.detail, bad.says])
        except (msgspec.DecodeError, UnicodeDecodeError):
            pass
    return taken


def check_messages(sent, dealt):
    """Whatever is sent, the log still gives the table. Gives how many entries were made."""
    night = Night(dealer=StackedDealer(1))
    if dealt:
        night.deal()
    before = len(night.log)
    for number, message in enumerate(sent):
        guest = night.guests[number % 4 == 3]
        pace = guest.pace
        now = {"prompt": pace.prompt, "discard": pace.discard, "seen": guest.state.seq}
        now["hold"] = pace.hold and pace.hold.id
        if isinstance(message, dict):
            message = {key: now.get(key) if v == "now" else v for key, v in message.items()}
            message["id"] = f"sent {number}"
        with suppress(msgspec.DecodeError, UnicodeError):
            command = msgspec.json.decode(json.dumps(message), type=commands.ClientMessage)
            if isinstance(command, commands.Command):
                night.runner.submit(guest, command, night.now)
        night.settle()
        night.wait(1.5)
    reloaded = night.reloaded()
    assert (reloaded.members, views.board(reloaded)) == (
        night.table.members,
        views.board(night.table),
    )
    return len(night.log) - before
