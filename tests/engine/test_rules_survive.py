"""Rules come back unchanged from a link, saved rules, a file, a record and the rules page.

The page's tests read a copy of some of these cases. Run this file as a module to make it again.
"""

import copy
import json
import pickle
import re
from itertools import product
from pathlib import Path
from random import Random
from typing import get_args

import msgspec
import pytest

import cabo
from cabo.engine.dependencies import PACKS
from cabo.engine.prose import chapters
from cabo.engine.rules import PRESETS, Power, Rules
from cabo.engine.settings import check_file_rules, differences
from cabo.host.site_info import explain
from cabo.record.files import rules_toml
from tests.support import _CHOICES

COPY = Path(__file__).parents[1] / "fixtures/linked-rules.json"
STARTS = list(product(PRESETS, PACKS))
CHOICES = {key: each for key, each in _CHOICES.items() if key != "pack"} | {
    "rounds": [1, 5],
    "points_limit": [50, 100],
    "exact_limit_reset": [False, True],
}


def house_rules(preset, pack, rng):
    """A card's entry is often the preset's own, which a change of pack makes a difference."""
    start = {"base": preset, "pack": pack} | ({"jokers": 0} if pack == "numbered" else {})
    plain, usual = cabo.make_rules(start), PRESETS[preset]

    def table(name, choices):
        cards = [card for card in getattr(plain, name) if rng.random() < 0.3]
        own = getattr(usual, name)
        return {c: rng.choice([own.get(c, choices[0]), rng.choice(choices)]) for c in cards}

    while True:
        changes = {key: rng.choice(each) for key, each in CHOICES.items() if rng.random() < 0.2}
        changes |= {"values": table("values", range(-2, 15))}
        changes |= {"powers": table("powers", get_args(Power))}
        try:
            rules = cabo.make_rules(start | changes)
            check_file_rules(rules)
        except cabo.RulesError:
            continue
        return rules


def linked(rules):
    """What the page puts in a link, saves, and sends to have the rules explained."""
    return json.loads(json.dumps({"base": rules.base, **differences(rules)}))


def page_cases():
    cases = [house_rules(*start, Random(f"{start}")) for start in STARTS]
    return [{"rules": msgspec.to_builtins(rules), "changes": differences(rules)} for rules in cases]


@pytest.mark.parametrize(("preset", "pack"), STARTS)
def test_rules_survive_every_way_that_they_travel(preset, pack, tmp_path):
    rng, file = Random(f"{preset} {pack}"), tmp_path / "ours.toml"
    for _ in range(15):
        rules = house_rules(preset, pack, rng)
        page = explain(linked(rules))
        assert page.rules == rules and page.chapters == chapters(rules)
        assert cabo.make_rules(json.loads(msgspec.json.encode(rules))) == rules
        assert cabo.from_record(cabo.to_record([cabo.Round.deal(rules)]))[0].rules == rules
        file.write_text(rules_toml(rules))
        assert cabo.load_rules(file) == rules


def test_the_pages_copy_is_what_the_server_says():
    assert json.loads(COPY.read_bytes()) == page_cases(), f"Run: python -m {__name__}"


def test_numbered_dutch_can_do_without_powers_on_7_to_10():
    rules = cabo.make_rules("dutch", pack="numbered", powers=dict.fromkeys(range(7, 11), "none"))
    powers = dict.fromkeys(("7", "8", "9", "10"), "none")
    assert linked(rules) == {"base": "dutch", "pack": "numbered", "powers": powers}


def test_a_preset_gets_its_own_cards_back_with_its_pack():
    numbered = cabo.make_rules("dutch", pack="numbered")
    assert cabo.make_rules(numbered, pack="standard") == PRESETS["dutch"]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_setting_deleted_from_a_printed_file_is_the_presets(preset, tmp_path):
    text, file = rules_toml(PRESETS[preset]), tmp_path / "ours.toml"
    for setting in Rules.__struct_fields__[1:-2]:
        shorter, deleted = re.subn(f"(?m)^{setting} = .*", "", text)
        file.write_text(shorter)
        assert deleted == 1 and cabo.load_rules(file) == PRESETS[preset], setting


@pytest.mark.parametrize(("table", "line"), [("values", "king = 5"), ("powers", 'K = "swap_any"')])
def test_a_king_that_other_lines_overrule_is_refused(table, line, tmp_path):
    file = tmp_path / "ours.toml"
    file.write_text(rules_toml(PRESETS["dutch"]).replace(f"[{table}]", f"[{table}]\n{line}"))
    with pytest.raises(cabo.RulesError, match=rf"king has no effect under \[{table}\]"):
        cabo.load_rules(file)
    file.write_text(re.sub(r"(?m)^(black|red)_king.*", "", file.read_text()))
    assert getattr(cabo.load_rules(file), table)["red_king"] in (5, "swap_any")


@pytest.mark.parametrize("header", ['format = "cabo-rules/1"', ""])
def test_a_file_of_format_1_keeps_its_meaning(header, tmp_path):
    text = (COPY.parent / "rules-1-dutch.toml").read_text()
    file = tmp_path / "ours.toml"
    file.write_text(text.replace('format = "cabo-rules/1"', header))
    assert cabo.load_rules(file) == cabo.make_rules("dutch", call_when="instead")


def test_a_file_of_format_2():
    ours = cabo.make_rules("dutch", hand_size=6, values={"king": 5})
    assert cabo.load_rules(COPY.parent / "rules-2.toml") == ours and ours.call_when == "after"


@pytest.mark.parametrize(
    "change",
    [
        lambda cards: cards.__setitem__("7", 0),
        lambda cards: cards.__delitem__("7"),
        lambda cards: cards.__ior__({"7": 0}),
        lambda cards: cards.update({"7": 0}),
        lambda cards: cards.setdefault("14", 0),
        lambda cards: cards.pop("7"),
        lambda cards: cards.popitem(),
        lambda cards: cards.clear(),
    ],
)
def test_a_card_table_cannot_be_changed(change):
    ours = cabo.make_rules("dutch", values={"ace": 3})
    copies = [pickle.loads(pickle.dumps(ours)), copy.deepcopy(ours)]
    copies += [msgspec.json.decode(msgspec.json.encode(ours), type=Rules)]
    assert copies == [ours] * 3
    for rules in (*copies, ours, *PRESETS.values()):
        for cards in (rules.values, rules.powers):
            with pytest.raises(TypeError, match="make_rules"):
                change(cards)


if __name__ == "__main__":
    COPY.write_bytes(msgspec.json.encode(page_cases()) + b"\n")
