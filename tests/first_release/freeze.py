"""Wrote the files in frozen/. They are what the first release did, so they are never edited.

To cover more, add to what is observed here, and run this on that release's source:

    git worktree add ../cabo-first 99522ee
    PYTHONPATH=$PWD/../cabo-first/src python -m tests.first_release.freeze
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import msgspec

import cabo
from cabo.bots.kit.arena import play_round
from cabo.record.files import rules_toml
from cabo.record.format import parse_record
from cabo.record.replay import summary
from tests.first_release import command_lines, conversation, library_calls, surface
from tests.first_release.promises import FROZEN

# The first release accepted this, though no score can pass the limit.
ENDLESS = {"points_limit": 50, "values": dict.fromkeys(cabo.make_rules().values, 0)}


def save(name, entries):
    lines = [f"{json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in entries.items()]
    (FROZEN / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def stored_games():
    games = {}
    for name, settings in {**{n: n for n in library_calls.PRESETS}, "endless": ENDLESS}.items():
        rules = cabo.make_rules(settings)
        record = cabo.to_record([play_round(["novice"] * 3, rules, Random(1))])
        games[name] = {
            "record": record,
            "summary": summary(parse_record(record)),
            "rules file": rules_toml(rules),
            "rules": msgspec.to_builtins(rules),
        }
    return games


def stored_tables(folder):
    tables = {}

    async def leave_tables(talk):
        for name, wanted in {
            "an endless lobby": {"rules": ENDLESS, "bots": ["steady"]},
            "an endless match": {"rules": ENDLESS, "bots": ["steady"], "start": True},
            "a tutorial": {"tutorial": "piggyback"},
        }.items():
            request = {"name": "Zoë", "options": conversation.PATIENT, **wanted}
            ticket = await talk.call(None, "/api/tables", request)
            welcome = (await talk.sit(ticket)).welcome
            shown = {key: welcome["table"][key] for key in ("stage", "rules", "options", "seats")}
            faces = welcome["you"].get("look", {}).get("faces")
            tables[name] = {"ticket": ticket, "table": shown, "faces": faces}

    with command_lines.serve(folder) as site:
        asyncio.run(conversation.converse(site, leave_tables))
    with closing(sqlite3.connect(folder / "tables.sqlite3")) as db:
        pragmas = [
            f"PRAGMA {name} = {db.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        (FROZEN / "tables.sql").write_text("\n".join([*pragmas, *db.iterdump()]) + "\n")
    return tables


def main():
    save("surface", surface.describe())
    save("errors", library_calls.errors())
    save("refusals", library_calls.find_refusals())
    save("games", stored_games())
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        command_lines.furnish(folder)
        save("tables", stored_tables(folder))
        save("commands", {line: command_lines.run(line, folder) for line in command_lines.LINES})
        with command_lines.serve(folder) as site:
            for part in conversation.PARTS:
                save(part.__name__, asyncio.run(conversation.converse(site, part)))


if __name__ == "__main__":
    main()
