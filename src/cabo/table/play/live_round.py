"""A round at a live table: the engine's round, and the waits that people need around it."""

from collections.abc import Sequence
from typing import Final, Literal

from cabo.engine.actions import Action, Position
from cabo.engine.events import Event
from cabo.engine.referee import Referee
from cabo.engine.round import start
from cabo.engine.rules import Rules
from cabo.engine.visibility import visible
from cabo.protocol.messages import Moment, Notice
from cabo.record.format import Note
from cabo.table.log import entries
from cabo.table.log.entries import Claimed, Game, Member
from cabo.table.play.calls import Turn, turn_after
from cabo.table.play.looks import LiftedCards
from cabo.table.play.race import HEAD_START_MS, MAX_ALLOWANCE, Hold, Race

Wait = Literal["ready", "hold", "look", "move", "over"]

_MOVES_CARDS: Final = frozenset({"replace", "swap", "give", "snap", "bury", "refill", "penalty"})


class LiveRound:
    def __init__(
        self, game: Game, rules: Rules, seats: Sequence[Member], moment: Moment, now: float
    ) -> None:
        self.game = game
        self.script = game.mode.script()
        self.allows = game.mode.allows
        self.seats = list(seats)
        self.helped = any(member.helps for member in seats)
        levels = [member.level for member in seats if member.role == "bot" and member.level]
        others = [member.role for member in seats if member.role != "bot"]
        self.among_bots = levels if others in ([], ["person"]) else []
        """The bots' levels, if they play against one person at most."""
        self.round = start(rules, game.deal, game.reshuffles, int(game.secret, 16))
        self.referee = Referee(self.round)
        self._log = self.referee.log
        self.turn: Turn | None = None
        for action in game.played:
            self.round.apply(action)
            self._follow_turn(action, moment.seq, now)
        self.board = self.round.board()
        self.snappers = self.referee.snappers()
        self.actions = len(game.played)
        self.last_mover: int | None = None
        self.prompt = moment.seq
        self.race: Race | None = None
        self.hold: Hold | None = None
        self.notes: dict[int, Note] = {}
        self.timed_out: int | None = None
        self._had_last_hold = False
        self._moved: dict[Position, int] = {}

        # The opening discard stays hidden until everyone is ready.
        self.opening = True
        self.from_the_deal = all(action.do == "choose" for action in game.played)
        self._told = len(self._log)
        if self.from_the_deal:
            self._told = self._opening_events()
            moment.events += self._log[: self._told]
        self.unready = {seat for seat, member in enumerate(seats) if not member.automated}
        self.looks = {
            seat: LiftedCards(moment.seq, "stand_in" if member.stand_in else "opening", known, now)
            for seat, member in enumerate(seats)
            if member.role != "bot" and (known := self.known_to(seat))
        }
        self._begin_if_ready(moment, now)
        self.wait = self._wait()
        self.since = now

    def events(self, seat: int | None) -> list[Event]:
        return visible(list(self._log[: self._told]), seat)

    def known_to(self, seat: int) -> list[Position]:
        return [
            (owner, slot)
            for owner, hand in enumerate(self.round.recall(seat))
            for slot, card in enumerate(hand)
            if card is not None
        ]

    def racers(self) -> list[int]:
        """The seats that the hold still waits for."""
        assert self.hold
        return [seat for seat in self.snappers if seat not in self.hold.passed]

    def undecided(self) -> list[int]:
        """Those of `racers` with no claim in."""
        assert self.race
        claimants = [claim.seat for claim in self.race.claims.values()]
        return [seat for seat in self.racers() if seat not in claimants]

    def head_start_ms(self, seat: int) -> int:
        return HEAD_START_MS if self.seats[seat].has_head_start else 0

    def anyone_has_head_start(self) -> bool:
        return self.helped and any(member.has_head_start for member in self.seats)

    def longest_head_start_ms(self) -> int:
        """The most that any seat which may snap the discard has."""
        helped = (seat for seat, member in enumerate(self.seats) if member.has_head_start)
        return HEAD_START_MS if any(map(self.referee.may_snap, helped)) else 0

    def deciders(self, entry: entries.Entry) -> set[int]:
        """The members whose pass or claims an entry is about. Ask before it is applied."""
        if isinstance(entry, (entries.Passed, entries.Claimed)):
            return {self.seats[entry.seat].id}
        if isinstance(entry, entries.Settled) and self.race:
            return {self.seats[self.race.claims[seq].seat].id for seq in entry.order}
        return set()

    def lookers(self) -> list[int]:
        """The seats whose look play waits for. None in mid-power, when the look goes on."""
        if not self.looks or self.referee.looked:
            return []
        return [seat for seat, look in self.looks.items() if look.why == "power"]

    def racing(self) -> bool:
        return self.race is not None and bool(self.race.claims)

    def holds_up(self, seat: int | None) -> bool:
        """Whether this seat's move must wait: for a hold, a race, a call or someone else's look."""
        if self.hold or self.racing() or self.awaits_call():
            return True
        return any(other != seat for other in self.lookers())

    def awaits_call(self) -> bool:
        """Whether the next turn waits for a call that is due, or for a player to decide on one."""
        turn = self.turn
        if turn is None:
            return False
        thinking = self.seats[turn.seat].automated and turn.is_undecided(self.referee)
        return thinking or turn.call_is_due(self.referee) or self.deciding_on_call() is not None

    def deciding_on_call(self) -> int | None:
        """The person whose time to call is running. A call made in secret doesn't show here."""
        turn = self.turn
        if turn is None or turn.calling is False or self.referee.may_call != turn.seat:
            return None
        member = self.seats[turn.seat]
        playing = member.role == "person" and not member.automated and self.timed_out != turn.seat
        return turn.seat if playing and self.referee.actor != turn.seat else None

    def turn_to_call_after(self, seat: int) -> Turn | None:
        """The seat's turn, under way or just ended, if it may yet be followed by their call."""
        turn = self.turn
        return turn if turn and turn.seat == seat and turn.may_lead_to_call(self.round) else None

    def shut_out(self, seat: int) -> bool:
        """Whether the discard has closed, or has become somebody else's to go on snapping."""
        leader = self.race and self.race.leader
        chained = self.round.rules.snapping == "chain" and leader and leader.seat != seat
        return bool(chained) or not self.referee.open

    def clock_is_finishing_turn(self) -> bool:
        """Whether a timeout began this turn, and so plays the rest of it."""
        mid_turn = self.wait[0] == "move" and self.referee.phase != "turn"
        return mid_turn and self.timed_out == self.referee.actor

    def moved_since(self, at: Sequence[Position], seen: int) -> bool:
        return any(self._moved.get(position, 0) > seen for position in at)

    def scripted(self) -> Action | None:
        """The script's next action, if the mode has a script."""
        script = self.script
        return script[self.actions] if script and self.actions < len(script) else None

    def restart_waits(self, now: float) -> None:
        self.since = now
        for look in self.looks.values():
            look.since = now
        if self.race:
            # Claims already in keep their lead, and needn't wait out their times again.
            leads = (claim.score_ms / 1000 + MAX_ALLOWANCE for claim in self.race.claims.values())
            self.race.opened = now - max(leads, default=0)
        if self.hold:
            self.hold.started = now

    def apply(self, entry: entries.Entry, moment: Moment, now: float) -> None:
        match entry:
            case entries.Passed():
                assert self.hold and self.race
                self.hold.passed.add(entry.seat)
                passed = self._note(self.race.action).passed
                if entry.seat not in passed:
                    passed.append(entry.seat)
            case entries.Acted() if entry.action.do == "choose":
                self._choose(entry, moment, now)
            case entries.Acted():
                self._move(entry, moment, now)
            case entries.Intended():
                assert self.turn
                self.turn.calling = entry.call
            case entries.Claimed():
                assert self.race
                self.race.claims[moment.seq] = entry
                if self.timed_out == entry.seat:
                    self.timed_out = None
            case entries.Settled():
                assert self.race
                for seq in entry.order:
                    self._settle(self.race.claims.pop(seq), moment, now)
            case entries.Released():
                self.hold = None
            case entries.Lowered():
                del self.looks[entry.seat]
            case entries.Readied():
                if entry.absent:
                    self._keep_look(entry.seat)
                else:
                    self.looks.pop(entry.seat, None)
                self._ready(entry.seat, moment, now)
        self._advance(moment, now)

    def stand_in(self, seat: int, moment: Moment, now: float) -> None:
        self._keep_look(seat)
        if seat in self.unready:
            self._ready(seat, moment, now)
        self._advance(moment, now)

    def _keep_look(self, seat: int) -> None:
        """Keeps a player's lifted cards for their return, and stops waiting for them."""
        if seat in self.looks:
            self.looks[seat].why = "stand_in"

    def _ready(self, seat: int, moment: Moment, now: float) -> None:
        self.unready.remove(seat)
        self._begin_if_ready(moment, now)

    def _opening_events(self) -> int:
        """How many events come before the opening discard is turned up."""
        return sum(event.kind in ("choose", "see") for event in self._log)

    def _choose(self, entry: entries.Acted, moment: Moment, now: float) -> None:
        """Plays an opening choice. Everyone chooses at once, so the prompt stays as it is."""
        seat = entry.action.seat
        assert seat is not None
        member = self.seats[seat]
        self._play(entry.action, moment, now)
        if entry.timeout:
            self._note(self.actions - 1).by = "timeout"
            moment.notices.append(self._notice("timeout", seat))
            self.unready.discard(seat)
        elif not member.automated:
            self.unready.add(seat)
        if not member.automated:
            why: Final = "stand_in" if entry.timeout else "opening"
            self.looks[seat] = LiftedCards(moment.seq, why, list(entry.action.at), now)
        if not self.referee.choosing:
            self.since = now  # the last to choose has a whole clock in which to look
        self._begin_if_ready(moment, now)

    def _begin_if_ready(self, moment: Moment, now: float) -> None:
        if self.unready or self.referee.phase == "opening":
            return
        self.opening = False
        moment.events += self._log[self._told :]
        self._told = len(self._log)
        self.prompt = moment.seq
        self._open_race(self.referee.next_seat - 1, moment.seq, now)

    def _open_race(self, discarder: int, seq: int, now: float) -> None:
        if self.referee.open:
            self.race = Race(seq, discarder, self.actions - 1, now)
            self._start_hold(seq, now)

    def _start_hold(self, seq: int, now: float) -> None:
        self._had_last_hold = self.referee.phase == "reveal"
        self.hold = Hold(seq, now, self._had_last_hold)

    def _move(self, entry: entries.Acted, moment: Moment, now: float) -> None:
        action, seat = entry.action, entry.action.seat
        self.timed_out = seat if entry.timeout else None
        if seat is None:
            self.looks.clear()
        elif entry.timeout:
            self._note(self.actions).by = "timeout"
            moment.notices.append(self._notice("timeout", seat))
        if action.do == "call" and self.turn:
            # It answers no prompt, and the move that the next player has chosen still stands.
            self._play(action, moment, now)
            return
        if seat in self.looks and not self.seats[seat].stand_in:
            if not (entry.timeout and self.looks[seat].why == "stand_in"):
                del self.looks[seat]
        self._play(action, moment, now)
        self.prompt = moment.seq
        self._had_last_hold = False
        if seat is not None and action.do in ("discard", "replace"):
            self._open_race(seat, moment.seq, now)

    def _settle(self, claim: Claimed, moment: Moment, now: float) -> None:
        race = self.race
        assert race
        action = Action("snap", claim.seat, claim.at)
        if self.referee.has_missed(claim.seat):
            return
        if self.moved_since(claim.at, claim.seen) or self.referee.refusal(action):
            self._note(race.action).late.append(claim.seat)
            moment.notices.append(self._loss(claim))
            return
        self._note(self.actions).ms = claim.score_ms
        asked = (self.referee.phase, self.referee.actor)
        kinds = {event.kind for event in self._play(action, moment, now)}
        if "drop" in kinds or asked != (self.referee.phase, self.referee.actor):
            self.prompt = moment.seq
        if "snap" in kinds:
            race.leader = race.leader or claim

    def _loss(self, loser: Claimed) -> Notice:
        """The notice for a claim that lost, naming who was quicker."""
        assert self.race
        too_late, leader = self._notice("too_late", loser.seat), self.race.leader
        if leader and leader.seat != loser.seat:
            too_late.rival = self.seats[leader.seat].name
            too_late.ms = max(0, loser.score_ms - leader.score_ms)
            ahead = self.head_start_ms(leader.seat) > self.head_start_ms(loser.seat)
            too_late.head_start = ahead and loser.score_ms < leader.score_ms
        return too_late

    def _play(self, action: Action, moment: Moment, now: float) -> list[Event]:
        seat = action.seat
        standing_in = seat is not None and self.seats[seat].stand_in
        if standing_in:
            self._note(self.actions).by = "stand_in"
        self.round.apply(action)
        self.board, self.snappers = self.round.board(), self.referee.snappers()
        self.actions += 1
        self.last_mover = seat
        self._follow_turn(action, self.prompt, now)
        end = self._opening_events() if self.opening else len(self._log)
        events = list(self._log[self._told : end])
        self._told = end
        moment.events += events
        for event in events:
            if event.kind in _MOVES_CARDS:
                self._moved.update(dict.fromkeys(event.at, moment.seq))
                for look in self.looks.values():
                    look.follow(event)
            if seat is None:
                continue
            if standing_in and event.kind in ("see", "replace"):
                seen = event.at if event.kind == "see" else event.at[:1]
                look = self.looks.setdefault(seat, LiftedCards(moment.seq, "stand_in", [], now))
                look.at += [at for at in seen if at not in look.at]
            elif event.kind == "look" and not standing_in and self.seats[seat].role == "person":
                self.looks[seat] = LiftedCards(moment.seq, "power", list(event.at), now)
        if self.looks:
            self.looks = {owner: look for owner, look in self.looks.items() if look.at}
        return events

    def _follow_turn(self, action: Action, prompt: int, now: float) -> None:
        if self.round.rules.call_when == "after":
            turn = self.turn = turn_after(self.turn, action, prompt, now)
            if turn and self.seats[turn.seat].automated:
                turn.calling = None  # a bot thinks again whenever the cards change

    def _advance(self, moment: Moment, now: float) -> None:
        race = self.race
        if race and race.claims:
            for seq, claim in sorted(race.claims.items(), key=lambda each: each[1].score_ms):
                if self.shut_out(claim.seat):
                    self._settle(race.claims.pop(seq), moment, now)
        if (
            race
            and self.referee.open
            and self.referee.phase == "reveal"
            and not self._had_last_hold
        ):
            self._start_hold(moment.seq, now)
        if self.hold and not self.racing() and self.hold.passed.issuperset(self.snappers):
            self.hold = None
        wait = self._wait()
        if wait != self.wait:
            self.wait, self.since = wait, now

    def _wait(self) -> tuple[Wait, int]:
        if self.opening:
            return "ready", self.prompt
        if self.hold:
            return "hold", self.hold.id
        if self.referee.phase == "over":
            return "over", self.prompt
        return ("look" if self.lookers() else "move"), self.prompt

    def _note(self, action: int) -> Note:
        return self.notes.get(action) or self.notes.setdefault(action, Note())

    def _notice(self, kind: Literal["timeout", "too_late"], seat: int) -> Notice:
        return Notice(kind, self.seats[seat].id, self.seats[seat].name)
