"""How commands fail."""

import sys
from typing import NoReturn

import typer

from cabo.engine.rules import Rules
from cabo.engine.settings import RulesError
from cabo.record.files import load_rules
from cabo.record.text import plain
from cabo.words import t


def print_error(message: str) -> None:
    print(f"cabo: {plain(message)}", file=sys.stderr)


def fail(message: str) -> NoReturn:
    print_error(message)
    raise typer.Exit(1)


def rules_or_fail(name_or_file: str) -> Rules:
    try:
        return load_rules(name_or_file)
    except RulesError as error:
        fail(f"{name_or_file}: {t(error.message) if error.message else error}")
