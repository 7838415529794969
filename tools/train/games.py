"""Many rounds in play at once, each paused where the network is to choose. This is compiled."""

from random import Random
from typing import Final

from cabo.bots.belief.habits import Habits, act, calls, guessed_snap
from cabo.bots.belief.population import population_for
from cabo.bots.fast_random import FastRandom
from cabo.bots.heuristic.styles import style_for
from cabo.bots.knowledge.imagine import world_of
from cabo.bots.knowledge.memory import Memory
from cabo.bots.knowledge.world import NO_CALL, NOWHERE, Move, World
from cabo.bots.learned.candidates import call_candidates, candidates
from cabo.bots.learned.features import ONE, Setting, move_row, player_row, position_row, reader_row
from cabo.bots.learned.network import total_class
from cabo.bots.learned.picture import Picture, pack_of
from cabo.bots.search.rollout import overlookers, race, win_share
from cabo.engine.match import Sheet, add_round
from cabo.engine.round import Round
from cabo.engine.rules import Rules
from cabo.engine.scoring import outcome
from cabo.engine.state import NOBODY
from tools.train.match_value import MatchValue

LEARNER: Final = 0
PAST_SELF: Final = 1
POPULATION: Final = 2
UNFINISHED: Final = -1.0
DECOYS: Final = 5
_ROUNDS_A_TABLE: Final = 4
# The first two members of the population are met more often than the others.
_STRONG: Final = 0.14


class Table:
    """The same players for a few rounds, or for a match."""

    def __init__(self, rules: Rules, roles: list[int], match: bool, seed: int) -> None:
        self.rules = rules
        self.roles = roles
        self.rng = rng = Random(seed)
        self.random = FastRandom(rng.getrandbits(32))
        self.pack = pack_of(rules)
        self.style = style_for(rules, len(roles))
        population = population_for(rules, len(roles))
        # The network's own seats pass for the first member.
        self.members = [
            rng.randrange(2 if rng.random() < _STRONG else len(population))
            if role == POPULATION
            else 0
            for role in roles
        ]
        self.habits = [population[member] for member in self.members]
        self.traits = [_traits(self.habits[seat], role) for seat, role in enumerate(roles)]
        self.sheet = Sheet() if match else None
        # The other tables meet as strangers in every round.
        self.remembers = rng.random() < 0.4
        self.profiles: list[list[float]] = [[] for _ in roles]
        self.rounds = 0
        self.seat = NOBODY
        self.moves: list[Move] = []
        self.luck = 0
        self.passers = 0
        self.read = 0
        self.match: MatchValue | None = None
        self.world, self.memory, self.setting = self._dealt()

    def _dealt(self) -> tuple[World, Memory, Setting]:
        players, rng, sheet = len(self.roles), self.rng, self.sheet
        dealt = Round.deal(
            self.rules, players, first=rng.randrange(players), seed=-rng.getrandbits(63)
        )
        world = world_of(dealt._state)
        scores: list[int] | None = None
        if sheet is not None:
            scores = sheet.scores[-1] if sheet.scores else [0] * players
            self.match = MatchValue(scores, self.rounds, world.estimator.mean)
        for seat in range(players if world.state.choosing else 0):
            do, at = act(world, self.habits[seat], seat, self.random)
            world.play(seat, do, at)
        self.read = 0
        self.passers = self._after(world, NOBODY, True, self.random)
        setting = Setting(world.estimator, players, scores, self.rounds)
        return world, Memory(self.rules, players, NOBODY), setting

    def deal_again(self) -> bool:
        """Starts the next round, unless the table is done."""
        self.rounds += 1
        if self.sheet is not None:
            add_round(self.sheet, self.rules, outcome(self.world.state))
        if self.rounds >= _ROUNDS_A_TABLE if self.sheet is None else self.sheet.winners:
            return False
        if self.remembers:
            self.world.play(0, "reveal", NOWHERE)
            self._catch_up()
            for seat, tells in enumerate(self.memory.tells):
                self.profiles[seat] = tells.added_to(self.profiles[seat])
        self.world, self.memory, self.setting = self._dealt()
        return True

    def _after(self, world: World, passers: int, discarded: bool, random: FastRandom) -> int:
        """Plays the snaps that follow a move. Returns the seats that overlook the open discard."""
        if world.state.open:
            if discarded:
                passers = overlookers(self.habits, random)
                for seat, habits in enumerate(self.habits):
                    at = guessed_snap(world, habits, seat, random)
                    if at:
                        world.play(seat, "snap", at)
            race(world, random, passers)
        return passers

    def _play(self, world: World, seat: int, move: Move, random: FastRandom) -> int:
        do, at = move
        world.play(seat, do, at)
        if do == "draw" or do == "call" or do == NO_CALL:
            return self.passers
        return self._after(world, self.passers, do == "discard" or do == "replace", random)

    def _catch_up(self) -> None:
        log = self.world.state.log
        assert log is not None
        for index in range(self.read, len(log)):
            self.memory.read_one(log, index)
        self.read = len(log)
        for seat, hand in enumerate(self.memory.hands):
            for slot, tracked in enumerate(hand):
                if tracked is not None:
                    self.world.caps[seat][slot] = tracked.cap

    def advance(self) -> Picture | None:
        """Plays on until a network has a choice of `moves`. None if the round ends first."""
        world, state = self.world, self.world.state
        while True:
            calling = state.may_call() != NOBODY
            seat = state.mover if calling else state.actor
            if seat == NOBODY:
                return None
            if self.roles[seat] == POPULATION:
                habits = self.habits[seat]
                if calling:
                    move: Move = ("call" if calls(world, habits, seat) else NO_CALL, NOWHERE)
                else:
                    move = act(world, habits, seat, self.random)
            else:
                self._catch_up()
                picture = Picture(world, seat, self.memory, self.pack)
                if calling:
                    self.moves = call_candidates(picture, self.style)
                else:
                    self.moves = candidates(picture, self.style)
                if len(self.moves) > 1:
                    self.seat, self.luck = seat, self.random.next_int() * 40503 >> 8
                    return picture
                move = self.moves[0]
            self.passers = self._play(world, seat, move, self.random)

    def _player(self, seat: int) -> list[int]:
        return player_row(self.memory.tells[seat].counts, self.profiles[seat])

    def row(self, picture: Picture) -> bytearray:
        return position_row(picture, self.setting, self._player(picture.rivals[0].seat))

    def reading(self, picture: Picture, seat: int) -> tuple[bytearray, list[int]]:
        """The reader's row for a seat, and what it is to learn there.

        That is the seat's role, its member, its true total, and totals dealt by caps alone.
        """
        state, memory, random = self.world.state, self.memory, self.random
        pool = state.deck + [
            card
            for owner, hand in enumerate(state.hands)
            for slot, card in enumerate(hand)
            if card is not None and not self.world.knows(picture.seat, owner, slot)
        ]
        decoys = [0] * DECOYS
        for tracked in memory.counted_cards(seat):
            seen = tracked.card if tracked.known >> picture.seat & 1 else None
            for index in range(DECOYS):
                card = seen
                while card is None:
                    card = pool[random.below(len(pool))]
                    card = (
                        card if random.fraction() < tracked.odds(card, memory.estimator) else None
                    )
                decoys[index] += card.points
        true = state.called_on if seat == memory.caller else state.book.total(state.hands[seat])
        hand = picture.hands[seat]
        row = reader_row(picture, self.setting, hand, self._player(seat), hand is picture.own)
        totals = [total_class(total) for total in [true, *decoys]]
        return row, [self.roles[seat], self.members[seat], *totals]

    def tried(self, index: int) -> World:
        """A copy of the round after one of `moves`, and the snaps that `play` would bring."""
        state = self.world.state
        log, state.log = state.log, None
        world = self.world.copy()
        state.log = log
        self._play(world, self.seat, self.moves[index], FastRandom(self.luck))
        return world

    def play(self, index: int) -> None:
        self.passers = self._play(self.world, self.seat, self.moves[index], FastRandom(self.luck))

    def reward(self, world: World, seat: int) -> float:
        return (
            win_share(world, seat) if self.match is None else self.match.chance(world.state, seat)
        )


def _traits(habits: Habits, role: int) -> list[int]:
    """How a seat really plays, which only the critic is told."""
    if role != POPULATION:
        return [ONE * (role == PAST_SELF)] + [0] * 17
    traits = [
        *(0.0, 1.0, float(habits.plain), float(habits.calls_by_total), habits.calls_on / 8),
        *(float(habits.wary), habits.first_lap / 8, habits.doubt, habits.patience / 16),
        *(min(1.0, habits.skips_swaps), min(1.0, habits.scatters), float(habits.sees_twins)),
        *(8 * habits.forgets, 2 * habits.overlooks, 5 * habits.slips, 30 * habits.misfires),
        *(habits.keeps_blind / 8, habits.power_worth / 3),
    ]
    return [int(ONE * trait) for trait in traits]


class Choices:
    """One choice from each table. `endings` are of rounds that ended on the way to it."""

    def __init__(self) -> None:
        self.positions: list[bytearray] = []
        self.moves: list[bytearray] = []
        self.counts: list[int] = []
        self.seats: list[int] = []
        self.roles: list[int] = []
        self.endings: list[tuple[int, int, float]] = []
        self.hands: list[bytearray] = []
        self.readings: list[int] = []

    def add(self, index: int, table: Table) -> bool:
        """Adds the table's next choice. False if the table is done."""
        picture = table.advance()
        while picture is None:
            for seat, role in enumerate(table.roles):
                if role == LEARNER:
                    self.endings.append((index, seat, table.reward(table.world, seat)))
            if not table.deal_again():
                return False
            picture = table.advance()
        self.positions.append(table.row(picture))
        for place, move in enumerate(table.moves):
            self.moves.append(move_row(picture, move, place == 0))
        self.counts.append(len(table.moves))
        self.seats.append(table.seat)
        self.roles.append(table.roles[table.seat])
        # Hands are read now and then, and a caller's always, since there the most is at stake.
        caller, seats = table.memory.caller, len(table.roles)
        sampled = table.random.below(4) == 0
        if sampled or caller != NOBODY:
            other = (table.seat + 1 + table.random.below(2 * seats - 1) // 2) % seats
            hand, reading = table.reading(picture, other if sampled else caller)
            self.hands.append(hand)
            self.readings += reading
        return True


def look_ahead(
    tables: list[Table], owners: list[int], moves: list[int]
) -> tuple[bytes, list[float]]:
    """The critic's row after each move at its table, and the reward if it ends the round."""
    rows: list[bytearray] = []
    rewards: list[float] = []
    for index, owner in enumerate(owners):
        table = tables[owner]
        world = table.tried(moves[index])
        over = world.state.actor == NOBODY and world.state.may_call() == NOBODY
        rewards.append(table.reward(world, table.seat) if over else UNFINISHED)
        picture = Picture(world, table.seat, None, table.pack)
        traits = [trait for rival in picture.rivals[:2] for trait in table.traits[rival.seat]]
        rows.append(position_row(picture, table.setting, traits))
    return b"".join(rows), rewards


def play(tables: list[Table], moves: list[int]) -> None:
    for index, table in enumerate(tables):
        table.play(moves[index])
