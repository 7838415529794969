"""What each member is told. Every message is built from allowed fields; nothing is stripped."""

from typing import Final

from msgspec.structs import replace

from cabo.engine.actions import Offer, Position
from cabo.engine.deal import cannot_seat
from cabo.engine.rules import MIN_PLAYERS
from cabo.engine.settings import differences
from cabo.engine.view import Board
from cabo.engine.visibility import visible
from cabo.protocol import taps
from cabo.protocol.messages import (
    Face,
    HoldView,
    Look,
    MemberView,
    Moment,
    Pace,
    SeatRequestView,
    TableView,
    Welcome,
    You,
)
from cabo.table.decide import may_ask
from cabo.table.log.entries import Member, SeatRequest
from cabo.table.members import permissions, seat_requests
from cabo.table.members.access import person_tag
from cabo.table.play.deadlines import (
    absent,
    awaited,
    clock_ends,
    hold_seconds,
    look_ends,
    waited_for,
)
from cabo.table.play.family import family_changes
from cabo.table.play.live_round import LiveRound
from cabo.table.play.moves import may_pass
from cabo.table.play.prospects import prospects
from cabo.table.play.race import notices_for
from cabo.table.play.redaction import redacted
from cabo.table.table import Table
from cabo.words import Message

_CALL: Final = Offer("call")


def welcome(table: Table, member: Member, since: int | None, now: float) -> Welcome:
    since = table.seq if since is None else since
    forget = {each for moment in table.moments for each in moment.forget}
    own = (replace(each, notices=notices_for(member.id, each.notices)) for each in table.moments)
    moments = [moment for moment in own if moment.events or moment.notices]
    log = [redacted(moment, forget) for moment in moments if moment.seq <= since]
    missed = [
        replace(moment, events=visible(moment.events, None))
        for moment in moments
        if moment.seq > since
    ]
    if member.role == "program" and table.live:
        log, missed = [], [Moment(table.seq, table.live.events(table.seat_of.get(member.id)))]
    shown = board(table)
    return Welcome(
        table.seq,
        pace(table, now),
        you(table, member, shown, now),
        shown,
        table_view(table),
        log,
        missed,
        list(table.chat),
        table.last if table.last and since < table.last.seq < table.opened_at else None,
    )


def table_view(table: Table) -> TableView:
    live = table.live
    outcome = table.outcome
    sitting = {member.id for member in table.lineup()}
    requests = [_request_view(table, request) for request in table.access.requests.values()]
    places = {member.id for member in table.members.values() if not member.left}
    view = TableView(
        table.code,
        table.stage,
        table.host,
        [
            MemberView(
                m.id,
                m.name,
                m.role,
                m.level,
                m.id in sitting,
                m.role == "bot" or m.id in table.present,
                m.stand_in,
                m.left,
                m.sees_known,
                m.wins,
                m.animal,
                m.colour,
                permissions.host_may_remove(table, m),
                m.vouched,
                m.helps,
                m.shared,
                person_tag(m) if table.among_strangers else None,
            )
            for m in table.members.values()
        ],
        list(table.seat_of),
        table.rules,
        differences(table.rules),
        table.options,
        table.paused,
        len(live.game.sheet.points) if live else 0,
        table.sheet,
        outcome,
        table.mark if outcome else None,
        idle=table.idle,
        ended_by=table.ended_by,
        cannot_deal=_cannot_deal(table),
        seat_requests=[each for each in requests if each.member in places],
        join_requests=[each for each in requests if each.member not in places],
        waiting_room=table.waiting_room,
        founder=table.founder,
        host_may=permissions.host_powers(table),
        title=table.title,
        gone_private=table.gone_private.copy(),
        forfeited=table.forfeited,
        evening_ended=table.evening_ended,
        chat_off=not table.allows_chat,
    )
    if live:
        view.mode, view.helped = live.allows, live.helped
        live.game.mode.describe(view)
    else:
        view.family_changes = family_changes(table.rules, table.options)
    return view


def _request_view(table: Table, request: SeatRequest) -> SeatRequestView:
    member = table.ever_a_member(request.member)
    return SeatRequestView(
        request.id,
        request.member,
        request.pin,
        permissions.approvers(table, request),
        seat_requests.name_asked(table, request),
        bool(member and member.removed),
    )


def _cannot_deal(table: Table) -> Message | None:
    players = len(table.lineup())
    if players < MIN_PLAYERS or not table.between_games():
        return None
    return cannot_seat(table.rules, players)


def board(table: Table) -> Board | None:
    live = table.live
    if live is None:
        return None
    shown = live.board
    if live.opening and live.from_the_deal:
        return replace(shown, top=None, open=False, pile=0, deck=shown.deck + shown.pile)
    return shown


def pace(table: Table, now: float) -> Pace:
    live = table.live
    if live is None:
        return Pace(table.prompt)
    hold = None
    if live.hold and table.options.relaxed:
        hold = HoldView(live.hold.id, None, None, live.hold.final)
    elif live.hold:
        seconds = hold_seconds(table, live)
        left = _ms(live.hold.started + seconds, live.hold.started if table.paused else now)
        hold = HoldView(live.hold.id, round(1000 * seconds), left, live.hold.final)
    waiting = waited_for(table, live)
    looks = live.looks
    pace = Pace(live.prompt, live.race.id if live.race and live.board.open else None, hold, waiting)
    if looks:
        pace.looking = [(seat, look.at) for seat, look in looks.items() if look.why != "stand_in"]
    over = live.wait[0] == "over"
    if over or waiting:
        pace.awaited = awaited(table, live)
        if over or not all(live.seats[seat].automated for seat in waiting):
            pace.clock_ms = _ms(clock_ends(table, live), now)
    pace.deciding, pace.absent = live.deciding_on_call(), absent(table, live)
    return pace


def you(table: Table, member: Member, shown: Board | None, now: float) -> You:
    live, seat = table.live, table.seat_of.get(member.id)
    yours = You(member.id, seat)
    if live is None or shown is None:
        return yours
    yours.may_ask = shown.phase == "over" and may_ask(table, member)
    if seat is None or member.stand_in:
        return yours
    _add_offers(yours, table, live, member, seat, shown)
    if shown.holder == seat:
        yours.held, yours.held_power = live.referee.held, live.referee.held_power
    looking = False
    if look := live.looks.get(seat):
        looking = seat in live.lookers()
        ends = look_ends(table, live, seat) if looking else None
        yours.look = Look(look.id, look.why, _faces(live, look.at), _ms(ends, now))
    # A tap on a card that is being looked at may well be meant to put it back.
    yours.must_arm = looking or taps.must_arm(shown, seat)
    if member.sees_known:
        yours.known = _faces(live, live.known_to(seat))
    if live.hold:
        yours.may_pass = may_pass(live, seat)
    if live.race and live.race.claims:
        yours.pending = [at for c in live.race.claims.values() if c.seat == seat for at in c.at]
    if live.script:
        yours.lesson, yours.aim_after_take = live.actions, None
        # A lesson that asks for a snap offers nothing else, so there a tap can't be misread.
        if yours.offers and yours.offers[0].do == "snap":
            yours.must_arm = False
    return yours


def _add_offers(
    yours: You, table: Table, live: LiveRound, member: Member, seat: int, shown: Board
) -> None:
    if live.opening and seat not in shown.choosing:
        return
    offers = _scripted_offers(live, seat) if live.script else live.referee.offers(seat)
    if live.turn and not live.opening and (turn := live.turn_to_call_after(seat)):
        yours.calling = bool(turn.calling)
        # A person may call ahead. A program's offers are the engine's, as its bot expects.
        if turn.calling:
            offers = [offer for offer in offers if offer.do != "call"]
        elif member.role == "person" and shown.may_call is None:
            offers.append(_CALL)
    yours.offers = offers
    # Most seats, most of the time, may only snap.
    if len(offers) > 1 or (offers and offers[0].do != "snap"):
        if member.role == "person" and _CALL in offers:
            yours.prospects = prospects(table.rules, shown, seat)
        yours.aim = taps.aim(offers, shown, table.options.strict)
        yours.aim_after_take = taps.aim_after_take(offers, shown, seat, table.rules)


def _scripted_offers(live: LiveRound, seat: int) -> list[Offer]:
    action = live.scripted()
    if action is None or action.seat != seat:
        return []
    if action.do == "snap" and len(action.at) > 1:
        return [Offer("snap", (action.at,), several=True)]
    return [Offer(action.do, tuple((at,) for at in action.at))]


def _faces(live: LiveRound, at: list[Position]) -> list[Face]:
    return [Face(position, live.referee.face(position)) for position in at]


def _ms(deadline: float | None, now: float) -> int | None:
    return None if deadline is None else max(0, round(1000 * (deadline - now)))
