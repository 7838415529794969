"""In the terminal too, a key means what was offered, given the move already chosen."""

from concurrent.futures import Future

import pytest

from cabo.protocol import commands
from cabo.terminal import controls
from cabo.terminal.prompts import prompt
from tests.support.tables import Night

HANDS = "KS 9D AH 2C", "KC 5D QC 10H"


class Keyboard:
    """The controls of a guest at a table on a fake clock. It stands in for their client."""

    def __init__(self, guest, monkeypatch):
        monkeypatch.setattr(controls, "monotonic", lambda: guest.night.now)
        self.guest, self.remarks, self.waiting = guest, [], []
        self.controls = controls.Controls(self, self.remarks.append)
        self.wait(0)

    def __getattr__(self, name):
        return getattr(self.guest, name)

    seq = property(lambda self: self.guest.state.seq)
    member = property(lambda self: self.guest.member(self.guest))
    prompt = property(lambda self: prompt(self, self.controls))

    def send(self, *command):
        self.guest.do(*command, run=False)
        self.waiting.append((self.guest.last.id, Future()))
        return self.waiting[-1][1]

    def press(self, keys):
        for key in keys.split():
            self.controls.press(key)
            self.wait(0.1)

    def wait(self, seconds):
        self.night.settle()
        self.night.wait(seconds)
        answers = {getattr(m, "ack", None): None for m in self.heard}
        answers |= {m.id: m for m in self.heard if hasattr(m, "code")}
        for id, answer in self.waiting:
            if id in answers and not answer.done():
                answer.set_result(answers[id])
        self.controls.sync()
        self.controls.painted(self.seq, self.pace.discard)
        self.night.settle()

    def did(self):
        events = self.events("draw", "take", "replace", "discard", "snap", "miss")
        return [event.kind for event in events if event.seat == self.you.seat]


@pytest.fixture
def seated(monkeypatch):
    def seat(rules="classic", pile="4H", **options):
        ann, bo = Night(rules, **options).deal(*HANDS, pile=pile, deck="3S 4S 6S")
        return Keyboard(ann, monkeypatch), bo

    return seat


def test_take_and_then_a_card_is_a_replacement(seated):
    ann, _ = seated()
    ann.press("t")
    assert ann.prompt == "You’re taking 4♥. Replace one of your cards with it."
    ann.press("2")
    ann.wait(3)
    assert ann.did() == ["take", "replace"] and ann.board.top == "9D"


def test_a_card_after_draw_is_not_snapped(seated):
    ann, _ = seated()
    ann.press("d 2 d")
    ann.wait(3)
    assert ann.did() == ["draw"] and "chosen your move" in ann.remarks[0]


def test_escape_takes_the_whole_move_back(seated):
    ann, _ = seated()
    ann.press("t 2 escape")
    ann.wait(3)
    ann.press("t")
    assert ann.did() == ["take"]


def test_the_card_meant_for_a_take_that_was_refused_is_not_snapped(seated):
    ann, bo = seated({"base": "classic", "snapping": "everyone"}, pile="KH")
    ann.press("t")
    bo.snap((1, 0))
    ann.wait(3)
    ann.press("2")
    assert ann.did() == [] and "just changed" in ann.remarks[0]
    ann.wait(1)
    ann.press("1")
    ann.wait(1)
    assert ann.did() == ["snap"]


def test_a_key_meant_for_one_discard_is_no_snap_of_the_next(seated):
    ann, bo = seated()
    ann.press("d")
    ann.wait(3)
    ann.press("x")
    ann.wait(3)
    bo.move("draw")
    bo.move("discard")
    ann.wait(0)
    ann.press("2")
    ann.wait(3)
    assert ann.did() == ["draw", "discard"]


def test_backspace_ends_the_time_to_call(seated):
    ann, bo = seated({"base": "classic", "call_when": "after", "snapping": "off"})
    ann.press("d x")
    bo.move("draw")
    assert ann.prompt == "Call Cabo, or end your turn."
    ann.press("backspace")
    assert bo.you.held == "4S"


def test_a_second_enter_neither_deals_nor_puts_the_new_cards_back(seated):
    ann, bo = seated({"base": "classic", "snapping": "off"})
    ann.press("c c")
    bo.move("draw")
    bo.move("discard")
    ann.wait(0)
    ann.press("enter enter")
    assert ann.table.stage == "results"
    bo.do(commands.Again, bo.pace.prompt)
    ann.wait(0)
    ann.press("enter")
    assert ann.you.look
