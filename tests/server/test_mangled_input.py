"""Whatever is sent is refused with a reason or works, and long text is measured before any work."""

import json
import unicodedata
from random import Random

import pytest

from cabo.protocol import commands
from cabo.protocol.http import NewTable, Resume
from cabo.record.text import MAX_MARKS_IN_A_ROW, plain
from cabo.table.members.names import MAX_TYPED
from tests.support import mangling
from tests.support.mangling import bodies, mangled, messages
from tests.support.sockets import site
from tests.support.tables import Night

ACCENTS = "a" + "\u0301" * 2000 + "\u0316" * 2000


def test_any_name_is_refused_or_can_be_told_apart():
    rng = Random(1)
    for _ in range(1000):
        mangling.check_name(mangling.text(rng))


def test_any_body_is_refused_or_works():
    rng = Random(1)
    sent = [json.dumps(mangled(rng.choice(bodies()), rng)).encode() for _ in range(200)]
    assert 10 < sum(bool(mangling.check_body(body)) for body in sent) < 190


def test_any_commands_leave_a_log_that_gives_the_table():
    rng, entries = Random(1), 0
    for run in range(40):
        chosen = rng.choices(messages(), k=20)
        sent = [mangled(each, rng) if rng.random() < 0.4 else each for each in chosen]
        entries += mangling.check_messages(sent, dealt=run % 4)
    assert entries > 100


@pytest.fixture
def normalised(monkeypatch):
    """The length of each text that has been normalised."""
    lengths, normalize = [], unicodedata.normalize

    def measured(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    return lengths


@pytest.mark.parametrize("long", [ACCENTS, "\u00e9" * 4000])
async def test_long_text_is_measured_before_it_is_normalised(tmp_path, normalised, long):
    async with site(tmp_path / "db") as server:
        table = f"/api/tables/{(await server.table())['code']}"
        for path, body in [
            ("/api/tables", {"name": long}),
            ("/api/tables", {"name": "Ann", "tutorial": long}),
            (f"{table}/join", {"name": long}),
            (f"{table}/ask", {"name": long}),
        ]:
            status, _ = await server.call(path, data=json.dumps(body, ensure_ascii=False))
            assert 400 <= status < 500 and status != 413
    record = {**bodies()[-1], "players": ["Ann", long]}
    host = Night(people=1, request=NewTable("Ann", resume=Resume(record, 0, 0, 0))).guests[0]
    assert host.do(commands.Rename, long) == host.do(commands.Keep, long) == "bad_input"
    # An accented letter is two characters by then.
    assert max(normalised) <= 2 * MAX_TYPED


@pytest.mark.parametrize("between", ["", "\u200b"])
def test_a_run_of_accents_is_cut_before_it_is_sorted(normalised, between):
    plain(between.join(ACCENTS))
    assert max(normalised) == 1 + MAX_MARKS_IN_A_ROW
