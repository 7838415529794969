"""What the bots have learnt of each player's style at this table.

It is no part of the log, so it goes with a restart, and is learnt again within a round or two.
"""

from cabo.bots.belief.profiles import Past, Profile, updated_profiles
from cabo.bots.kit.bot import scores_so_far
from cabo.table.play.live_round import LiveRound


class PlayerProfiles:
    def __init__(self) -> None:
        self._profiles: dict[int, Profile] = {}
        """By member, for those who played the last round."""
        self._noted: str | None = None

    def note(self, live: LiveRound, mark: str) -> None:
        """Learns from a finished round, once. It skips seats that a stand-in is playing."""
        if mark == self._noted:
            return
        before = self._of(live)
        after = updated_profiles(before, live.round.rules, live.events(None))
        self._noted = mark
        self._profiles = {
            member.id: old if member.stand_in else new
            for member, old, new in zip(live.seats, before, after, strict=True)
        }

    def past(self, live: LiveRound) -> Past:
        sheet = live.game.sheet
        scores = scores_so_far(live.round.rules, sheet, len(live.seats))
        return Past(self._of(live), scores, len(sheet.scores))

    def _of(self, live: LiveRound) -> list[Profile]:
        return [self._profiles.get(member.id, []) for member in live.seats]
