"""Plays an imagined round to its end, with the heuristic in every seat."""

from typing import Final

from cabo.bots.dice import Dice
from cabo.bots.policy import choose, wanted_snap
from cabo.bots.sampling import Sampler
from cabo.bots.style import Style
from cabo.bots.world import Move, World
from cabo.engine.scoring import judge, totals
from cabo.engine.state import NOBODY

PASS: Final = "pass"
"""In place of a verb: lets the open discard go unsnapped."""


def play_out(world: World, styles: list[Style], dice: Dice, passer: int = NOBODY) -> list[int]:
    """The winners. `passer` snaps nothing until the next discard."""
    state = world.state
    racing = True
    while True:
        if racing and state.open:
            _race(world, dice, passer)
        seat = state.actor
        if seat == NOBODY:
            return judge(state, totals(state))[0]
        # Starting a turn teaches nobody a card on the table, so it brings no new snap.
        racing = state.phase != "turn"
        if state.phase == "place":
            passer = NOBODY
        do, at = choose(world, styles[seat], seat)
        world.play(seat, do, at)


def _race(world: World, dice: Dice, passer: int) -> None:
    """Everyone who knows a match snaps it, and each is as likely as another to be first."""
    state = world.state
    players = len(state.hands)
    knowers = _knowers(world)
    while knowers:
        seat = dice.below(players)
        if knowers >> seat & 1:
            at = wanted_snap(world, seat)
            if at and seat != passer:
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


def try_moves(
    sampler: Sampler, style: Style, seat: int, moves: list[Move], samples: int, per_point: float
) -> list[list[float]]:
    """For each move, the seat's share of the win in each sample, less `per_point` of its total.

    Every move meets the same samples and the same luck, so their differences are less noisy
    than the results themselves.
    """
    results: list[list[float]] = [[] for _ in moves]
    styles = [style] * len(sampler.root.state.hands)
    for _ in range(samples):
        sample = sampler.sample()
        luck = sampler.dice.roll()
        for index, (do, at) in enumerate(moves):
            world = sample if index == len(moves) - 1 else sample.copy()
            state = world.state
            state.seed = luck
            if do != PASS:
                world.play(seat, do, at)
            winners = play_out(world, styles, Dice(luck), seat if do == PASS else NOBODY)
            share = 1.0 / len(winners) if seat in winners else 0.0
            results[index].append(share - per_point * state.book.total(state.hands[seat]))
    return results
