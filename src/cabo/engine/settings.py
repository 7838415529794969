"""Turns settings as people write them into `Rules`, or says what to fix."""

import json
import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, Final, get_args

import msgspec
from msgspec import inspect

from cabo.engine.dependencies import (
    ALWAYS_CHECKED,
    CARD_GROUPS,
    CHECKED_IN_FILES,
    JOKER_ENTRIES,
    JOKERS,
    POINTS_LIMIT,
    starting_tables,
)
from cabo.engine.errors import TranslatableError
from cabo.engine.match import may_never_end
from cabo.engine.rules import PRESETS, STANDARD_VALUES, Points, Power, Rules
from cabo.words import msg

FORMAT: Final = "cabo-rules/2"
# Settings that name no format are in this one, as are those of records, links and commands.
_FIRST_FORMAT: Final = "cabo-rules/1"

_FIELDS: Final = msgspec.structs.fields(Rules)
_TYPES: Final = {field.name: field.type for field in _FIELDS}
DEFAULTS: Final = {field.name: field.default for field in _FIELDS if not field.required}
_REQUIRED: Final = _TYPES.keys() - DEFAULTS.keys() - {"base"}
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen"
_ALIASES: Final = {
    **{word: str(n) for n, word in enumerate(_NUMBERS.split())},
    **{"a": "ace", "j": "jack", "q": "queen", "k": "king"},
}


class RulesError(TranslatableError):
    """The settings can't be played. The message names the setting and the fix."""


def make_rules(settings: str | Mapping[str, Any] | Rules = "classic", /, **changes: Any) -> Rules:
    """Rules from a preset's name, or from a mapping of `base` and what differs from it.

    Keywords change single settings: `make_rules("classic", jokers=2)`.
    """
    if isinstance(settings, str):
        preset = PRESETS.get(settings) or PRESETS[_preset_name(settings)]
    elif isinstance(settings, Rules):
        preset = settings
    else:
        preset = _from_mapping(settings, recorded=False)
    return _with_changes(preset, _normalise_keys(changes)) if changes else preset


def recorded_rules(settings: str | Mapping[str, Any]) -> Rules:
    """As `make_rules`, but a game that was played is not refused for an inactive setting."""
    if isinstance(settings, str):
        return make_rules(settings)
    return _from_mapping(settings, recorded=True)


def check_file_rules(rules: Rules) -> None:
    """Refuses more inactive settings than `make_rules`: a form hides these, but a file can't."""
    settings = msgspec.structs.asdict(rules)
    for entry in JOKER_ENTRIES:
        table, card = entry.setting.split(".")
        if entry.inactive(settings) and settings[table].get(card, entry.fixed) != entry.fixed:
            raise RulesError(f"{entry.setting} has no effect with no jokers: add jokers = 2.")
    for each in CHECKED_IN_FILES:
        harmless = getattr(PRESETS[rules.base], each.setting), DEFAULTS.get(each.setting)
        if each.inactive(settings) and settings[each.setting] not in harmless:
            raise RulesError(
                f"{each.setting} has no effect while {each.on} is {json.dumps(each.when)}: "
                "drop one of them."
            )


def differences(rules: Rules) -> dict[str, Any]:
    """What `rules` changes in its preset, in the shape of a rules file."""
    base = msgspec.structs.asdict(PRESETS[rules.base])
    base |= msgspec.structs.asdict(starting_tables(rules.base, rules.pack))
    changed = {k: v for k, v in msgspec.structs.asdict(rules).items() if v != base[k]}
    for table in {"values", "powers"} & changed.keys():
        changed[table] = {k: v for k, v in changed[table].items() if v != base[table].get(k)}
    if "red_king" in changed.get("values", {}):
        changed["values"]["king_of_diamonds"] = rules.values["king_of_diamonds"]
    return changed


def choices(setting: str) -> str:
    """What a setting may be, in words."""
    return _describe(inspect.type_info(_TYPES[setting]))


def _from_mapping(settings: Mapping[str, Any], recorded: bool) -> Rules:
    given = _normalise_keys(settings)
    version = _format(given.pop("format", _FIRST_FORMAT))
    base = PRESETS[_preset_name(given.pop("base", "classic"))]
    if version == FORMAT:
        _refuse_overruled_king(given)
    elif given.keys() >= _REQUIRED:
        # Stored rules that lack a later setting mean its default, whatever the preset has.
        given = {**DEFAULTS, **given}
    return _with_changes(base, given, recorded)


def _with_changes(base: Rules, given: dict[str, Any], recorded: bool = False) -> Rules:
    tables = {name: given.pop(name, {}) for name in ("values", "powers")}
    for key, value in given.items():
        if key not in _TYPES or key == "base":
            raise RulesError(f"There is no setting {key!r}.{_unknown_key_hint(key)}")
        given[key] = _parse_value(key, value, _TYPES[key])
    merged = {**msgspec.structs.asdict(base), **given}
    _settle_match_length(merged, given)
    if not recorded:
        _refuse_inactive(merged, given, base)

    if merged["pack"] != base.pack:
        merged |= msgspec.structs.asdict(starting_tables(base.base, merged["pack"]))
    if JOKERS.inactive(merged) and merged["jokers"] != JOKERS.fixed:
        raise RulesError('The numbered pack has no jokers: set jokers = 0, or pack = "standard".')
    for name, kind in (("values", Points), ("powers", Power)):
        merged[name] = _card_table(name, merged[name], tables[name], kind, merged["pack"])
    rules = Rules(**merged)
    if rules.opening_looks > rules.hand_size:
        raise RulesError(
            msg("unplayable-too-many-looks", looks=rules.opening_looks, cards=rules.hand_size)
        )
    if not recorded and (why := may_never_end(rules)):
        raise RulesError(why)
    return rules


def _settle_match_length(merged: dict[str, Any], given: dict[str, Any]) -> None:
    """Turns off the preset's way to end a match, if the settings name the other way."""
    for named, other in (("rounds", "points_limit"), ("points_limit", "rounds")):
        if given.get(named, "none") != "none" and other not in given:
            merged[other] = "none"
    if POINTS_LIMIT.inactive(merged) != (merged["points_limit"] == POINTS_LIMIT.fixed):
        raise RulesError(
            'A match ends by rounds or by points_limit: give one a number and the other "none".'
        )


def _refuse_inactive(merged: dict[str, Any], given: dict[str, Any], base: Rules) -> None:
    for dependency in ALWAYS_CHECKED:
        key, other = dependency.setting, dependency.on
        changed = key in given and given[key] not in (dependency.fixed, getattr(base, key))
        if changed and dependency.inactive(merged):
            raise RulesError(
                f'{key} has no effect while {other} is "{dependency.when}": '
                f"change {other}, or drop {key}."
            )


def _refuse_overruled_king(given: Mapping[str, Any]) -> None:
    for name in ("values", "powers"):
        cards = (
            _normalise_keys(given[name], _ALIASES) if isinstance(given.get(name), Mapping) else {}
        )
        if cards.keys() >= {"king", "black_king", "red_king"}:
            raise RulesError(msg("unplayable-overruled-king", table=name))


def _card_table(
    name: str, base: Mapping[str, Any], given: object, kind: Any, pack: str
) -> dict[str, Any]:
    if not isinstance(given, Mapping):
        raise RulesError(f"{name} must be a table of cards, such as [{name}] with 7 = ... below.")
    named = _normalise_keys(given, _ALIASES)
    keys = [*base, "king"] if "red_king" in base else list(base)
    for key in named:
        if key not in keys:
            hint = _hint(key, keys) or f" Its cards are {', '.join(keys)}."
            raise RulesError(f"{name}: the {pack} pack has no entry {key!r}.{hint}")
    table = dict(base)
    for key in sorted(named, key=lambda key: -len(CARD_GROUPS.get(key, ()))):
        value = _parse_value(f"{name}.{key}", named[key], kind)
        table.update({card: value for card in CARD_GROUPS.get(key, (key,)) if card in base})
    return table


def _parse_value(name: str, value: object, kind: Any) -> Any:
    if value is None or isinstance(value, str):
        text = str(value).strip()
        value = int(text) if re.fullmatch("-?[0-9]{1,9}", text) else _normalise(text)
    try:
        return msgspec.convert(value, kind)
    except ValueError:
        words = [word for word in get_args(kind) if isinstance(word, str)]
        raise RulesError(
            f"{name} must be {_describe(inspect.type_info(kind))}, not {_quote(value)}."
            + _hint(_quote(value).strip("'"), words)
        ) from None


def _describe(kind: inspect.Type) -> str:
    if isinstance(kind, inspect.UnionType):
        return ", or ".join(_describe(part) for part in kind.types)
    if isinstance(kind, inspect.LiteralType):
        return " or ".join(f'"{value}"' for value in kind.values)
    if isinstance(kind, inspect.IntType):
        return f"a whole number from {kind.ge} to {kind.le}"
    return "true or false"


def _preset_name(name: object) -> str:
    word = _normalise(str(name))
    if word not in PRESETS:
        hint = _hint(word, PRESETS) or f" The presets are {', '.join(PRESETS)}."
        raise RulesError(f"There is no preset {_quote(name)} to use as base.{hint}")
    return word


def _format(name: object) -> str:
    for known in (_FIRST_FORMAT, FORMAT):
        if _normalise(str(name)) == _normalise(known):
            return known
    raise RulesError(
        f"format is {_quote(name)}, but this Cabo reads {_FIRST_FORMAT!r} and {FORMAT!r}. "
        "A newer Cabo may open it."
    )


def _normalise_keys(settings: Mapping[Any, Any], aliases: Mapping[str, str] = {}) -> dict[str, Any]:
    normal: dict[str, Any] = {}
    for key, value in settings.items():
        word = _normalise(str(key))
        word = aliases.get(word, word)
        if word in normal:
            raise RulesError(f"{word!r} is set twice: keep one.")
        normal[word] = value
    return normal


def _normalise(text: str) -> str:
    return "_".join(text.lower().replace("-", " ").split())[:60]


def _quote(value: object) -> str:
    return (
        "so large a number" if isinstance(value, int) and abs(value) > 2**64 else repr(value)[:60]
    )


def _unknown_key_hint(key: str) -> str:
    if key in STANDARD_VALUES:
        return " A card goes under [values] or [powers]."
    return _hint(key, _TYPES) or " `cabo rules classic --toml` lists them all."


def _hint(word: str, known: Iterable[str]) -> str:
    if word in _TYPES and word not in known:
        return f" {word} is a setting: move it above the first [table]."
    close = get_close_matches(word, list(known), n=1)
    return f" Did you mean {close[0]!r}?" if close else ""
