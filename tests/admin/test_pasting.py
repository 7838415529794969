"""Codes, keys and addresses, as an operator copies them from a message, a list or a log."""

import pytest

from cabo.admin.naming import read_address
from cabo.table.members.access import token_hash
from tests.support.operator import admin, admin_json
from tests.support.sockets import site

KEY = "a1" * 32
SHOWN = token_hash(KEY)[:12]


@pytest.fixture
async def table(tmp_path):
    async with site(tmp_path / "db") as server:
        return tmp_path / "db", (await server.table(key=KEY))["code"]


async def test_a_link_names_its_table(table):
    db, code = table
    for link in (f"https://example.org/t/{code}", f"<example.org/t/{code.lower()}/tv?a=b#c>"):
        assert [each["code"] for each in await admin_json(db, "tables", link)] == [code]


async def test_a_key_may_come_with_its_label_or_punctuation(table):
    db, _ = table
    for typed in (f"key {SHOWN}", f"Schlüssel {SHOWN} ", f'"{SHOWN}",', f"{SHOWN}."):
        assert (await admin_json(db, "ban", typed, "--yes"))["key"] == token_hash(KEY)
    assert (await admin(db, "ban", f"{SHOWN} {SHOWN}", "--yes")).exit_code == 1


async def test_only_forgetting_a_table_is_answered_with_advice_on_seats(table):
    db, code = table
    assert f"{code} is a table" in (await admin(db, "forget", code.lower(), "--yes")).stderr
    assert "--seat" not in (await admin(db, "ban", "Zelda", "--yes")).stderr


def test_an_address_may_come_with_its_label_or_port():
    for typed in ("address 192.0.2.1", "192.0.2.1:5555", "“192.0.2.1”,"):
        assert read_address(typed) == "192.0.2.1"
    for typed in ("[2001:db8::1]:443", "2001:db8::443", "address 2001:db8::/64"):
        assert read_address(typed) == "2001:db8::/64"
