"""An evening's awards. They are spread out, so that not only the winner gets one."""

from collections.abc import Callable
from sys import maxsize
from typing import Final, NamedTuple

from cabo.protocol.standings import Award, AwardKind, Standing

MOST_AWARDS: Final = 5
MOST_EACH: Final = 3
MOST_SHARING: Final = 2


class _Contest(NamedTuple):
    kind: AwardKind
    figure: Callable[[Standing], int | None]
    worthy: range
    """The figures that are worth an award, from the worst to the best."""


# The better ones first.
_CONTESTS: Final = (
    _Contest("champion", lambda player: player.wins, range(1, maxsize)),
    _Contest("quickest", lambda player: player.quickest_snap_ms, range(5000, 0, -1)),
    _Contest("caller", lambda player: player.calls_won, range(1, maxsize)),
    _Contest("streak", lambda player: player.best_streak, range(2, maxsize)),
    _Contest("butterfingers", lambda player: player.snaps_wrong, range(1, maxsize)),
    _Contest("lightest", lambda player: player.lowest_total, range(10, -maxsize // 2, -1)),
    _Contest("snapper", lambda player: player.snaps_right, range(2, maxsize)),
    _Contest("climber", lambda player: player.rating_change, range(1, maxsize)),
    _Contest("heaviest", lambda player: player.highest_total, range(20, maxsize)),
)


def awards(players: list[Standing]) -> list[Award]:
    earned = [award for contest in _CONTESTS if (award := _earned(contest, players))]
    chosen: list[Award] = []

    def held(award: Award) -> int:
        return min(sum(id in each.players for each in chosen) for id in award.players)

    while earned and len(chosen) < MOST_AWARDS:
        earned.remove(award := min(earned, key=held))
        if held(award) < MOST_EACH:
            chosen.append(award)
    return chosen


def _earned(contest: _Contest, players: list[Standing]) -> Award | None:
    found = ((each.id, contest.figure(each)) for each in players)
    figures = {
        id: figure for id, figure in found if figure is not None and figure in contest.worthy
    }
    if not figures:
        return None
    best = max(figures.values(), key=contest.worthy.index)
    winners = [id for id, figure in figures.items() if figure == best]
    shared_by_too_many = len(winners) > min(MOST_SHARING, len(players) - 1)
    if shared_by_too_many and contest.kind != "champion":
        return None
    return Award(contest.kind, winners, best)
