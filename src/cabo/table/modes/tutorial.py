"""A tutorial: a round from `lessons/`, in which everyone must play as its record does."""

from importlib.resources import files

from cabo.engine.actions import Action
from cabo.protocol.messages import ModeView, TableView
from cabo.protocol.options import Options
from cabo.protocol.refusal import Refusal
from cabo.record.files import decode_record
from cabo.record.replay import steps
from cabo.record.text import plain
from cabo.table.modes.mode import FromPosition, Mode, Setup
from cabo.words import msg


class Tutorial(Mode, frozen=True):
    # There is no clock, since the move that a timeout makes would leave the script.
    allows = ModeView("tutorial", clock=False, joinable=False, counts=False, scripted=True)
    name: str
    actions: list[Action]

    def script(self) -> list[Action]:
        return self.actions

    def describe(self, view: TableView) -> None:
        view.tutorial = self.name


def set_up(name: str) -> tuple[Tutorial, Setup]:
    lessons = {file.name: file for file in (files(__package__) / "lessons").iterdir()}
    name = name.strip().lower()
    if f"{name}.json" not in lessons:
        raise Refusal("bad_input", msg("refused-no-tutorial", name=plain(name[:40])))
    record = decode_record(lessons[f"{name}.json"].read_bytes())
    options = Options(relaxed=True, clock_s="off")
    setup = FromPosition(next(steps(record, 0)), record.players, 0, "steady", options)
    return Tutorial(name, record.rounds[0].actions), setup
