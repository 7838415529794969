"""The entries that a table makes by itself, and when, so that nobody can block it."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from random import Random
from typing import Final

from cabo.engine.actions import Action
from cabo.engine.rulebook import rulebook
from cabo.engine.rules import MIN_PLAYERS
from cabo.protocol import HEAD_START_S
from cabo.protocol.refusal import Refusal
from cabo.table.dealing import Dealer, checkpoint, next_deal
from cabo.table.decide import next_players
from cabo.table.log import entries
from cabo.table.log.entries import Entry, Member
from cabo.table.members import permissions, seat_requests
from cabo.table.play.live_round import LiveRound
from cabo.table.play.race import LAST_HOLD_EXTRA, Race
from cabo.table.play.timing import bot_reaction_ms, time_to_snap
from cabo.table.table import Table

STAND_IN_AFTER: Final = 30.0
HOST_AFTER: Final = 10.0
LOOK_FOR: Final = 5.0
# Seconds for a person to add up their hand, once their move, its hold and any look are over.
CALL_WITHIN: Final = 5.0
AT_ONCE: Final = -inf

Deadline = tuple[float, Callable[[], Entry]]


def next_deadline(table: Table, dealer: Dealer) -> Deadline | None:
    soonest: Deadline | None = None
    if table.running():
        for deadline in _deadlines(table, dealer):
            if soonest is None or deadline[0] < soonest[0]:
                soonest = deadline
    return soonest


def waited_for(table: Table, live: LiveRound) -> list[int]:
    """The seats that play can't go on without."""
    wait = live.wait[0]
    if wait == "move":
        return [] if live.board.actor is None else [live.board.actor]
    if wait == "hold":
        return live.undecided() if table.options.relaxed else []
    if wait == "look":
        return live.lookers()
    if wait == "ready":
        return sorted({*live.unready, *live.referee.choosing})
    return [table.seat_of[id] for id in _yet_to_vote(table) if id in table.seat_of]


def awaited(table: Table, live: LiveRound) -> list[int]:
    """The members that play can't go on without. At the results, some may have no seat yet."""
    if live.wait[0] == "over":
        return _yet_to_vote(table)
    return [live.seats[seat].id for seat in waited_for(table, live)]


def absent(table: Table, live: LiveRound) -> list[int]:
    """The members who are away, and whom play waits for with no stand-in to come."""
    if not table.options.wait_for_absent:
        return []
    seats = {*waited_for(table, live), live.deciding_on_call()}
    members = (member for seat, member in enumerate(live.seats) if seat in seats)
    return [member.id for member in members if _waits_for_return(table, member)]


def clock_ends(table: Table, live: LiveRound) -> float | None:
    clock = table.clock()
    if clock is None or table.paused or (live.wait[0] == "over" and not table.votes):
        return None
    if not live.allows.clock:
        return None
    if live.wait[0] == "move" and live.deciding_on_call() is not None:
        return None  # the next player's time has yet to start
    since = live.since
    if table.options.wait_for_absent:
        if absent(table, live):
            return None
        since = max([since, *map(table.presence_since, awaited(table, live))])
    return live.since if live.clock_is_finishing_turn() else since + clock


def _waits_for_return(table: Table, member: Member) -> bool:
    """Whether the member is away, at a table that waits for them."""
    return table.options.wait_for_absent and not member.automated and member.id not in table.present


def _is_unhurried(table: Table, member: Member) -> bool:
    """Whether the member may take as long as they like over a look, or over whether to call."""
    return table.options.family and table.clock() is None and member.id in table.present


def _call_ends(table: Table, live: LiveRound, member: Member) -> float | None:
    assert live.turn
    if _is_unhurried(table, member) or _waits_for_return(table, member):
        return None
    back = table.presence_since(member.id) if table.options.wait_for_absent else AT_ONCE
    return max(live.since, live.turn.moved_at, back) + CALL_WITHIN


def hold_seconds(table: Table, live: LiveRound) -> float:
    assert live.hold and live.race
    extra = live.race.allowance + live.hold.final * LAST_HOLD_EXTRA
    head_start = HEAD_START_S * live.anyone_has_head_start()
    return time_to_snap(table.options, live) + head_start + extra


def look_ends(table: Table, live: LiveRound, seat: int) -> float | None:
    """When a look times out. Its time runs only while its owner is present."""
    member = live.seats[seat].id
    if not live.allows.clock or table.paused or member not in table.present:
        return None
    if live.seats[seat].shared or _is_unhurried(table, live.seats[seat]):
        return None
    return max(live.looks[seat].since, table.presence_since(member)) + LOOK_FOR


def _deadlines(table: Table, dealer: Dealer) -> Iterator[Deadline]:
    if table.host != table.founder or table.host not in table.present:
        yield from _new_host(table)
    if table.access.requests:
        yield from _requests(table)
    live = table.live
    if live is None or table.paused:
        return
    wait = live.wait[0]
    if wait == "over":
        ends = clock_ends(table, live) if _yet_to_vote(table) else AT_ONCE
        too_few = table.among_strangers and len(table.rematch()) < MIN_PLAYERS
        if table.votes and ends is not None and not too_few:
            yield ends, partial(_deal_or_lobby, table, dealer)
        return
    if wait == "move" and live.referee.phase == "turn" and not live.racing():
        if live.turn and live.turn.call_is_due(live.referee):
            yield AT_ONCE, partial(entries.Acted, Action("call", live.turn.seat))
        elif (deciding := live.deciding_on_call()) is not None:
            if (ends := _call_ends(table, live, live.seats[deciding])) is not None:
                yield ends, partial(entries.Intended, deciding, False)
        elif table.inactivity.is_idle(live):
            yield AT_ONCE, partial(entries.Paused, True, idle=True)
    if live.race and live.race.claims:
        yield from _settling(table, live, live.race)
        if wait != "hold":
            return
    elif live.hold and not table.options.relaxed:
        yield live.hold.started + hold_seconds(table, live), entries.Released
    elif wait == "move" and live.referee.phase == "reveal":
        yield AT_ONCE, partial(entries.Acted, Action("reveal"))
    for seat in waited_for(table, live):
        member = live.seats[seat]
        if member.automated:
            continue
        if (ends := _stand_in_at(table, live, member)) is not None:
            yield ends, partial(entries.StoodIn, member.id, True)
        if wait == "look" and (ends := look_ends(table, live, seat)) is not None:
            yield ends, partial(entries.Lowered, seat)
        # Those who have chosen may look for as long as others are choosing.
        if live.referee.phase == "opening" and seat not in live.referee.choosing:
            continue
        if (ends := clock_ends(table, live)) is not None:
            yield ends, partial(_timeout, live, seat, member.id not in table.present)


def _stand_in_at(table: Table, live: LiveRound, member: Member) -> float | None:
    if table.options.wait_for_absent:
        return None
    if table.inactivity.needs_stand_in(member.id) and not live.clock_is_finishing_turn():
        return AT_ONCE
    if member.id in table.present:
        return None
    return max(live.since, table.presence_since(member.id)) + STAND_IN_AFTER


def _requests(table: Table) -> Iterator[Deadline]:
    for id, request in table.access.requests.items():
        if not request.vouched:
            yield (
                table.access.asked_at[id] + seat_requests.LAPSES_AFTER,
                partial(entries.Declined, id),
            )
        elif request.member in table.present:
            yield AT_ONCE, partial(entries.Declined, id)
        elif (when := permissions.vouching_counts_at(table, request)) is not None:
            yield when, partial(seat_requests.admit, table, request, vouched=True)


def _new_host(table: Table) -> Iterator[Deadline]:
    """Makes the founder host whenever they are present, and replaces a host who is away."""
    if table.founder is not None and table.founder in table.present:
        yield AT_ONCE, partial(entries.Hosted, table.founder)
    elif table.host not in table.present and not table.among_strangers:
        people = sorted(table.people(), key=lambda member: not member.sitting)
        successors = [member.id for member in people if member.id in table.present]
        if successors:
            when = AT_ONCE if table.host is None else table.presence_since(table.host) + HOST_AFTER
            yield when, partial(entries.Hosted, successors[0])


def _yet_to_vote(table: Table) -> list[int]:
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


def _settling(table: Table, live: LiveRound, race: Race) -> Iterator[Deadline]:
    claims = race.claims
    all_in = live.hold is not None and not live.undecided()
    if table.options.relaxed:
        if all_in or not live.hold:
            after = race.discarder + 1
            order = sorted(claims, key=lambda seq: (claims[seq].seat - after) % len(live.seats))
            order.sort(key=lambda seq: -live.head_start_ms(claims[seq].seat))
            yield AT_ONCE, partial(entries.Settled, order)
        return
    times = {seq: claim.score_ms - live.head_start_ms(claim.seat) for seq, claim in claims.items()}
    best = min(times.values())

    def settled() -> Entry:
        ties = _tie_breakers(live, race)
        due = [seq for seq in claims if all_in or times[seq] == best]
        return entries.Settled(sorted(due, key=lambda seq: (times[seq], ties[claims[seq].seat])))

    yield AT_ONCE if all_in else race.unbeatable_at(best + live.longest_head_start_ms()), settled


def _tie_breakers(live: LiveRound, race: Race) -> list[float]:
    """A tie-breaker for each seat, lowest first. It is seeded, for the daily deal's sake.

    Bots tie when the hold cuts their reactions short, and then they keep their order.
    """
    toss = Random(f"{live.game.secret}/{race.action}")
    return [
        bot_reaction_ms(live, seat) + toss.random() if member.automated else toss.uniform(0, 2000)
        for seat, member in enumerate(live.seats)
    ]


def _timeout(live: LiveRound, seat: int, absent: bool) -> Entry:
    wait = live.wait[0]
    if wait == "ready" and seat not in live.referee.choosing:
        return entries.Readied(seat, absent)
    if wait == "hold":
        return entries.Passed(seat)
    if wait == "look":
        return entries.Lowered(seat)
    return entries.Acted(safe_move(live, seat), timeout=True)


def safe_move(live: LiveRound, seat: int) -> Action:
    """Leaves the hand as it is if the rules allow, and otherwise gives up its worst card."""
    moves = [action for action in live.round.legal_actions(seat) if action.do != "snap"]
    for move in moves:
        if not move.at:
            return move
    known, points = live.round.recall(seat), rulebook(live.round.rules).points
    average = sum(points.values()) / len(points)

    def worth(move: Action) -> float:
        card = known[move.at[0][0]][move.at[0][1]]
        return average if card is None else points[card]

    return max(moves, key=worth)
