"""The first entry of a new table: a lobby, a quick game, a challenge, or a position."""

from collections.abc import Sequence
from datetime import date
from importlib.resources import files
from itertools import islice
from typing import Final

from msgspec.structs import replace

from cabo.bots.builtin.characters import CHARACTERS, LADDER
from cabo.engine.referee import Referee
from cabo.engine.round import Round
from cabo.engine.rules import PRESETS, Rules
from cabo.engine.settings import RulesError, make_rules
from cabo.protocol.http import NewTable, Resume
from cabo.protocol.messages import Daily
from cabo.protocol.options import Level, Options
from cabo.record.files import decode_record
from cabo.record.format import Record, RecordError, parse_record, round_record
from cabo.record.replay import steps
from cabo.record.text import plain
from cabo.table.dealing import Dealer, next_deal
from cabo.table.entries import LOG_FORMAT, NEVER, Checkpoint, Member
from cabo.table.keys import key_hash, token_hash
from cabo.table.modes.daily import deal_of, opponents_in, seeded_game
from cabo.table.names import free_name
from cabo.table.portraits import free_colour
from cabo.table.refusal import Refusal
from cabo.table.seating import bot_member, portray
from cabo.table.table import Table
from cabo.words import msg

FIRST_SEQ: Final = 1
MAX_RESUMED_ACTIONS: Final = 2000
CHALLENGE_RULES: Final = PRESETS["classic"]


def open_table(request: NewTable, token: str, dealer: Dealer) -> Checkpoint:
    host = Member(0, free_name(request.name, []), "person", token_hash(token))
    host.key_hash, host.last_deal = key_hash(request.key), NEVER
    portray(host, [], request.animal, request.colour)
    if request.daily is not None:
        return _daily(request.daily, host, request.options, dealer)
    if request.rung is not None:
        return _rung(request.rung, host, request.options, dealer)
    try:
        if request.tutorial is not None:
            return _tutorial(request.tutorial, host, dealer)
        if request.resume:
            return _resumed(request.resume, host, request.options, dealer)
        rules = make_rules(request.rules)
    except RulesError as error:
        raise Refusal("bad_input", error.message or str(error)) from None
    except RecordError as error:
        raise Refusal("bad_input", str(error)) from None
    members = [host]
    for level in request.bots:
        members.append(bot_member(len(members), level, members))
    lobby = _lobby(members, rules, request.options, dealer)
    if not request.start:
        return lobby
    # The deal itself is the first entry, so the lobby stands just before it.
    return next_deal(Table("", FIRST_SEQ - 1, lobby, 0.0), dealer)


def _lobby(members: list[Member], rules: Rules, options: Options, dealer: Dealer) -> Checkpoint:
    return Checkpoint(
        format=LOG_FORMAT,
        mark=dealer.secret(),
        members=members,
        next_member=len(members),
        host=0,
        founder=0,
        rules=rules,
        options=options,
    )


def challenge(host: Member, names: Sequence[str], options: Options, dealer: Dealer) -> Checkpoint:
    """A lobby with these characters, which nobody can join and in which nothing helps."""
    members = [host]
    for name in names:
        level, animal, colour, _ = CHARACTERS[name]
        bot = bot_member(len(members), level, members, name)
        members.append(replace(bot, animal=animal, colour=free_colour(colour, members)))
        members[-1].character = name
    return _lobby(members, CHALLENGE_RULES, replace(options, memory_aid=False, locked=True), dealer)


def _daily(day: date, host: Member, options: Options, dealer: Dealer) -> Checkpoint:
    seed, par = deal_of(day)
    opened = challenge(host, opponents_in(seed), options, dealer)
    game = seeded_game(CHALLENGE_RULES, seed, FIRST_SEQ)
    return replace(opened, deals=1, game=replace(game, daily=Daily(day.isoformat(), par)))


def _rung(rung: int, host: Member, options: Options, dealer: Dealer) -> Checkpoint:
    if not 1 <= rung <= len(LADDER):
        raise Refusal("bad_input", msg("refused-no-rung", rungs=len(LADDER)))
    opened = challenge(host, LADDER[rung - 1].opponents, options, dealer)
    seats = [member.id for member in opened.members]
    game = dealer.game(seats, dealer.deal(opened.rules, len(seats), 0), FIRST_SEQ, rung=rung)
    return replace(opened, deals=1, game=game)


def _tutorial(name: str, host: Member, dealer: Dealer) -> Checkpoint:
    lessons = {file.name: file for file in (files("cabo.table") / "lessons").iterdir()}
    name = name.strip().lower()
    if f"{name}.json" not in lessons:
        raise Refusal("bad_input", msg("refused-no-tutorial", name=plain(name[:40])))
    record = decode_record(lessons[f"{name}.json"].read_bytes())
    options = Options(relaxed=True, clock_s="off", locked=True)
    opened = _from_position(record, next(steps(record, 0)), 0, host, "steady", options, dealer)
    assert opened.game
    opened.game = replace(opened.game, tutorial=name, script=record.rounds[0].actions)
    return opened


def _resumed(resume: Resume, host: Member, options: Options, dealer: Dealer) -> Checkpoint:
    record = parse_record(resume.record)
    if not (0 <= resume.round < len(record.rounds) and 0 <= resume.seat < len(record.players)):
        raise Refusal("bad_input", msg("refused-no-such-position"))
    if not 0 <= resume.action <= min(len(record.rounds[resume.round].actions), MAX_RESUMED_ACTIONS):
        raise Refusal("bad_input", msg("refused-cannot-go-on"))
    position = next(islice(steps(record, resume.round), resume.action, None))
    if position.over:
        raise Refusal("bad_input", msg("refused-already-over"))
    opened = _from_position(record, position, resume.seat, host, resume.level, options, dealer)
    assert opened.game
    opened.game = replace(opened.game, resumed=True)
    return opened


def _from_position(
    record: Record,
    position: Round,
    seat: int,
    host: Member,
    level: Level,
    options: Options,
    dealer: Dealer,
) -> Checkpoint:
    members = [host]
    for other, name in enumerate(record.players):
        if other != seat:
            coming = record.players[other + 1 :]
            members.append(bot_member(len(members), level, members, name, coming))
    seats = [member.id for member in members[1:]]
    seats.insert(seat, host.id)
    opened = _lobby(members, record.rules, options, dealer)
    opened.game = dealer.game(
        seats,
        Referee(position).deal,
        FIRST_SEQ,
        played=position.actions,
        reshuffles=round_record(position).reshuffles,
    )
    return opened
