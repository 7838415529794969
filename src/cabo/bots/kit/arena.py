"""Plays bots against each other, each deal from every seat."""

import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from functools import partial
from importlib import import_module
from inspect import isabstract
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev
from typing import Any, Final

from msgspec import Struct

from cabo.bots.belief.profiles import Past, Profile, updated_profiles
from cabo.bots.builtin.levels import LEVELS
from cabo.bots.kit.bot import Bot, scores_so_far
from cabo.bots.kit.runner import Entrant, RoundRunner
from cabo.cores import usable_cores, worker_pool
from cabo.engine.match import Sheet, next_starter, scored
from cabo.engine.round import Round
from cabo.engine.rules import Rules
from cabo.record.format import to_record

MAX_ROUNDS_A_MATCH: Final = 500


class ArenaError(ValueError):
    """A bot can't be loaded. The message says why."""


class Fault(Struct):
    """A bot crashed or played illegally. `record` ends just before it did."""

    bot: str
    seat: int
    deal: int
    error: str
    record: dict[str, Any]


class Loss(Struct):
    """A round that the first bot lost from `seat`. `round` is its index in its match."""

    deal: int
    seat: int
    round: int
    record: dict[str, Any]


class DealResult(Struct):
    """`shares`, `think_ms` and `tallies` have an entry for each bot."""

    shares: list[float]
    think_ms: list[list[float]]
    tallies: list[Counter[str]]
    rounds: int = 0
    capped: int = 0
    fault: Fault | None = None
    losses: list[Loss] = []


class BotResult(Struct):
    bot: str
    win_share: float
    interval: tuple[float, float]
    """95%, over deals."""
    median_ms: float
    """The CPU time of its median move."""
    calls: int
    calls_won: int
    snaps_right: int
    snaps_wrong: int
    mean_total: float | None
    """What its hand was worth at the reveal. None if no round got that far."""


class Report(Struct):
    deals: int
    rounds: int
    capped: int
    """Rounds, or matches, that nobody ended. They count as a win for nobody."""
    bots: list[BotResult]
    fault: Fault | None


def load_bot(name: str) -> type[Bot]:
    """The class that `module:Class` names. The module may be in the current folder."""
    module, _, attribute = name.strip().partition(":")
    if not (module and attribute):
        raise ArenaError(
            f"There is no bot {name!r}. Name a level ({', '.join(LEVELS)}) or module:Class."
        )
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            found = getattr(import_module(module.removesuffix(".py")), attribute)
    except (Exception, SystemExit) as error:
        raise ArenaError(f"{name} can’t be loaded: {type(error).__name__}: {error}") from None
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise ArenaError(f"{name} is not a subclass of cabo.Bot.")
    if isabstract(found):
        raise ArenaError(f"{name} has no `move` method.")
    return found


def play_deals(
    bots: Sequence[str],
    rules: Rules,
    deals: int,
    seed: int,
    workers: int | None = None,
    *,
    matches: bool = False,
    keep_losses: bool = False,
) -> Iterator[DealResult]:
    """The deals in order, up to the first with a fault. Results don't depend on `workers`.

    With `matches`, each deal goes on as a match, and it is matches that are won.
    """
    if matches and rules.rounds == 1:
        raise ArenaError("These rules have no match: set `rounds` or `points_limit`.")
    bots = [name.strip().lower() if name.strip().lower() in LEVELS else name for name in bots]
    _entrants(bots)
    Round.deal(rules, len(bots))
    play = partial(_play_deal, bots, rules, seed, matches, keep_losses)
    workers = min(workers or usable_cores(), deals)
    with worker_pool(workers) as pool:
        chunk = max(1, min(20, deals // workers // 4))
        for result in pool.map(play, range(deals), chunksize=chunk):
            yield result
            if result.fault:
                return


def report(bots: Sequence[str], results: Sequence[DealResult]) -> Report:
    whole = [result for result in results if not result.fault]
    bot_results = []
    for index, name in enumerate(bots if whole else []):
        shares = [result.shares[index] for result in whole]
        times = [ms for result in whole for ms in result.think_ms[index]] or [0.0]
        tally: Counter[str] = Counter()
        for result in whole:
            tally.update(result.tallies[index])
        bot_result = BotResult(
            name,
            round(fmean(shares), 4),
            _interval(shares),
            round(median(times), 2),
            calls=tally["call"],
            calls_won=tally["call_won"],
            snaps_right=tally["snap"],
            snaps_wrong=tally["miss"],
            mean_total=round(tally["total"] / tally["reveal"], 2) if tally["reveal"] else None,
        )
        bot_results.append(bot_result)
    rounds = sum(result.rounds for result in whole)
    capped = sum(result.capped for result in whole)
    fault = next((result.fault for result in results if result.fault), None)
    return Report(len(whole), rounds, capped, bot_results, fault)


def _interval(shares: list[float]) -> tuple[float, float]:
    """The 95% interval. A win and a loss are added, so that a few like deals aren't certain."""
    padded = [*shares, 0.0, 1.0]
    reach = 1.96 * stdev(padded) / sqrt(len(padded))
    share = fmean(shares)
    return round(max(0.0, share - reach), 4), round(min(1.0, share + reach), 4)


def play_round(bots: Sequence[str], rules: Rules, rng: Random) -> Round:
    """One round, with the bots seated in order. It is not over if it was capped."""
    runner = RoundRunner(_entrants(bots), rules, rng)
    runner.play()
    return runner.round


def _entrants(bots: Sequence[str]) -> list[Entrant]:
    return [name if name in LEVELS else load_bot(name) for name in bots]


def _numbered(names: list[str]) -> list[str]:
    """Numbers the names of a bot that has several seats, since a record's names must differ."""
    return [
        f"{name} {names[: seat + 1].count(name)}" if names.count(name) > 1 else name
        for seat, name in enumerate(names)
    ]


def _play_deal(
    bots: list[str],
    rules: Rules,
    seed: int,
    matches: bool,
    keep_losses: bool,
    deal: int,
) -> DealResult:
    players = len(bots)
    result = DealResult([0.0] * players, [[] for _ in bots], [Counter() for _ in bots])
    for shift in range(players):
        order = [(seat + shift) % players for seat in range(players)]
        names = [bots[index] for index in order]
        entrants, rng = _entrants(names), Random(f"{seed}/{deal}")
        # For bots that use the `random` module itself. This process is the arena's own.
        random.seed(f"bots/{seed}/{deal}")
        sheet, first = Sheet(), 0
        winners: list[int] = []
        profiles: list[Profile] = [[] for _ in bots]
        while not winners and len(sheet.points) < MAX_ROUNDS_A_MATCH:
            runner = RoundRunner(entrants, rules, rng, first)
            played = runner.round
            scores = scores_so_far(rules, sheet, players) if matches else None
            try:
                runner.play(Past(profiles, scores, len(sheet.scores)))
            except (Exception, SystemExit) as error:
                why, record = runner.explain(error), to_record([played], _numbered(names))
                result.fault = Fault(names[runner.seat], runner.seat, deal, why, record)
                return result
            result.rounds += 1
            for seat, index in enumerate(order):
                result.think_ms[index] += runner.think_ms[seat]
                result.tallies[index].update(_tally(played, seat))
            if (outcome := played.outcome) is None:
                break
            if keep_losses and (seat := order.index(0)) not in outcome.winners:
                record = to_record([played], _numbered(names))
                result.losses.append(Loss(deal, seat, len(sheet.points), record))
            sheet, first = scored(sheet, rules, outcome), next_starter(rules, first, outcome)
            if matches:
                profiles = updated_profiles(profiles, rules, played.events())
            winners = sheet.winners if matches else outcome.winners
        result.capped += not winners
        for seat in winners:
            result.shares[order[seat]] += 1 / len(winners) / players
    return result


def _tally(played: Round, seat: int) -> Counter[str]:
    """How many events of each kind the seat caused, and how the round ended for it."""
    tally = Counter[str](event.kind for event in played.events() if event.seat == seat)
    if outcome := played.outcome:
        won = seat == outcome.caller and seat in outcome.winners
        tally.update(reveal=1, total=outcome.totals[seat], call_won=int(won))
    return tally
