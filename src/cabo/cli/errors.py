"""Prints the commands' errors."""

import json
import sys
from typing import NoReturn

import typer

from cabo.engine.rules import Rules
from cabo.engine.settings import RulesError
from cabo.record.files import load_rules
from cabo.record.format import RecordError
from cabo.record.text import plain
from cabo.words import t


def print_error(message: str) -> None:
    print(f"cabo: {plain(message)}", file=sys.stderr)


def fail(message: str) -> NoReturn:
    print_error(message)
    raise typer.Exit(1)


def record_error_json(error: RecordError) -> str:
    where = {} if error.round is None else {"round": error.round, "action": error.action}
    return json.dumps({"error": str(error), **where})


def record_error_text(file: str, error: RecordError) -> str:
    where = "" if error.round is None else f", round {error.round}, action {error.action}"
    return f"{file}{where}: {error}"


def rules_or_fail(name_or_file: str) -> Rules:
    try:
        return load_rules(name_or_file)
    except RulesError as error:
        fail(f"{name_or_file}: {t(error.message) if error.message else error}")
