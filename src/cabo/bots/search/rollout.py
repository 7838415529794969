"""Plays an imagined round on, with an imagined player in every seat."""

from typing import Final

from cabo.bots.belief.habits import Habits, act, calls, guessed_snap
from cabo.bots.fast_random import FastRandom
from cabo.bots.heuristic.policy import wanted_snap
from cabo.bots.knowledge.world import NOWHERE, PASS, Move, World
from cabo.engine.scoring import totals, winners_of
from cabo.engine.state import NOBODY

MAX_TURNS: Final = 120
"""Where a rollout stops if nobody has called. Rounds under the presets end sooner, but house
rules can make every call a bad one, and then sixteen players would go on for hundreds of turns."""


def play_after(
    world: World, seat: int, move: Move, habits: Habits, imagined: list[Habits], random: FastRandom
) -> None:
    """Plays the seat's move, the rest of its turn with `habits`, and then the rest of the round."""
    do, at = move
    if do != PASS:
        world.play(seat, do, at)
    play_on(world, imagined, random, MAX_TURNS, seat if do == PASS else NOBODY, seat, habits)


def play_on(
    world: World,
    imagined: list[Habits],
    random: FastRandom,
    turns: int,
    passer: int = NOBODY,
    mover: int = NOBODY,
    mover_habits: Habits | None = None,
) -> bool:
    """Plays on until the round ends, or `turns` have gone with no call. Returns whether it ended.

    `passer` snaps nothing until the next discard. `mover` plays with `mover_habits` until the next
    turn.
    """
    state, players = world.state, imagined
    if mover_habits is not None and mover_habits is not imagined[mover]:
        players = imagined.copy()
        players[mover] = mover_habits
    for seat in range(len(state.hands) if state.choosing else 0):
        if state.choosing >> seat & 1:
            do, at = act(world, players[seat], seat, random)
            world.play(seat, do, at)
    racing = True
    passers = overlookers(players, random) | (0 if passer == NOBODY else 1 << passer)
    while True:
        if racing and state.open:
            race(world, random, passers)
        seat = state.may_call()
        if seat != NOBODY and calls(world, players[seat], seat):
            world.play(seat, "call", NOWHERE)
        seat = state.actor
        if seat == NOBODY:
            return True
        # Starting a turn teaches nobody a card on the table, so it brings no new snap.
        racing = state.phase != "turn"
        if not racing:
            if turns <= 0 and state.caller == NOBODY:
                return False
            turns -= 1
            players = imagined
            random.restart(world.turns)
        placing = state.phase == "place"
        do, at = act(world, players[seat], seat, random)
        world.play(seat, do, at)
        if placing and state.open:
            passers = overlookers(players, random)
            for seat, habits in enumerate(players):
                at = guessed_snap(world, habits, seat, random)
                if at:
                    world.play(seat, "snap", at)


def overlookers(players: list[Habits], random: FastRandom) -> int:
    """The seats, as a mask, that fail to check this discard for a snap."""
    seats = 0
    for seat, habits in enumerate(players):
        if habits.overlooks > 0 and random.fraction() < habits.overlooks:
            seats |= 1 << seat
    return seats


def win_share(world: World, seat: int) -> float:
    winners = winners_of(world.state, totals(world.state))[0]
    return 1.0 / len(winners) if seat in winners else 0.0


def race(world: World, random: FastRandom, passers: int) -> None:
    """Everyone who knows a match snaps it, and each is as likely as another to be first."""
    state = world.state
    players = len(state.hands)
    knowers = _knowers(world) & ~passers
    while knowers:
        seat = random.below(players)
        if knowers >> seat & 1:
            at = wanted_snap(world, seat)
            if at:
                world.play(seat, "snap", at)
            else:
                knowers ^= 1 << seat


def _knowers(world: World) -> int:
    state = world.state
    rank = state.pile[-1].rank
    knowers = 0
    for seat, hand in enumerate(state.hands):
        for slot, card in enumerate(hand):
            if card is not None and card.rank == rank:
                mask = state.known[seat][slot]
                knowers |= mask if state.book.snap_anyones else mask & 1 << seat
    return knowers
