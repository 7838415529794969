"""Makes checkpoints, for a new deal or a return to the lobby."""

from random import Random, SystemRandom
from typing import Any

from msgspec.structs import replace

from cabo.engine.deal import Deal, cannot_seat, shuffled_deal
from cabo.engine.match import next_starter
from cabo.engine.rules import MIN_PLAYERS, Rules
from cabo.protocol.refusal import Refusal
from cabo.table.log.entries import LOG_FORMAT, Checkpoint, Game, Member
from cabo.table.log.sheets import sheet_for_next_deal
from cabo.table.members.permissions import founder_is_present
from cabo.table.modes import AnyMode
from cabo.table.modes.mode import Ordinary
from cabo.table.play.family import as_played
from cabo.table.table import Table
from cabo.words import msg


class Dealer:
    """The source of a table's randomness: the operating system's, unless `rng` is given."""

    def __init__(self, rng: Random | None = None) -> None:
        self.rng = rng or SystemRandom()

    def deal(self, rules: Rules, players: int, first: int) -> Deal:
        return shuffled_deal(rules, players, first, self.rng)

    def secret(self) -> str:
        return f"{self.rng.getrandbits(96):024x}"

    def game(self, seats: list[int], deal: Deal, opened_at: int, **rest: Any) -> Game:
        return Game(
            seats=seats,
            deal=deal,
            secret=self.secret(),
            bot_seed=self.rng.getrandbits(48),
            opened_at=opened_at,
            **rest,
        )


def check_can_deal(rules: Rules, players: int) -> None:
    if players < MIN_PLAYERS:
        raise Refusal("not_now", msg("refused-two-players"))
    if why := cannot_seat(rules, players):
        raise Refusal("not_now", why)


def next_deal(table: Table, dealer: Dealer) -> Checkpoint:
    """The next round of the match, or the first of a new one."""
    match = None if table.live is None or table.between_games() else table.live.game
    # A stranger who was dealt in unasked would be given a loss.
    lineup = table.rematch() if table.among_strangers else table.lineup()
    seats = match.seats if match else [member.id for member in lineup]
    check_can_deal(table.rules, len(seats))
    first = table.deals % len(seats)
    if match and table.live and table.live.round.outcome:
        first = next_starter(table.rules, match.deal.first, table.live.round.outcome)
    deal = dealer.deal(table.rules, len(seats), first)
    if match:
        sheet = sheet_for_next_deal(match, table.opened_at, table.sheet)
        game = dealer.game(seats, deal, match.opened_at, **sheet)
    else:
        game = dealer.game(seats, deal, table.seq + 1, mode=_next_mode(table, seats))
    return checkpoint(table, dealer, game)


def _next_mode(table: Table, seats: list[int]) -> AnyMode:
    """The mode of the next game. A change of players makes it an ordinary one, among friends."""
    live = table.live
    if live and (live.game.seats == seats or table.among_strangers):
        if live.game.mode.goes_on(max(member.wins for member in live.seats)):
            return live.game.mode
    return Ordinary()


def checkpoint(
    table: Table, dealer: Dealer, game: Game | None, ended_by: str | None = None
) -> Checkpoint:
    seats = game.seats if game else []
    founder_present = founder_is_present(table)
    members: list[Member] = [
        replace(
            member,
            stand_in=member.stand_in and member.id in seats,
            sitting=member.sitting and (member.id in seats or not table.among_strangers),
            newcomer=member.newcomer and not (founder_present and member.id in seats),
        )
        for member in table.members.values()
        if not member.left or member.id in seats
    ]
    rules = table.chosen_rules
    if game:
        rules = as_played(rules, table.options) if table.between_games() else table.rules
    return Checkpoint(
        format=LOG_FORMAT,
        mark=dealer.secret(),
        members=members,
        next_member=table.next_member,
        host=table.host,
        founder=table.founder,
        rules=rules,
        chosen_rules=None if rules == table.chosen_rules else table.chosen_rules,
        options=table.options,
        chat=list(table.chat),
        chat_off=table.chat_off,
        deals=table.deals + (game is not None),
        game=game,
        seat_requests=list(table.access.requests.values()),
        retired=table.access.retired.copy(),
        last=table.last,
        ended_by=ended_by,
        title=table.title,
        former=[member for member in table.leavers() if member.id not in seats],
        waiting_room=table.waiting_room,
        restarts=0 if table.stage == "results" else table.quota.restarts + 1,
        started_by=table.host if table.between_games() else table.started_by,
    )
