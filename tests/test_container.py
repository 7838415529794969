"""The image, and a container's tables outliving it."""

import os
from pathlib import Path

import pytest
from typer.testing import CliRunner

from cabo.cli import app
from cabo.server import process

ROOT = Path(__file__).parents[1]


def test_the_image_declares_no_volume_and_compose_mounts_one_for_the_database():
    image = (ROOT / "Dockerfile").read_text()
    assert not any(line.upper().startswith("VOLUME") for line in image.splitlines())
    assert "CABO_DB=/data/" in image and "CABO_VOLUME=/data\n" in image
    assert "- tables:/data\n" in (ROOT / "compose.yaml").read_text()


@pytest.mark.parametrize(
    ("db", "mounts", "starts"),
    [
        ("/data/tables.sqlite3", ["/"], False),
        ("/data/tables.sqlite3", ["/", "/data"], True),
        ("/data/club/tables.sqlite3", ["/", "/data/club"], True),
        ("/tmp/tables.sqlite3", ["/"], True),
        ("postgresql://db.invalid/cabo", ["/"], True),
    ],
)
def test_tables_are_not_kept_where_they_would_go_with_the_container(
    monkeypatch, db, mounts, starts
):
    monkeypatch.setattr(os.path, "ismount", lambda path: str(path) in mounts)
    monkeypatch.setattr(process, "start_logging", lambda level: None)
    monkeypatch.setattr(process, "run", lambda serving: serving.close())
    result = CliRunner().invoke(app, ["serve"], env={"CABO_VOLUME": "/data", "CABO_DB": db})
    assert (result.exit_code == 0) == starts
    assert ("No volume is mounted at /data" in result.output) != starts
