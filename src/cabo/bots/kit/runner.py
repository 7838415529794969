"""Runs one round between bots, with no clock."""

import time
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Final

from cabo.bots.belief.profiles import Past
from cabo.bots.builtin.characters import Character
from cabo.bots.builtin.levels import decide, reaction_ms
from cabo.bots.kit.bot import Bot, ask, make_bot
from cabo.bots.kit.levels import bot_class
from cabo.engine.actions import Action, IllegalAction
from cabo.engine.referee import Referee
from cabo.engine.round import Round
from cabo.engine.rules import Rules

MAX_ACTIONS_A_SEAT: Final = 500

Entrant = str | type[Bot]
"""A level, or someone's own bot."""
_Player = Callable[..., Action | None]


class RoundRunner:
    """Deals a round and asks each bot for its moves, and for snaps in order of reaction time."""

    def __init__(
        self,
        entrants: Sequence[Entrant | Character],
        rules: Rules | Round,
        rng: Random,
        first: int = 0,
    ) -> None:
        """In place of `rules`, it may be given a round to go on with."""
        self.entrants = entrants
        self.round = (
            rules
            if isinstance(rules, Round)
            else Round.deal(rules, len(entrants), first=first, seed=rng.getrandbits(64))
        )
        self.seed = rng.getrandbits(64)
        self.think_ms: list[list[float]] = [[] for _ in entrants]
        # The seat that was last asked and its answer, to blame if something goes wrong.
        self.seat = 0
        self.action: Action | None = None

    def play(self, past: Past | None = None) -> None:
        """Plays the round. It is left unfinished if nobody ends it."""
        played, referee = self.round, Referee(self.round)
        players = [self._player(seat, past or Past()) for seat in range(played.players)]
        for seat in referee.choosing:
            self._ask(players[seat], seat)
        for _ in range(MAX_ACTIONS_A_SEAT * len(players)):
            if any(self._ask(players[seat], seat, snap_only=True) for seat in self._racers()):
                continue
            mover, actor = referee.may_call, played.actor
            if mover is not None and mover != actor:
                if self._ask(players[mover], mover, optional=True):
                    continue
            if actor is None:
                played.apply(Action("reveal"))
                return
            self._ask(players[actor], actor)

    def explain(self, error: BaseException) -> str:
        """What the bot in `seat` did wrong, given what `play` raised."""
        if isinstance(error, IllegalAction):
            return f"Illegal action{f' {self.action}' if self.action else ''}: {error}"
        place = traceback.extract_tb(error.__traceback__)[-1]
        return f"Crash at {place.filename}:{place.lineno}: {type(error).__name__}: {error}"

    def _player(self, seat: int, past: Past) -> _Player:
        self.seat, entrant = seat, self.entrants[seat]
        built_in = partial(decide, seed=self.seed, past=past)
        if isinstance(entrant, str):
            return partial(built_in, entrant)
        if isinstance(entrant, Character):
            return partial(built_in, entrant.level, quirks=entrant.quirks)
        random = Random(f"{self.seed}/{seat}")
        return partial(
            ask, make_bot(entrant, random, past.scores and past.scores.copy(), past.rounds)
        )

    def _racers(self) -> list[int]:
        racers = list(filter(Referee(self.round).may_snap, range(len(self.entrants))))
        if len(racers) > 1:
            board = self.round.board()
            rng = Random(self.seed + board.pile + 1000 * board.deck)
            levels = [_reacts_as(each) for each in self.entrants]
            racers.sort(key=lambda seat: (reaction_ms(levels[seat], rng), rng.random()))
        return racers

    def _ask(
        self, player: _Player, seat: int, *, snap_only: bool = False, optional: bool = False
    ) -> bool:
        """Asks the seat for an action and applies it. Returns whether there was one."""
        self.seat, self.action = seat, None
        began = time.process_time()
        action = player(self.round.view(seat), self.round.events(seat), snap_only=snap_only)
        if not (snap_only or optional):
            self.think_ms[seat].append(1000 * (time.process_time() - began))
        elif action is None:
            return False
        if not isinstance(action, Action):
            raise IllegalAction(f"It returned {action!r}, which is not a cabo.Action.")
        self.action = action
        if action.seat != seat:
            raise IllegalAction(f"Its seat is {seat}.")
        if snap_only and action.do != "snap":
            raise IllegalAction("`snap` must return a snap, or None.")
        self.round.apply(action)
        return True


def finish_round(game: Round, bots: Sequence[Entrant], *, seed: int | None = None) -> Round:
    """A copy of the round, played to its end. Each seat has a `Bot` class or a level's name.

    Each bot gets only its seat's view and events. If none ever ends the round, it is not `over`.
    """
    if isinstance(bots, str) or len(bots) != game.players:
        raise ValueError(f"The round has {game.players} seats, so it needs a list of as many bots.")
    for bot in bots:
        bot_class(bot)
    runner = RoundRunner(bots, game.copy(), Random(seed))
    if not game.over:
        runner.play()
    return runner.round


def _reacts_as(entrant: Entrant | Character) -> str:
    """People's own bots react as fast as `steady`."""
    if isinstance(entrant, Character):
        return entrant.level
    return entrant if isinstance(entrant, str) else "steady"
