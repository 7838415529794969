"""A move that waits for a hold can be taken back, and is played only as it was meant."""

from cabo.protocol import commands
from tests.support.tables import Night


def in_a_hold(rules="classic", hands=("KS 9D AH 2C", "KC 5D QC 10H"), pile="KH"):
    night = Night(rules)
    return night, *night.deal(*hands, pile=pile, deck="3S 4S 6S")


def test_a_move_that_is_taken_back_is_never_played():
    night, a, _ = in_a_hold()
    a.move("draw")
    draw = a.last
    assert a.do(commands.Withdraw, a.pace.prompt) is None and a.refusal(draw) == "stale"
    night.wait(5)
    assert a.board.holder is None
    assert a.move("take") is None and a.you.held == "KH"


def test_nobody_can_take_back_anothers_move():
    night, a, b = in_a_hold()
    a.move("draw")
    b.do(commands.Withdraw, b.pace.prompt)
    night.wait(5)
    assert a.you.held == "3S"


def test_a_move_that_has_been_played_is_too_late_to_take_back():
    night, a, _ = in_a_hold()
    prompt = a.pace.prompt
    a.move("draw")
    night.wait(5)
    assert a.do(commands.Withdraw, prompt) == "too_late" and a.you.held == "3S"


def test_the_aim_after_a_take_is_known_before_it():
    for rules in ("classic", {"base": "classic", "exchange_sets": True}):
        night, a, b = in_a_hold(rules)
        promised = a.you.aim_after_take
        assert promised and b.you.aim_after_take is None
        a.move("take")
        night.wait(5)
        assert a.you.aim == promised and a.you.aim_after_take is None


def test_a_take_is_refused_if_a_worse_king_covered_the_one_shown_while_it_was_on_its_way():
    night, a, b = in_a_hold()
    prompt = a.pace.prompt
    b.snap((1, 0))
    night.wait(5)
    assert a.do(commands.Move, prompt, "take", (), None, "KH") == "not_now"
    assert a.do(commands.Move, prompt, "take", (), None, "no card") == "not_now"
    assert a.do(commands.Move, prompt, "take", (), None, "KC") is None and a.you.held == "KC"


def test_a_waiting_look_is_refused_if_another_card_has_taken_the_place():
    night = Night("piggyback")
    a, b = night.deal("KS 9D AH 2C", "KC 5D QC 10H", deck="9S 4S 6S")
    a.move("draw")
    a.move("discard")
    assert a.do(commands.Move, a.pace.prompt, "look", ((1, 0),), a.state.seq) is None
    b.snap((1, 0))
    night.wait(5)
    assert a.refusal(a.last) == "too_late" and a.you.look is None and a.you.aim.do == "look"


def test_a_tap_on_a_card_that_is_being_looked_at_is_no_snap():
    night = Night()
    a, _ = night.deal("KS 9D AH 2C", "KC 5D QC 10H", pile="4H", deck="7S")
    night.all_pass()
    a.move("draw")
    a.move("discard")
    a.move("look", (0, 0))
    night.all_pass()
    assert a.you.look and a.you.must_arm and a.you.offers[0].do == "snap"
    a.do(commands.PutBack, a.you.look.id)
    assert not a.you.must_arm
