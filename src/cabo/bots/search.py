"""The expert: tries each move in many imagined deals, and drops the losers as it goes."""

from collections.abc import Sequence
from hashlib import blake2b
from math import ceil, inf, log2, sqrt
from time import perf_counter
from typing import Final, Literal, cast

from cabo.bots.candidates import candidates
from cabo.bots.habits import Hunch
from cabo.bots.hunches import Past, hunches
from cabo.bots.imagine import evidence_of, imagine, remember
from cabo.bots.memory import Memory
from cabo.bots.network import ValueNetwork
from cabo.bots.policy import choose, wants_call
from cabo.bots.sampling import Sampler
from cabo.bots.stakes import Stakes
from cabo.bots.styles import keen_for, network_for, style_for
from cabo.bots.trial import NO_CALL, PASS, Trial
from cabo.bots.world import NOWHERE, Move, World
from cabo.engine.actions import Action, Verb
from cabo.engine.events import Event
from cabo.engine.view import View

Extra = Literal["snap", "call"]
"""What a seat may do out of turn, and so may also leave undone."""

ROLLOUTS: Final = 3000
"""For one decision at a table of up to four. Bigger tables get fewer, as each costs more."""
TURNS_A_ROLLOUT: Final = 60
"""What a search may spend on average. Where rollouts run longer, it makes do with fewer."""

_BATCH: Final = 24
# Against the clock the first batch is small, since nothing is known of the machine's speed.
_FIRST_TIMED_BATCH: Final = 8
# The turns to play before a network is asked.
_DEPTH: Final = 2
# A move is dropped once it trails the leader by this many standard errors.
_HOPELESS: Final = 2.5
# The heuristic's move stands, unless another beats it by this many.
_CONVINCING: Final = 0.7
# Among equal chances, prefer fewer points.
_PER_POINT: Final = 0.0005


class Outlook:
    """One seat's picture of the round and of its players, from its own view and events alone."""

    def __init__(self, view: View, events: list[Event], past: Past | None = None) -> None:
        self.seat, self.rules, self.players = view.seat, view.rules, len(view.board.hands)
        self.past = past or Past()
        self.memory = remember(view, events)
        self.world = imagine(view, self.memory)
        self.style = style_for(self.rules, self.players)
        self.hunches = hunches(self.rules, self.players, events, self.past)

    def sampler(self, seed: int, hunches: list[Hunch] | None = None) -> Sampler:
        return sampler_of(self.world, self.memory, hunches or self.hunches, seed)

    def options(self) -> list[Move]:
        """The moves that the expert weighs for the seat that is to act, `steady`'s first."""
        return candidates(self.world, self.seat, choose(self.world, self.style, self.seat))


def sampler_of(world: World, memory: Memory, hunches: list[Hunch], seed: int) -> Sampler:
    # Each decision gets a seed of its own, so that a round's searches don't share their errors.
    key = f"{seed}/{memory.seat}/{memory.turns}/{memory.discards}"
    own_seed = int.from_bytes(blake2b(key.encode(), digest_size=4).digest())
    return Sampler(world, memory, evidence_of(memory.book.rules), hunches, own_seed)


def network_of(world: World) -> ValueNetwork | None:
    """A network has seen few hands that more than one penalty has swollen."""
    state = world.state
    seats = range(len(state.hands))
    swollen = any(state.count(seat) > state.book.hand_size + 1 for seat in seats)
    return None if swollen else network_for(state.book.rules, len(seats))


def search(
    outlook: Outlook, seed: int, effort: float, slack: float = 0.0, seconds: float = inf
) -> Move:
    """Any move within `slack` of the best chance will do, and then the heuristic's is preferred.

    With `seconds`, it makes do with the rollouts that fit, so the move may depend on the machine.
    """
    return _best(outlook.options(), outlook, seed, effort, slack, seconds)


def search_call(
    outlook: Outlook, seed: int, effort: float, slack: float = 0.0, seconds: float = inf
) -> bool:
    """Whether to call, for the seat that has just moved."""
    usual = wants_call(outlook.world, outlook.style, outlook.seat)
    verbs = ["call", NO_CALL] if usual else [NO_CALL, "call"]
    return (
        _best([(do, NOWHERE) for do in verbs], outlook, seed, effort, slack, seconds)[0] == "call"
    )


def _best(
    moves: list[Move], outlook: Outlook, seed: int, effort: float, slack: float, seconds: float
) -> Move:
    """The first of `moves` is the heuristic's."""
    usual, count = moves[0], len(moves)
    allowed = budget = left = int(ROLLOUTS * effort * min(1, 4 / outlook.players))
    if count == 1 or budget < 4 * count:
        return usual
    trial = _own_trial(outlook, seed)
    results: dict[Move, list[float]] = {move: [] for move in moves}
    halvings = ceil(log2(count))
    most_turns = budget * TURNS_A_ROLLOUT
    began = perf_counter()
    while 1 < len(moves) <= left and trial.turns_played < most_turns:
        batch = max(_BATCH, len(results[moves[0]]) // 2)
        if seconds < inf and left == budget:
            batch = _FIRST_TIMED_BATCH
        batch = max(1, min(batch, min(left, budget // halvings) // len(moves)))
        for move, more in zip(moves, trial.run(moves, batch, _PER_POINT, most_turns), strict=True):
            results[move] += [each + slack for each in more] if move == usual else more
        left -= batch * len(moves)
        if seconds < inf:
            done = budget - left
            affordable = int(done * seconds / max(perf_counter() - began, 1e-3))
            budget = max(done, min(allowed, affordable))
            left = budget - done
        moves.sort(key=lambda move: -sum(results[move]))
        room = max(2, ceil(count / 2 ** (halvings * (budget - left) // budget)))
        moves[1:] = [
            move
            for place, move in enumerate(moves[1:], 1)
            if (place < room or move == usual)
            and _lead(results[moves[0]], results[move], slack) < _HOPELESS
        ]
    stands = usual in moves and _lead(results[moves[0]], results[usual]) < _CONVINCING
    return usual if stands else moves[0]


def _own_trial(outlook: Outlook, seed: int) -> Trial:
    """The expert has no doubt about its own kind."""
    past, keen = outlook.past, keen_for(outlook.rules, outlook.players)
    seats = outlook.hunches.copy()
    seats[outlook.seat] = Hunch([[keen]], [1.0])
    sampler = outlook.sampler(seed, seats)
    if past.scores is None:
        return Trial(sampler, keen, network_of(outlook.world), _DEPTH)
    # A match counts points, of which a network knows nothing.
    stakes = Stakes(past.scores, past.rounds, outlook.world.tells.mean)
    return Trial(sampler, keen, None, _DEPTH, stakes)


def _lead(leaders: list[float], results: list[float], start: float = 0.0) -> float:
    """In standard errors, if the leader is given a `start`."""
    gaps = [lead - result for lead, result in zip(leaders, results, strict=True)]
    gap = sum(gaps)
    # The constant allows for an upset that hasn't been sampled yet.
    error = sqrt(0.1 + sum([each * each for each in gaps]) - gap * gap / len(gaps))
    return (gap + start * len(gaps)) / error


def outcomes(
    outlook: Outlook,
    actions: Sequence[Action | None],
    *,
    seed: int,
    samples: int,
    forgoing: Extra = "snap",
) -> list[list[float]]:
    """For each action, the seat's chance of winning the round in each of `samples` imagined deals.

    All actions meet the same deals, as do two calls with one seed. The deals fit what the seat
    has seen. The seat finishes its turn well, and then everyone plays on as the kind of player that
    they seem to be. Any action that the engine accepts will do, misuse and wrong snaps too; None
    lets the open discard pass, or the call after a move if that is what the seat is `forgoing`.
    No rollout goes past `rollout.MAX_TURNS`, whatever the rules.
    """
    nothing = (PASS if forgoing == "snap" else NO_CALL, NOWHERE)
    moves: list[Move] = [(each.do, each.at) if each else nothing for each in actions]
    keen = keen_for(outlook.rules, outlook.players)
    # Deeper than the search, so that a network's blind spot can't both choose a move and praise it.
    trial = Trial(outlook.sampler(seed), keen, network_of(outlook.world), outlook.players + _DEPTH)
    return trial.run(moves, samples, 0.0)


def as_action(move: Move, seat: int) -> Action:
    return Action(cast(Verb, move[0]), seat, move[1])
