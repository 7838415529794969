"""`cabo replay`."""

import json
from typing import Annotated

import typer

from cabo.cli.errors import print_error, record_error_json, record_error_text
from cabo.record.files import read_record
from cabo.record.format import RecordError
from cabo.record.narration import narrate
from cabo.record.replay import summary


def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Records of games.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON for each file.")
    ] = False,
) -> None:
    """Tell recorded games in words.

    Example: cabo replay game.json
    """
    failed = False
    for file in files:
        try:
            record = read_record(file)
            if as_json:
                print(json.dumps(summary(record)))
                continue
            for line in narrate(record):
                print(line)
            print()
        except RecordError as error:
            failed = True
            if as_json:
                print(record_error_json(error))
            else:
                print_error(record_error_text(file, error))
    if failed:
        raise typer.Exit(1)
