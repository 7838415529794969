"""What each member is told. Every message is built from allowed fields; nothing is stripped."""

from typing import Final, TypeVar, cast

import msgspec
from msgspec.structs import replace

from cabo.engine.actions import Offer, Position
from cabo.engine.events import Event
from cabo.engine.offers import offers
from cabo.engine.settings import differences
from cabo.engine.showing import visible
from cabo.engine.view import Board
from cabo.protocol.messages import (
    Face,
    HoldView,
    Look,
    MemberView,
    Moment,
    Pace,
    TableView,
    Welcome,
    You,
)
from cabo.table.deadlines import clock_ends, hold_seconds, look_ends, waited_for
from cabo.table.decide_play import may_pass
from cabo.table.entries import Member
from cabo.table.play import Play
from cabo.table.table import Table

T = TypeVar("T")

_FLEETING: Final = frozenset({"miss", "mismatch", "take"})
_encode: Final = msgspec.json.Encoder().encode


def sealed(part: T) -> T:
    """Stands for a part of a message, as its JSON: one object to keep, and quick to send again."""
    return cast(T, msgspec.Raw(_encode(part)))


def welcome(table: Table, member: Member, since: int | None, now: float) -> Welcome:
    since = table.seq if since is None else since
    log = [_recollection(moment) for moment in table.moments if moment.seq <= since]
    missed = [
        Moment(moment.seq, visible(moment.events, None), moment.notices)
        for moment in table.moments
        if moment.seq > since
    ]
    if member.role == "program" and table.play:
        log, missed = [], [Moment(table.seq, table.play.events(table.seat_of.get(member.id)))]
    return Welcome(
        table.seq,
        pace(table, now),
        you(table, member, now),
        board(table),
        table_view(table),
        log,
        missed,
        list(table.chat),
    )


def table_view(table: Table) -> TableView:
    play = table.play
    outcome = play.round.outcome if play else None
    return TableView(
        table.code,
        table.stage,
        table.host,
        [
            MemberView(
                m.id,
                m.name,
                m.role,
                m.level,
                m.sitting,
                m.role == "bot" or m.id in table.present,
                m.stand_in,
                m.left,
                m.aid,
                m.wins,
            )
            for m in table.members.values()
        ],
        list(table.seat_of),
        table.rules,
        differences(table.rules),
        table.options,
        table.paused,
        len(play.game.sheet.points) if play else 0,
        table.sheet,
        outcome,
        table.mark if outcome else None,
        play.game.tutorial if play else None,
    )


def board(table: Table) -> Board | None:
    play = table.play
    if play is None:
        return None
    shown = play.round.board()
    if play.unready and not play.actions:
        return replace(shown, top=None, open=False, pile=0, deck=shown.deck + shown.pile)
    return shown


def pace(table: Table, now: float) -> Pace:
    play = table.play
    if play is None:
        return Pace(table.prompt)
    hold = None
    if play.hold and table.options.relaxed:
        hold = HoldView(play.hold.id, None, None, play.hold.final)
    elif play.hold:
        seconds = hold_seconds(table, play)
        left = _ms(play.hold.started + seconds, play.hold.started if table.paused else now)
        hold = HoldView(play.hold.id, round(1000 * seconds), left, play.hold.final)
    waiting = waited_for(table, play)
    timed = play.wait[0] == "over"
    for seat in waiting:
        timed = timed or not play.seats[seat].automated
    looks = play.looks.items()
    return Pace(
        play.prompt,
        play.race.id if play.race and play.state.open else None,
        hold,
        waiting,
        [(seat, look.at) for seat, look in looks if look.why != "stand_in"] if looks else [],
        _ms(clock_ends(table, play), now) if timed else None,
    )


def you(table: Table, member: Member, now: float) -> You:
    play, seat = table.play, table.seat_of.get(member.id)
    yours = You(member.id, seat)
    if play is None or seat is None or member.stand_in:
        return yours
    state = play.state
    if not play.unready:
        yours.offers = _lesson(play, seat) if play.script else offers(state, seat)
    if state.holder == seat and state.held:
        yours.held = state.held.name
        yours.held_power = state.held.power if state.held.has_power and not state.taken else None
    if look := play.looks.get(seat):
        ends = look_ends(table, play, seat) if seat in play.lookers() else None
        yours.look = Look(look.id, look.why, _faces(play, look.at), _ms(ends, now))
    if member.aid:
        yours.known = _faces(play, play.known_to(seat))
    if play.hold:
        yours.may_pass = may_pass(play, seat)
    if play.race and play.race.claims:
        yours.pending = [at for c in play.race.claims.values() if c.seat == seat for at in c.at]
    if play.script:
        yours.lesson = play.actions
    return yours


def _lesson(play: Play, seat: int) -> list[Offer]:
    lesson = play.scripted()
    if lesson is None or lesson.seat != seat:
        return []
    if lesson.do == "snap" and len(lesson.at) > 1:
        return [Offer("snap", (lesson.at,), several=True)]
    return [Offer(lesson.do, tuple((at,) for at in lesson.at))]


def _faces(play: Play, at: list[Position]) -> list[Face]:
    return [Face(position, play.state.card(position).name) for position in at]


def _recollection(moment: Moment) -> Moment:
    """A past moment, less the faces that a player has to remember."""
    events = [
        Event(event.kind, event.seat, event.at) if event.kind in _FLEETING else event
        for event in visible(moment.events, None)
    ]
    return Moment(moment.seq, events, moment.notices)


def _ms(deadline: float | None, now: float) -> int | None:
    return None if deadline is None else max(0, round(1000 * (deadline - now)))
