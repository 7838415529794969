"""Reads records and rules from files, and writes rules files."""

import json
from pathlib import Path
from typing import Final

import msgspec

from cabo.engine import settings
from cabo.engine.rules import PRESETS, Rules
from cabo.engine.settings import RulesError, make_rules
from cabo.record.format import Record, RecordError, parse_record
from cabo.record.toml import parse_toml

MAX_RECORD_BYTES: Final = 10 * 2**20
MAX_RULES_BYTES: Final = 64 * 2**10


def read_record(path: str | Path) -> Record:
    return decode_record(_read(Path(path), MAX_RECORD_BYTES, "10 MiB", RecordError))


def decode_record(data: bytes) -> Record:
    try:
        # JSON can spell half of an emoji, as "\ud800", which no later step could write out.
        whole = json.dumps(json.loads(data), ensure_ascii=False).encode(errors="ignore")
        decoded = json.loads(whole)
    except (ValueError, RecursionError) as error:
        raise RecordError(f"This is not a record, since it is not JSON: {error}.") from None
    return parse_record(decoded)


def load_rules(name_or_path: str | Path) -> Rules:
    """A preset by its name, or the rules in a TOML file."""
    path = Path(name_or_path)
    name = str(name_or_path).strip().lower()
    if name in PRESETS or (name.isalpha() and not path.exists()):
        return make_rules(name)
    data = _read(path, MAX_RULES_BYTES, "64 KiB", RulesError)
    try:
        given = parse_toml(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise RulesError("The file is not UTF-8 text: save it again as UTF-8.") from None
    if not given:
        raise RulesError("The file has no settings. `cabo rules --toml` prints one to edit.")
    rules = make_rules(given)
    settings.check_file_rules(rules)
    return rules


def rules_toml(rules: Rules) -> str:
    """A rules file to edit: every setting, with what it may be."""
    lines = [f'format = "{settings.FORMAT}"', f'base = "{rules.base}"', ""]
    tables = []
    for key, value in msgspec.structs.asdict(rules).items():
        if isinstance(value, dict):
            tables += ["", f"[{key}]", *(f"{card} = {json.dumps(v)}" for card, v in value.items())]
        elif key != "base":
            setting = f"{key} = {json.dumps(value)}"
            lines.append(f"{setting:32}# {settings.choices(key)}")
    # Left in force, it would silently exempt that king from an edit to red_king.
    same = f"king_of_diamonds = {rules.values.get('red_king')}"
    lines = [f"# {line}" if line == same else line for line in lines + tables]
    return "\n".join(lines) + "\n"


def _read(path: Path, limit: int, limit_words: str, error: type[ValueError]) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as cause:
        raise error(f"The file can’t be read: {cause.strerror}.") from None
    if len(data) > limit:
        raise error(f"The file is too large: the limit is {limit_words}.")
    return data
