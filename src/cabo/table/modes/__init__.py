"""The kinds of game, one to a module. A new one is listed here, and asked for in `NewTable`."""

from cabo.protocol.http import NewTable
from cabo.table.modes import daily, ladder, quick, resumed, tutorial
from cabo.table.modes.mode import Ordinary, Setup

AnyMode = (
    Ordinary | daily.DailyDeal | ladder.Ladder | tutorial.Tutorial | resumed.Resumed | quick.Quick
)


def setup_for(request: NewTable) -> tuple[AnyMode, Setup] | None:
    """The special game that the request asks for, if any."""
    if request.daily is not None:
        return daily.set_up(request.daily)
    if request.rung is not None:
        return ladder.set_up(request.rung)
    if request.tutorial is not None:
        return tutorial.set_up(request.tutorial)
    return resumed.set_up(request.resume) if request.resume else None
