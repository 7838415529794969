"""Plays someone's own bot at a live table."""

import asyncio
import traceback
from collections.abc import Callable
from random import Random
from time import monotonic
from typing import Final, TypeGuard

import msgspec

from cabo.bots import reaction_ms
from cabo.bots.kit.bot import Bot, ask, make_bot, scores_so_far
from cabo.client.connection import Client, Incoming
from cabo.client.errors import BotError
from cabo.engine.actions import Action
from cabo.engine.events import Event
from cabo.engine.view import View
from cabo.protocol import commands
from cabo.protocol.messages import Refused, Update, Welcome

# In seconds: long enough for people to follow a move, and to read the results.
MOVE_PAUSE: Final = 0.6
# The same, after a move that its player may follow with a call.
CALL_PAUSE: Final = 1.5
RESULTS_PAUSE: Final = 4.0
RETRY_PAUSE: Final = 0.25


async def run_bot(
    client: Client,
    bot: Callable[[], Bot],
    *,
    tempo: float = 1.0,
    on_message: Callable[[Incoming], object] | None = None,
    seed: int | None = None,
) -> None:
    """Plays a new `bot()` in each round, until cancelled. Join with `role="program"`.

    It reacts about as fast as a person; `tempo` multiplies its pauses, and `seed` seeds the
    bots' `random`. Raises `BotError` if the bot crashes or plays illegally, and `TableError` if it
    is sent away.
    """
    if client.member.role != "program":
        raise BotError("A bot needs a seat of its own, marked as a program’s.")
    if not client.member.sitting:
        client.send(commands.Sit, on=True)
    player = _BotPlayer(client, bot, tempo, Random(seed))
    async for message in client:
        player.read(message)
        if on_message:
            on_message(message)
        if isinstance(message, Refused) and message.code != "too_late":
            await asyncio.sleep(RETRY_PAUSE)
        if not (client.behind or client.table.paused or client.member.stand_in):
            await player.act()


class _BotPlayer:
    """Follows the table for one seat, and sends the bot's commands at a human pace."""

    def __init__(
        self, client: Client, make: Callable[[], Bot], tempo: float, seeds: Random
    ) -> None:
        self._client = client
        self._make = make
        self._tempo = tempo
        self._seeds = seeds
        self._new_round()
        self._asked_again_at: int | None = None
        # The id of the current prompt, and of the open discard, each with when it arrived.
        self._prompted: tuple[int | None, float] = (None, 0.0)
        self._discarded: tuple[int | None, float] = (None, 0.0)

    def _new_round(self) -> None:
        self._bot: Bot | None = None
        self._events: list[Event] = []
        self._last_action: tuple[int, Action, Refused | None] | None = None
        # How many events there were when the bot last declined to snap, or was asked to call.
        self._snap_declined_at = -1
        self._call_considered_at = -1

    def read(self, message: Incoming) -> None:
        client = self._client
        match message:
            case Welcome():
                events = [event for moment in message.missed for event in moment.events]
                if events[: len(self._events)] != self._events:
                    self._new_round()
                self._events = events
            case Update():
                if any(notice.kind == "deal" for notice in message.notices):
                    self._new_round()
                self._events += message.events
            # If play has moved on since the bot chose, the refusal may be no fault of its own.
            case Refused(code="illegal" | "bad_input") if self._last_action:
                seen, action, refusal = self._last_action
                if message is refusal and seen == len(self._events):
                    raise BotError(f"Illegal action {action}: {message.message}")
        if self._prompted[0] != client.pace.prompt:
            self._prompted = client.pace.prompt, monotonic()
        if self._discarded[0] != client.pace.discard:
            self._discarded = client.pace.discard, monotonic()

    async def act(self) -> None:
        client = self._client
        view, pace = client.view, client.pace
        if client.table.stage == "results":
            await self._ask_again()
        elif view is None or client.you.pending:
            return
        elif client.table.stage == "ready":
            if view.seat in view.board.choosing:
                await self._play(view, snap_only=False)
            elif view.seat in pace.waiting:
                await client.send(commands.Ready, pace.prompt)
        elif self._may_call(view):
            await self._consider_calling(view)
        elif pace.hold:
            reaction = reaction_ms("steady", Random(f"{pace.hold.id}/{view.seat}")) / 1000
            if client.you.may_pass and await self._unchanged_after(self._discarded[1], reaction):
                if not await self._play(view, snap_only=True):
                    await client.send(commands.Pass, pace.hold.id)
        elif view.board.actor == view.seat:
            pause = MOVE_PAUSE if view.board.may_call in (None, view.seat) else CALL_PAUSE
            if await self._unchanged_after(self._prompted[1], pause):
                await self._play(view, snap_only=False)
        elif view.offers and self._snap_declined_at != len(self._events):
            if await self._unchanged_after(self._prompted[1], MOVE_PAUSE / 2):
                await self._play(view, snap_only=True)

    def _may_call(self, view: View) -> bool:
        offered = view.board.may_call == view.seat and not self._client.you.calling
        return offered and self._call_considered_at != len(self._events)

    async def _consider_calling(self, view: View) -> None:
        """Asks the bot whether to call after its move: at once, since the next player may start."""
        client = self._client
        self._call_considered_at = len(self._events)
        if await asyncio.to_thread(self._ask_bot, view, False) == Action("call", view.seat):
            await client.send(commands.Move, client.pace.prompt, "call")
        elif not client.behind:
            await self.act()

    async def _unchanged_after(self, since: float, seconds: float) -> bool:
        """Waits until `seconds` after `since`, and returns whether no message came meanwhile."""
        await asyncio.sleep(since + seconds * self._tempo - monotonic())
        return not self._client.behind

    async def _ask_again(self) -> None:
        """Asks for the next round once every person has, since the first to ask starts a clock."""
        client = self._client
        table, pace = client.table, client.pace
        people = {each.id for each in table.members if each.role == "person" and each.present}
        if not people or any(table.seats[seat] in people for seat in pace.waiting):
            return
        if self._asked_again_at != pace.prompt and await self._unchanged_after(
            self._prompted[1], RESULTS_PAUSE
        ):
            self._asked_again_at = pace.prompt
            await client.send(commands.Again, pace.prompt)

    async def _play(self, view: View, *, snap_only: bool) -> bool:
        """Asks the bot and sends its action. Returns False if it declined to snap."""
        client = self._client
        # On a thread, so that the socket's pings are answered while it thinks.
        action = await asyncio.to_thread(self._ask_bot, view, snap_only)
        if action is None and snap_only:
            self._snap_declined_at = len(self._events)
            return False
        if not _is_action(action) or action.seat != view.seat or action.do == "reveal":
            raise BotError(f"It returned {action!r}, which is no action of seat {view.seat}.")
        if action.do == "snap":
            ms = 1000 * (monotonic() - self._discarded[1])
            if client.pace.discard is None:
                raise BotError(f"Illegal action {action}: No discard is open to snap.")
            answer = client.send(commands.Snap, client.pace.discard, client.seq, action.at, ms)
        elif snap_only:
            raise BotError(f"`snap` must return a snap or None, not {action}.")
        else:
            answer = client.send(commands.Move, client.pace.prompt, action.do, action.at)
        self._last_action = len(self._events), action, await answer
        return True

    def _ask_bot(self, view: View, snap_only: bool) -> Action | None:
        try:
            if self._bot is None:
                sheet, random = self._client.table.sheet, Random(self._seeds.getrandbits(64))
                scores = scores_so_far(view.rules, sheet, len(view.board.hands))
                self._bot = make_bot(self._make, random, scores, len(sheet.scores))
            return ask(self._bot, view, self._events.copy(), snap_only=snap_only)
        except (Exception, SystemExit) as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            why = f"Crash at {place.filename}:{place.lineno}: {type(error).__name__}: {error}"
            raise BotError(why) from error


def _is_action(answer: object) -> TypeGuard[Action]:
    """Whether a bot's answer is an `Action` whose fields have the right types."""
    try:
        msgspec.json.decode(msgspec.json.encode(answer), type=Action)
    except (TypeError, ValueError):
        return False
    return isinstance(answer, Action)
