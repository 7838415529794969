"""The first release's clients are told all that they were, and its database opens."""

import asyncio
import re
import sqlite3
from contextlib import closing

import pytest

from cabo.client import join
from cabo.words import english, msg
from tests.first_release import command_lines, conversation
from tests.first_release.promises import FROZEN, broken, examples, frozen
from tests.support.live import read_until


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first-release")
    command_lines.furnish(folder)
    with closing(sqlite3.connect(folder / "tables.sqlite3")) as db:
        db.executescript((FROZEN / "tables.sql").read_text())
    return folder


@pytest.fixture(scope="module")
def site(folder):
    with command_lines.serve(folder) as address:
        yield address


@pytest.mark.parametrize("part", conversation.PARTS, ids=lambda part: part.__name__)
async def test_routes_and_messages_keep_their_fields_and_their_english(part, site):
    promised, now = frozen(part.__name__), await conversation.converse(site, part)
    if part is conversation.the_coach:
        # The coach no longer assumes what it did, and a reason now stands between its sentences.
        promised["a review"]["assumptions"] = re.sub(
            r"\d+%", "N%", english(msg("coach-assumptions"))
        )
        for said in (promised, now):
            words = said["a rash call"]["words"]
            words.update({reader: words[reader].split(". ") for reader in ("about", "to")})
    assert broken(promised, now) == []


@pytest.mark.parametrize("name", frozen("tables"))
async def test_a_stored_table_opens_and_plays_on(name, site):
    stored = frozen("tables")[name]

    async def come_back(talk):
        seat = await talk.sit(stored["ticket"])
        assert broken(stored["table"], seat.welcome["table"]) == []
        assert seat.welcome["you"].get("look", {}).get("faces") == stored["faces"]
        stage = stored["table"]["stage"]
        await seat.send(None, "start" if stage == "lobby" else "ready")
        assert seat.now["table"]["stage"] != stage

    await conversation.converse(site, come_back)


async def test_the_manuals_client_seats_its_bot(site, folder, monkeypatch):
    monkeypatch.syspath_prepend(folder)
    names = {}
    exec(examples("library")[-1], names)

    async def host_a_table(talk):
        ticket = await talk.call(None, "/api/tables", {"name": "Ann"})
        link = f"{site}/t/{ticket['code']}"
        async with join(f"{link}#seat={ticket['token']}", "Ann") as host:
            playing = asyncio.create_task(names["play_for_an_hour"](link))
            async for message in host:
                if any(notice.text == "Good luck!" for notice in getattr(message, "notices", ())):
                    break
            await host.send(names["commands"].Start, prompt=host.pace.prompt)
            await read_until(host, lambda: host.table.stage == "ready" and host.pace.waiting == [0])
            playing.cancel()
            await asyncio.wait([playing])

    await conversation.converse(site, host_a_table)
