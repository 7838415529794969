"""What the table does by itself, and when: nobody can block it."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from typing import Final

from cabo.engine.actions import Action
from cabo.table import entries
from cabo.table.dealing import Dealer, checkpoint, next_deal
from cabo.table.decide import next_players
from cabo.table.entries import Entry
from cabo.table.play import Play
from cabo.table.race import LAST_HOLD_EXTRA, Race
from cabo.table.refusal import Refusal
from cabo.table.table import Table

STAND_IN_AFTER = 30.0  # not Final, which mypyc would inline: tests change it
HOST_AFTER: Final = 10.0
LOOK_FOR: Final = 5.0
AT_ONCE: Final = -inf

Deadline = tuple[float, Callable[[], Entry]]


def next_deadline(table: Table, dealer: Dealer) -> Deadline | None:
    soonest: Deadline | None = None
    if table.running():
        for deadline in _deadlines(table, dealer):
            if soonest is None or deadline[0] < soonest[0]:
                soonest = deadline
    return soonest


def waited_for(table: Table, play: Play) -> list[int]:
    """The seats that play can't go on without."""
    wait = play.wait[0]
    if wait == "move":
        return [play.state.actor] if play.state.phase != "reveal" else []
    if wait == "hold":
        return play.undecided() if table.options.relaxed else []
    if wait == "look":
        return play.lookers()
    if wait == "ready":
        return sorted(play.unready)
    return [table.seat_of[id] for id in _yet_to_ask(table) if id in table.seat_of]


def clock_ends(table: Table, play: Play) -> float | None:
    clock = table.clock()
    if clock is None or table.paused or (play.wait[0] == "over" and not table.votes):
        return None
    if play.script:
        return None  # a safe move would leave the lesson
    # One timeout finishes the whole turn.
    finishing = play.wait[0] == "move" and play.state.phase != "turn"
    return play.since + (0 if finishing and play.timed_out == play.state.actor else clock)


def hold_seconds(table: Table, play: Play) -> float:
    assert play.hold and play.race
    return table.options.hold_s + play.race.allowance + play.hold.final * LAST_HOLD_EXTRA


def look_ends(table: Table, play: Play, seat: int) -> float | None:
    """A look's time runs only while its owner is there to see it."""
    member = play.seats[seat].id
    if play.script or table.paused or member not in table.present:
        return None
    return max(play.looks[seat].since, table.since_change(member)) + LOOK_FOR


def _deadlines(table: Table, dealer: Dealer) -> Iterator[Deadline]:
    if table.host != table.founder or table.host not in table.present:
        yield from _new_host(table)
    play = table.play
    if play is None or table.paused:
        return
    wait = play.wait[0]
    if wait == "over":
        ends = clock_ends(table, play) if _yet_to_ask(table) else AT_ONCE
        if table.votes and ends is not None:
            yield ends, partial(_deal_or_lobby, table, dealer)
        return
    if play.race and play.race.claims:
        yield from _settling(table, play, play.race, dealer)
        if wait != "hold":
            return
    elif play.hold and not table.options.relaxed:
        yield play.hold.started + hold_seconds(table, play), entries.Released
    elif wait == "move" and play.state.phase == "reveal":
        yield AT_ONCE, partial(entries.Acted, Action("reveal"))
    for seat in waited_for(table, play):
        member = play.seats[seat]
        if member.automated:
            continue
        if member.id not in table.present:
            patience_ends = table.waiting_since(play, member.id) + STAND_IN_AFTER
            yield patience_ends, partial(entries.StoodIn, member.id, True)
        if wait == "look" and (ends := look_ends(table, play, seat)) is not None:
            yield ends, partial(entries.Lowered, seat)
        if (ends := clock_ends(table, play)) is not None:
            yield ends, partial(_timeout, play, seat, member.id not in table.present)


def _new_host(table: Table) -> Iterator[Deadline]:
    """A phone drops its socket whenever its owner shares the link, so the founder gets it back."""
    if table.founder is not None and table.founder in table.present:
        yield AT_ONCE, partial(entries.Hosted, table.founder)
    elif table.host not in table.present:
        people = [m for m in table.members.values() if m.role == "person" and not m.left]
        heirs = [m.id for m in sorted(people, key=lambda m: not m.sitting) if m.id in table.present]
        if heirs:
            when = AT_ONCE if table.host is None else table.since_change(table.host) + HOST_AFTER
            yield when, partial(entries.Hosted, heirs[0])


def _yet_to_ask(table: Table) -> list[int]:
    return [
        id
        for id in next_players(table)
        if id in table.present and id not in table.votes and not table.members[id].stand_in
    ]


def _deal_or_lobby(table: Table, dealer: Dealer) -> Entry:
    try:
        return next_deal(table, dealer)
    except Refusal:
        return checkpoint(table, dealer, None)


def _settling(table: Table, play: Play, race: Race, dealer: Dealer) -> Iterator[Deadline]:
    claims = race.claims
    all_in = play.hold is not None and not play.undecided()
    if table.options.relaxed:
        if all_in or not play.hold:
            after = race.discarder + 1
            order = sorted(claims, key=lambda seq: (claims[seq].seat - after) % len(play.seats))
            yield AT_ONCE, partial(entries.Settled, order)
        return
    best = min(claims.values(), key=lambda claim: claim.score_ms)

    def settled() -> Entry:
        coins = {claim.seat: dealer.rng.random() for claim in claims.values()}
        due = [seq for seq, claim in claims.items() if all_in or claim.score_ms == best.score_ms]
        return entries.Settled(
            sorted(due, key=lambda seq: (claims[seq].score_ms, coins[claims[seq].seat]))
        )

    yield AT_ONCE if all_in else race.unbeatable_at(best), settled


def _timeout(play: Play, seat: int, absent: bool) -> Entry:
    wait = play.wait[0]
    if wait == "ready":
        return entries.Readied(seat, absent)
    if wait == "hold":
        return entries.Passed(seat)
    if wait == "look":
        return entries.Lowered(seat)
    return entries.Acted(safe_move(play, seat), timeout=True)


def safe_move(play: Play, seat: int) -> Action:
    """Leaves the hand as it is if the rules allow, and otherwise gives up its worst card."""
    moves = [action for action in play.round.legal_actions(seat) if action.do != "snap"]
    for move in moves:
        if not move.at:
            return move
    known, points = play.round.recall(seat), play.state.book.points
    average = sum(points.values()) / len(points)

    def worth(move: Action) -> float:
        card = known[move.at[0][0]][move.at[0][1]]
        return average if card is None else points[card]

    return max(moves, key=worth)
