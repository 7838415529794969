"""The `--db` option, which `cabo serve` and `cabo admin` share."""

from typing import Annotated

import platformdirs
import typer

Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        help="Where tables are kept: a SQLite file, or a postgresql:// URL.",
        envvar="CABO_DB",
        metavar="PATH_OR_URL",
        show_default="your data folder",
    ),
]


def database_or_default(db: str | None) -> str:
    return db or str(platformdirs.user_data_path("cabo", appauthor=False) / "tables.sqlite3")
