"""Notices players who have stopped playing, though a frozen page still answers pings."""

from collections import Counter
from typing import Final

from cabo.table.log import entries
from cabo.table.play.live_round import LiveRound

CLOCKS_BEFORE_A_STAND_IN: Final = 2
# People may watch bots play each other, but under some rules that round never ends.
LAPS_OF_BOTS_ALONE: Final = 30


class Inactivity:
    def __init__(self) -> None:
        self.missed: Counter[int] = Counter()
        """How many clocks in a row each member has let run out."""
        self._quiet_turns = 0

    def heard_from(self, member: int) -> None:
        self.missed.pop(member, None)
        self._quiet_turns = 0

    def start_afresh(self, present: frozenset[int]) -> None:
        """Forgets the missed clocks of those who are present, after a pause."""
        self.missed = Counter({id: n for id, n in self.missed.items() if id not in present})
        self._quiet_turns = 0

    def note(self, entry: entries.RoundEntry, live: LiveRound) -> None:
        """Counts a timeout, or a turn with no command. Call it before the entry is applied."""
        if entry.by is not None:
            return
        seat = None
        if isinstance(entry, entries.Acted):
            do = entry.action.do
            self._quiet_turns += do in ("draw", "take") or (do == "call" and not live.turn)
            if entry.timeout and not live.clock_is_finishing_turn():
                seat = entry.action.seat
        elif isinstance(entry, entries.Readied | entries.Passed):
            seat = entry.seat
        if seat is not None and not live.seats[seat].automated:
            self.missed[live.seats[seat].id] += 1

    def needs_stand_in(self, member: int) -> bool:
        return self.missed[member] >= CLOCKS_BEFORE_A_STAND_IN

    def is_idle(self, live: LiveRound) -> bool:
        """Whether a whole lap has gone by with no command from anybody."""
        playing = live.seats
        if live.round.rules.empty_hand == "play_on":
            # A lap passes over those who are out, and they have nothing to press meanwhile.
            hands = live.round.board().hands
            playing = [member for member, hand in zip(playing, hands, strict=True) if any(hand)]
        if self._quiet_turns < len(playing):
            return False
        bots_alone = all(member.role == "bot" or member.left for member in playing)
        watched = all(member.automated for member in playing) and not all(
            member.automated for member in live.seats
        )
        return not (bots_alone or watched) or self._quiet_turns >= LAPS_OF_BOTS_ALONE * len(playing)
