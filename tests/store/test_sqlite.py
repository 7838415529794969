import sqlite3
from contextlib import closing

import pytest

from cabo.store import open_store
from cabo.store.base import StoreError
from tests.support.stores import opened


async def test_the_file_is_private_and_fully_durable(tmp_path):
    async with opened(tmp_path / "db") as store:
        await store.append("A", 1, b"entry")
        assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}
        assert store._writer.execute("PRAGMA synchronous").fetchone() == (2,)
        assert store._writer.execute("PRAGMA journal_mode").fetchone() == ("wal",)


async def test_other_files_are_refused_and_left_alone(tmp_path):
    (tmp_path / "text").write_text("A shopping list, and no database at all.")
    with closing(sqlite3.connect(tmp_path / "other")) as other:
        other.execute("CREATE TABLE recipes (name)")
    for name, why in (("text", "not a database"), ("other", "another program")):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(StoreError, match=why):
            await open_store(str(tmp_path / name))
        assert (tmp_path / name).read_bytes() == before


@pytest.mark.parametrize(
    "db",
    [
        "mysql://me:secret@127.0.0.1/cabo",
        "postgresql:/me:secret@db/cabo",
        "host=db password=secret",
    ],
)
async def test_what_is_neither_path_nor_url_is_refused_without_being_quoted(db):
    with pytest.raises(StoreError, match="SQLite file, or a postgresql") as refused:
        await open_store(db)
    assert "secret" not in str(refused.value)
