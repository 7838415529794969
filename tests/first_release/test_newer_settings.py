"""A game that uses no newer setting is stored so that the first release can read it."""

import json

import msgspec
import pytest

import cabo
from cabo.engine.rules import CLASSIC, PRESETS, Rules
from cabo.protocol.http import NewTable
from cabo.table.dealing import Dealer
from cabo.table.entries import encode_entry
from cabo.table.opening import open_table

# The first release refuses any other setting, and needs all of these in a table's log.
RELEASED = set(
    """base pack packs jokers opening_discard take_discard exchange_sets powers_from misuse snapping
    snap_cards wrong_snap penalty_cards call_limit caller_tie lock_caller empty_deck empty_hand
    rounds points_limit scores_zero failed_call_points exact_limit_reset kamikaze values
    powers""".split()  # noqa: SIM905
)


@pytest.mark.parametrize("preset", ["classic", "piggyback", "cambio", "tamalou", "numbers"])
def test_a_checkpoint_and_a_record_hold_just_the_released_settings(preset):
    """If this fails, give the new setting a default, and leave it at that in these presets."""
    # The page sends every setting back, so those at their default arrive as fresh objects.
    sent = json.loads(json.dumps(msgspec.structs.asdict(PRESETS[preset])))
    rules = cabo.make_rules(sent)
    opened = open_table(NewTable(name="Ann", rules=sent), "token", Dealer())
    assert set(json.loads(encode_entry(opened))["rules"]) == RELEASED
    assert set(cabo.to_record([cabo.Round.deal(rules)])["rules"]) == RELEASED


class NextRules(Rules, frozen=True, kw_only=True):
    """`Rules` as a later release might have it."""

    open_hands: bool = False


def test_a_newer_setting_is_stored_only_once_it_is_changed():
    unused = NextRules(**msgspec.structs.asdict(CLASSIC))
    used = msgspec.structs.replace(unused, open_hands=True)

    assert msgspec.json.decode(msgspec.json.encode(unused), type=Rules) == CLASSIC
    with pytest.raises(msgspec.ValidationError, match="open_hands"):
        msgspec.json.decode(msgspec.json.encode(used), type=Rules)
