"""The first entry of a new table: a lobby, a game dealt at once, or a mode's own round."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from cabo.bots.builtin.characters import CHARACTERS
from cabo.engine.deal import seeded_deal
from cabo.engine.referee import Referee
from cabo.engine.rules import PRESETS, Rules
from cabo.engine.settings import RulesError, make_rules
from cabo.protocol.http import Join, NewTable
from cabo.protocol.options import Options
from cabo.protocol.refusal import Refusal
from cabo.record.format import RecordError, round_record
from cabo.table.dealing import Dealer, next_deal
from cabo.table.log.entries import LOG_FORMAT, NEVER, Checkpoint, Game, Member
from cabo.table.members.access import key_hash, token_hash
from cabo.table.members.names import free_name
from cabo.table.members.portraits import free_colour
from cabo.table.members.seating import bot_member, portray
from cabo.table.modes import AnyMode, setup_for
from cabo.table.modes.mode import AgainstCharacters, FromPosition, Setup
from cabo.table.modes.quick import Quick
from cabo.table.table import Table

FIRST_SEQ: Final = 1
STRANGERS_OPTIONS: Final = Options(clock_s=30, locked=True)


def open_table(request: NewTable, token: str, dealer: Dealer) -> Checkpoint:
    host = Member(0, free_name(request.name, []), "person", token_hash(token))
    host.key_hash, host.last_deal = key_hash(request.key), NEVER
    portray(host, [], request.animal, request.colour)
    try:
        if special := setup_for(request):
            return open_in_mode(*special, host, request.options, dealer)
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


def open_for_strangers(
    people: Mapping[str, Join], bots: int, preset: str, dealer: Dealer
) -> Checkpoint:
    """Deals a quick game to `people`, by the hashes of their keys, which are their tokens too."""
    members: list[Member] = []
    # Shuffled, so that how one came to be matched doesn't decide who starts.
    for key in dealer.rng.sample(list(people), len(people)):
        who = people[key]
        member = Member(len(members), free_name(who.name, members), "person", key, key_hash=key)
        portray(member, members, who.animal, who.colour)
        members.append(member)
    for _ in range(bots):
        members.append(bot_member(len(members), "steady", members))
    rules, seats = PRESETS[preset], [member.id for member in members]
    game = dealer.game(seats, dealer.deal(rules, len(seats), 0), FIRST_SEQ, mode=Quick())
    lobby = _lobby(members, rules, STRANGERS_OPTIONS, dealer)
    return replace(lobby, host=None, founder=None, deals=1, game=game)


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


def open_in_mode(
    mode: AnyMode, setup: Setup, host: Member, options: Options, dealer: Dealer
) -> Checkpoint:
    if isinstance(setup, FromPosition):
        opened = _from_position(setup, host, setup.options or options, dealer)
    else:
        opened = _against_characters(setup, host, options, dealer)
    assert opened.game
    opened.game = replace(opened.game, mode=mode)
    aid = opened.options.memory_aid and mode.allows.aids
    locked = opened.options.locked or not mode.allows.joinable
    opened.options = replace(opened.options, memory_aid=aid, locked=locked, family=False)
    return opened


def _against_characters(
    setup: AgainstCharacters, host: Member, options: Options, dealer: Dealer
) -> Checkpoint:
    """The player has the first seat, and starts."""
    members, rules, seed = [host], PRESETS["classic"], setup.seed
    for name in setup.names:
        level, animal, colour, _ = CHARACTERS[name]
        bot = bot_member(len(members), level, members, name)
        colour = free_colour(colour, members)
        members.append(replace(bot, animal=animal, colour=colour, character=name))
    opened, seats = _lobby(members, rules, options, dealer), [member.id for member in members]
    if seed is None:
        game = dealer.game(seats, dealer.deal(rules, len(seats), 0), FIRST_SEQ)
    else:
        deal = seeded_deal(rules, len(seats), 0, seed)
        game = Game(seats=seats, deal=deal, secret=f"{seed:x}", bot_seed=seed, opened_at=FIRST_SEQ)
    return replace(opened, deals=1, game=game)


def _from_position(
    setup: FromPosition, host: Member, options: Options, dealer: Dealer
) -> Checkpoint:
    members, position = [host], setup.position
    for seat, name in enumerate(setup.names):
        if seat != setup.seat:
            coming = setup.names[seat + 1 :]
            members.append(bot_member(len(members), setup.level, members, name, coming))
    seats = [member.id for member in members[1:]]
    seats.insert(setup.seat, host.id)
    opened = _lobby(members, position.rules, options, dealer)
    opened.game = dealer.game(
        seats,
        Referee(position).deal,
        FIRST_SEQ,
        played=position.actions,
        reshuffles=round_record(position).reshuffles,
    )
    return opened
