"""Turns a player's Ready, move, snap, pass or putting back into a log entry."""

from dataclasses import dataclass

from cabo.engine.actions import Action
from cabo.engine.offers import may_snap
from cabo.engine.refusals import misuse
from cabo.protocol import commands
from cabo.table import entries
from cabo.table.entries import Entry, Member
from cabo.table.play import Play
from cabo.table.race import score_ms
from cabo.table.refusal import Refusal, stale
from cabo.table.table import Table

PlayCommand = commands.Move | commands.Pass | commands.Snap | commands.Ready | commands.PutBack


@dataclass(slots=True)
class Later:
    """The move is good, but must wait. Choosing it may be a pass."""

    passed: entries.Passed | None


def decide_play(
    table: Table, member: Member, command: PlayCommand, arrived: float, allowance: float
) -> Entry | Later | None:
    play, seat = table.play, table.seat_of.get(member.id)
    if play is None:
        raise stale()
    if seat is None:
        raise Refusal("not_now", "You are watching this game.")
    if member.stand_in:
        raise Refusal("not_now", "A bot is playing for you: take your seat back first.")
    if isinstance(command, commands.PutBack):
        look = play.looks.get(seat)
        if look is None or look.id != command.look:
            return None
        return entries.Readied(seat) if seat in play.unready else entries.Lowered(seat)
    if table.paused:
        raise Refusal("paused", "The game is paused.")
    if isinstance(command, commands.Pass):
        return _pass(play, seat) if play.hold and play.hold.id == command.hold else None
    if isinstance(command, commands.Snap):
        return _snap(play, seat, command, arrived, allowance)
    if command.prompt != play.prompt:
        raise stale()
    if isinstance(command, commands.Ready):
        return entries.Readied(seat) if seat in play.unready else None
    return _move(play, Action(command.do, seat, command.at), table.options.strict)


def may_pass(play: Play, seat: int) -> bool:
    if not play.hold or seat in play.hold.passed or not may_snap(play.state, seat):
        return False
    lesson = play.scripted()
    return not (lesson and lesson.seat == seat and lesson.do == "snap")


def _pass(play: Play, seat: int) -> entries.Passed | None:
    return entries.Passed(seat) if may_pass(play, seat) else None


def _move(play: Play, action: Action, strict: bool) -> entries.Acted | Later:
    assert action.seat is not None
    if play.unready:
        raise Refusal("not_now", "Not everyone is ready yet.")
    _check(play, action)
    if not strict and action.do in ("look", "swap"):
        if why := misuse(play.state, action.do, action.at):
            raise Refusal("illegal", why)
    if play.holds_up(action.seat):
        return Later(_pass(play, action.seat))
    return entries.Acted(action)


def _snap(
    play: Play, seat: int, snap: commands.Snap, arrived: float, allowance: float
) -> entries.Claimed:
    race = play.race
    too_late = Refusal("too_late", "Too late: no penalty.")
    if race is None or race.id != snap.discard or play.round.over:
        raise too_late
    if play.state.open:
        if play.moved_since(snap.at, snap.seen):
            raise Refusal("too_late", "That card has just moved: no penalty.")
        _check(play, Action("snap", seat, snap.at))
    else:
        # The first claim that a race's loser makes is logged, for the record and the result.
        note = play.notes.get(race.action)
        if not race.leader or race.leader.seat == seat or (note and seat in note.late):
            raise too_late
    for claim in race.claims.values():
        if claim.seat == seat and not (play.state.book.everyone_snaps and _apart(claim, snap)):
            raise stale()
    score = score_ms(snap.ms, arrived - race.opened, min(allowance, race.allowance))
    return entries.Claimed(seat, snap.at, snap.seen, score)


def _apart(claim: entries.Claimed, snap: commands.Snap) -> bool:
    return set(claim.at).isdisjoint(snap.at)


def _check(play: Play, action: Action) -> None:
    why = play.round.refusal(action)
    if why:
        raise Refusal("illegal", why)
    lesson = play.scripted()
    if lesson and (lesson.do, lesson.seat, {*lesson.at}) != (action.do, action.seat, {*action.at}):
        raise Refusal("not_now", "For this lesson, follow the tip.")
