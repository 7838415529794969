"""What the server says about settings is what `make_rules` does."""

import msgspec
import pytest

from cabo import RulesError, make_rules
from cabo.engine.dependencies import DEPENDENCIES
from cabo.engine.settings import check_file_rules

# For each dependency: settings in which it applies and is used, and a change that leaves it idle.
CASES = {
    "jokers": ({"jokers": 2}, {"pack": "numbered"}),
    "points_limit": ({"rounds": "none", "points_limit": 50}, {"rounds": 3}),
    "snap_cards": ({"snap_cards": "anyone"}, {"snapping": "off"}),
    "wrong_snap": ({"wrong_snap": "replaced"}, {"snapping": "off"}),
    "penalty_cards": ({"penalty_cards": 0}, {"snapping": "off"}),
    "exact_limit_reset": (
        {"rounds": "none", "points_limit": 50, "exact_limit_reset": True},
        {"rounds": 3, "points_limit": "none"},
    ),
    "values.joker": ({"jokers": 1, "values": {"joker": -1}}, {"jokers": 0}),
    "powers.joker": ({"jokers": 1, "powers": {"joker": "swap_any"}}, {"jokers": 0}),
    "empty_hand": ({"empty_hand": "end"}, {"snapping": "off"}),
    "opening_choice": ({"opening_choice": "chosen"}, {"opening_looks": 0}),
    "next_starter": ({"rounds": 3, "next_starter": "loser"}, {"rounds": 1}),
}


@pytest.mark.parametrize("dependency", DEPENDENCIES, ids=lambda each: each.setting)
def test_a_rules_file_may_use_a_setting_unless_it_is_idle(dependency):
    used, change = CASES[dependency.setting]
    rules = make_rules(used)
    check_file_rules(rules)
    assert not dependency.inactive(msgspec.structs.asdict(rules))
    assert dependency.inactive(msgspec.structs.asdict(rules) | change)
    with pytest.raises(RulesError, match=dependency.setting):
        check_file_rules(make_rules(used | change))


def test_a_dependency_comes_after_any_that_it_rests_on():
    for place, dependency in enumerate(DEPENDENCIES):
        assert dependency.on not in [later.setting for later in DEPENDENCIES[place:]]
