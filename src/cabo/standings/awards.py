"""An evening's awards. They go round, so that more than the winner has something to show."""

from collections.abc import Callable
from typing import Final, NamedTuple

from cabo.protocol.standings import Award, AwardKind, Standing

MOST_AWARDS: Final = 5
MOST_EACH: Final = 3
MOST_SHARING: Final = 2


class _Contest(NamedTuple):
    kind: AwardKind
    figure: Callable[[Standing], int | None]
    least: int | None = None
    """Less than this is not worth an award. Without it, the lowest figure wins."""


# The better ones first.
_CONTESTS: Final = (
    _Contest("champion", lambda player: player.wins, 1),
    _Contest("quickest", lambda player: player.quickest_snap_ms),
    _Contest("caller", lambda player: player.calls_won, 1),
    _Contest("streak", lambda player: player.best_streak, 2),
    _Contest("butterfingers", lambda player: player.snaps_wrong, 1),
    _Contest("lightest", lambda player: player.lowest_total),
    _Contest("snapper", lambda player: player.snaps_right, 2),
    _Contest("climber", lambda player: player.rating_change, 1),
    _Contest("heaviest", lambda player: player.highest_total, 20),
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
    figures = {each.id: found for each in players if (found := contest.figure(each)) is not None}
    if not figures:
        return None
    best = min(figures.values()) if contest.least is None else max(figures.values())
    winners = [id for id, figure in figures.items() if figure == best]
    shared_by_too_many = len(winners) > min(MOST_SHARING, len(players) - 1)
    if contest.least is not None and best < contest.least:
        return None
    if shared_by_too_many and contest.kind != "champion":
        return None
    return Award(contest.kind, winners, best)
