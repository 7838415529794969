"""Parses a rules file's TOML. An error shows the line, and how to write it."""

import json
import re
import tomllib
from typing import Any, Final

from cabo.engine.settings import RulesError
from cabo.record.text import plain
from cabo.words import Message, msg

# tomllib's time and memory grow with the square of a dotted key's length.
_MAX_DOTS_A_LINE: Final = 200
_SHOWN: Final = 120
# Word processors and phones bring dashes and quotes of their own. The quotes are dropped.
_AS_TYPED: Final = str.maketrans("−–—", "---", "\"'“”„\u2018’\u201a«»")


def parse_toml(text: str) -> dict[str, Any]:
    # Text that is pasted from a web page has no-break spaces, which nobody can see to mend.
    text = re.sub("\r\n?", "\n", text).replace("\xa0", " ")
    lines = text.rstrip().split("\n")
    for number, line in enumerate(lines, 1):
        if line.count(".") > _MAX_DOTS_A_LINE and not line.lstrip().startswith("#"):
            raise _bad_line(number, line, msg("cli-rules-one-a-line"))
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        # The error has no `lineno` before Python 3.14. Without a line, it is at the file's end.
        at = re.search(r"\(at line (\d+), column \d+\)$", str(error))
        number = min(int(at[1]), len(lines)) if at else len(lines)
        line = lines[number - 1]
        raise _bad_line(number, line, _advice(line, str(error))) from None
    except (ValueError, RecursionError):
        raise RulesError(msg("cli-rules-too-big")) from None


def _bad_line(number: int, line: str, advice: Message) -> RulesError:
    shown = plain(line[:_SHOWN].partition("#")[0]) or plain(line[:_SHOWN])
    return RulesError(msg("cli-rules-bad-line", number=str(number), line=shown, advice=advice))


def _advice(line: str, why: str) -> Message:
    if why.startswith(("Cannot overwrite", "Cannot declare")):
        return msg("cli-rules-set-twice")
    typed = plain(line[:_SHOWN].partition("#")[0]).translate(_AS_TYPED)
    setting = re.fullmatch(r"(\w[\w .-]*?) ?(?:=+|:) ?([+-]? ?\w[\w /-]*?) ?[,;]?", typed, re.ASCII)
    if setting is None:
        return msg("cli-rules-one-a-line")
    key, value = setting[1].replace(" ", "_"), setting[2].strip()
    if re.fullmatch(r"[+-]? ?\d+", value):
        value = str(int(value.replace(" ", "")))
    elif value.lower() in ("true", "yes", "false", "no"):
        value = json.dumps(value.lower() in ("true", "yes"))
    else:
        value = json.dumps(value)
    return msg("cli-rules-write-as", fix=f"{key} = {value}")
