import pytest
from msgspec.structs import asdict

from cabo import RulesError, make_rules
from cabo.engine.rules import PRESETS
from cabo.engine.settings import differences
from tests.support import random_round


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"base": "clasic"}, "Did you mean 'classic'"),
        ({"base": 7}, "The presets are classic"),
        ({"joker": 2}, r"goes under \[values\]"),
        ({"lock_caler": True}, "Did you mean 'lock_caller'"),
        ({"jokers": 9}, "jokers must be a whole number from 0 to 4, not 9"),
        ({"jokers": True}, "jokers must be a whole number"),
        ({"lock_caller": "yes"}, "lock_caller must be true or false"),
        ({"snapping": "frist"}, "Did you mean 'first'"),
        ({"snapping": "off", "snap_cards": "anyone"}, "snap_cards has no effect"),
        ({"exact_limit_reset": True}, "exact_limit_reset has no effect"),
        ({"rounds": 3, "points_limit": 50}, "rounds or by points_limit"),
        ({"rounds": "none"}, "rounds or by points_limit"),
        ({"pack": "numbered", "jokers": 1}, "numbered pack has no jokers"),
        ({"base": "numbers", "values": {"queen": 1}}, "no entry 'queen'"),
        ({"values": {"quen": 1}}, "Did you mean 'queen'"),
        ({"values": {"jokers": 2}}, "move it above"),
        ({"values": {"ace": 1.5}}, "values.ace must be a whole number"),
        ({"values": 3}, "values must be a table"),
        ({"powers": {"7": "look_onw"}}, "Did you mean 'look_own'"),
        ({"jokers": 1, "Jokers": 2}, "set twice"),
        ({"format": "cabo-rules/3"}, "A newer Cabo"),
    ],
)
def test_a_mistake_is_named_with_its_fix(settings, message):
    with pytest.raises(RulesError, match=message):
        make_rules(settings)


def test_case_and_spacing_do_not_matter():
    messy = {"Base": " Classic", "Lock Caller": True, "Powers": {"J": "Look-Own"}}
    assert make_rules(messy) == make_rules(lock_caller=True, powers={"jack": "look_own"})


def test_the_narrower_card_has_the_last_word():
    values = make_rules(values={"king_of_diamonds": 1, "red_king": 2, "king": 3}).values
    assert [values[key] for key in ("king_of_diamonds", "red_king", "black_king")] == [1, 2, 3]


def test_changes_leave_the_preset_alone():
    make_rules(values={"ace": 9})
    assert PRESETS["classic"].values["ace"] == 1


def test_rules_survive_being_written_in_full_or_as_differences():
    for rules in (random_round(seed).rules for seed in range(200)):
        assert make_rules(asdict(rules)) == rules
        assert make_rules({"base": rules.base, **differences(rules)}) == rules
