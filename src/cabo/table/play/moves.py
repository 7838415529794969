"""Turns a player's Ready, move, snap, pass or putting back into a log entry."""

from dataclasses import dataclass

from cabo.engine.actions import Action
from cabo.protocol import commands
from cabo.protocol.refusal import Refusal, stale
from cabo.table.log import entries
from cabo.table.log.entries import Entry, Member
from cabo.table.play.live_round import LiveRound
from cabo.table.play.race import score_ms
from cabo.table.table import Table
from cabo.words import YOU, msg

PlayCommand = (
    commands.Move
    | commands.Withdraw
    | commands.Uncall
    | commands.Pass
    | commands.Snap
    | commands.Ready
    | commands.PutBack
)


@dataclass(slots=True)
class Deferred:
    """A legal move that must wait for a hold or a look. `passed` is the pass that it implies."""

    passed: entries.Passed | None


def decide_play(
    table: Table, member: Member, command: PlayCommand, arrived: float, allowance: float
) -> Entry | Deferred | None:
    live, seat = table.live, table.seat_of.get(member.id)
    if live is None:
        raise stale()
    if seat is None:
        raise Refusal("not_now", msg("refused-watching"))
    if member.stand_in:
        raise Refusal("not_now", msg("refused-stand-in"))
    if isinstance(command, commands.PutBack):
        look = live.looks.get(seat)
        if look is None or look.id != command.look:
            return None
        return entries.Readied(seat) if seat in live.unready else entries.Lowered(seat)
    if isinstance(command, commands.Withdraw):
        if command.prompt != live.prompt:
            raise Refusal("too_late", msg("play-too-late-to-cancel"))
        return None
    if table.paused:
        raise Refusal("paused", msg("refused-paused"))
    if isinstance(command, commands.Pass):
        return _pass(live, seat) if live.hold and live.hold.id == command.hold else None
    if isinstance(command, commands.Snap):
        return _snap(live, seat, command, arrived, allowance)
    if isinstance(command, commands.Uncall):
        return _intend(live, seat, command.prompt, call=False)
    calling = isinstance(command, commands.Move) and command.do == "call" and not command.at
    if calling and live.round.rules.call_when == "after" and not live.opening:
        return _intend(live, seat, command.prompt, call=True)
    if command.prompt != live.prompt:
        raise stale()
    if isinstance(command, commands.Ready):
        if seat in live.referee.choosing:
            raise Refusal("not_now", msg("refused-choose-first"))
        return entries.Readied(seat) if seat in live.unready else None
    if command.seen is not None and live.moved_since(command.at, command.seen):
        raise Refusal("too_late", msg("refused-card-moved"))
    return _move(live, Action(command.do, seat, command.at), table.options.strict)


def may_pass(live: LiveRound, seat: int) -> bool:
    if not live.hold or seat in live.hold.passed or seat not in live.snappers:
        return False
    lesson = live.scripted() if live.script else None
    return not (lesson and lesson.seat == seat and lesson.do == "snap")


def _pass(live: LiveRound, seat: int) -> entries.Passed | None:
    return entries.Passed(seat) if may_pass(live, seat) else None


def _intend(live: LiveRound, seat: int, prompt: int, *, call: bool) -> entries.Intended | None:
    """Declares or cancels a call. Any prompt of the turn will do, to allow for a slow network."""
    turn = live.turn_to_call_after(seat)
    if turn and turn.prompt <= prompt <= live.prompt:
        ends_wait = not call and live.deciding_on_call() == seat
        return entries.Intended(seat, call) if ends_wait or call != bool(turn.calling) else None
    if call and prompt == live.prompt:
        _check(live, Action("call", seat))
    if call == (live.round.board().caller == seat):
        raise stale()
    raise Refusal("too_late", msg("refused-call-too-late" if call else "refused-call-made"))


def _move(live: LiveRound, action: Action, strict: bool) -> entries.Acted | Deferred:
    assert action.seat is not None
    if live.opening and action.do != "choose":
        raise Refusal("not_now", msg("refused-not-ready"))
    _check(live, action)
    if not strict and action.do in ("look", "swap"):
        if why := live.referee.misuse(action):
            raise Refusal("illegal", why)
    if live.holds_up(action.seat):
        return Deferred(_pass(live, action.seat))
    return entries.Acted(action)


def _snap(
    live: LiveRound, seat: int, snap: commands.Snap, arrived: float, allowance: float
) -> entries.Claimed:
    race = live.race
    too_late = Refusal("too_late", msg("refused-too-late"))
    if race is None or race.id != snap.discard or live.round.over:
        raise too_late
    score = score_ms(snap.ms, arrived - race.opened, min(allowance, race.allowance))
    if live.shut_out(seat):
        # It isn't logged, since the others would see the gap in `seq`.
        if not race.leader or race.leader.seat == seat:
            raise too_late
        rival, ms = live.seats[race.leader.seat].name, max(0, score - race.leader.score_ms)
        raise Refusal("too_late", msg("log-notice-beaten", who=YOU, rival=rival, ms=ms))
    if live.moved_since(snap.at, snap.seen):
        raise Refusal("too_late", msg("refused-card-moved"))
    _check(live, Action("snap", seat, snap.at))
    for claim in race.claims.values():
        if claim.seat == seat and not (
            live.round.rules.snapping in ("everyone", "chain") and _apart(claim, snap)
        ):
            raise stale()
    return entries.Claimed(seat, snap.at, snap.seen, score)


def _apart(claim: entries.Claimed, snap: commands.Snap) -> bool:
    return set(claim.at).isdisjoint(snap.at)


def _check(live: LiveRound, action: Action) -> None:
    why = live.referee.refusal(action)
    if why:
        raise Refusal("illegal", why)
    lesson = live.scripted()
    if lesson and (lesson.do, lesson.seat, {*lesson.at}) != (action.do, action.seat, {*action.at}):
        raise Refusal("not_now", msg("refused-follow-the-tip"))
