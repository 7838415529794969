"""Which faces a log must drop, so that it doesn't do a player's remembering for them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Final

from msgspec.structs import replace

from cabo.engine.events import Event
from cabo.engine.visibility import visible
from cabo.protocol.messages import Moment

_BACK_FACE_DOWN: Final = frozenset({"take", "miss", "mismatch"})
_ONTO_THE_PILE: Final = frozenset({"open", "discard", "replace", "snap"})


def faces_to_forget(moment: Moment, earlier: Sequence[Moment]) -> list[tuple[int, int]]:
    """The events whose faces `moment` turns face down again, as `Moment.forget` lists them."""
    forget = []
    for index, event in enumerate(visible(moment.events, None)):
        if event.kind in _BACK_FACE_DOWN and event.cards:
            forget.append((moment.seq, index))
        if event.kind == "take":
            # The line that put the card on the pile would give it away too.
            sources = (at for at, was in _latest_first(earlier) if was.kind in _ONTO_THE_PILE)
            forget.extend(islice(sources, 1))
    return forget


def redacted(moment: Moment, forget: set[tuple[int, int]]) -> Moment:
    """A past moment's public events, less the faces that have been forgotten since."""
    events = [
        replace(event, cards=()) if (moment.seq, index) in forget else event
        for index, event in enumerate(visible(moment.events, None))
    ]
    return Moment(moment.seq, events, moment.notices)


def _latest_first(moments: Sequence[Moment]) -> Iterator[tuple[tuple[int, int], Event]]:
    for moment in reversed(moments):
        for index, event in reversed(list(enumerate(visible(moment.events, None)))):
            yield (moment.seq, index), event
