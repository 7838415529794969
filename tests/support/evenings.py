"""Seeded evenings at which people arrive, leave, sleep, freeze, pause and lose their phones."""

from contextlib import suppress
from random import Random

import msgspec

from cabo.engine.rules import PRESETS
from cabo.protocol import commands
from cabo.protocol.http import NewTable, Resume
from cabo.protocol.options import Options
from cabo.protocol.refusal import Refusal
from cabo.record.format import Record, round_record
from cabo.table.members import seating
from tests.support.dealers import StackedDealer
from tests.support.tables import Night

# Between them they have every setting that changes what a table waits for.
HOUSE_RULES = [
    {"base": "piggyback", "snap_cards": "anyone"},
    {
        "base": "numbers",
        "call_when": "after",
        "hand_size": 6,
        "opening_looks": 0,
        "next_starter": "loser",
    },
    {
        "base": "kaboo",
        "call_when": "after",
        "hand_size": 2,
        "opening_looks": 1,
        "opening_choice": "chosen",
        "empty_hand": "play_on",
    },
    {
        "base": "classic",
        "snapping": "chain",
        "hand_size": 8,
        "opening_looks": 3,
        "opening_choice": "chosen",
        "powers_from": "turn_discards",
    },
    {
        "base": "dutch",
        "hand_size": 3,
        "empty_hand": "play_on",
        "next_starter": "winner",
        "powers": dict.fromkeys(["7", "8", "9", "queen"], "look_any_swap"),
    },
]
RULES = [*PRESETS, *HOUSE_RULES]


def answers(guest, rng):
    """The commands, less their ids, that this guest is offered in order to let play go on."""
    table, pace, you = guest.table, guest.pace, guest.you
    if table.paused:
        return [(commands.Pause, False)] if table.idle or table.host == you.member else []
    if any(member.stand_in for member in table.members if member.id == you.member):
        return [(commands.Back,)]
    found = []
    if you.may_ask:
        found.append((commands.Again, pace.prompt))
    if table.stage == "ready" and you.seat in pace.waiting and not you.aim:
        found.append((commands.Ready, pace.prompt))
    if you.calling:
        found.append((commands.Uncall, pace.prompt))
    if you.look:
        found.append((commands.PutBack, you.look.id))
    if you.may_pass:
        found.append((commands.Pass, pace.hold.id))
    for offer in you.offers:
        if offer.do != "snap":
            at = []
            for choices in offer.picks:
                at.append(rng.choice([each for each in choices if each not in at]))
            found.append((commands.Move, pace.prompt, offer.do, tuple(at)))
    return found


class Evening:
    def __init__(self, seed):
        self.rng = rng = Random(seed)
        self.options = {
            "relaxed": rng.random() < 0.3,
            "strict": rng.random() < 0.2,
            "clock_s": rng.choice(["auto", "off", 10]),
        }
        rules = RULES[-1 - seed % len(RULES)]
        bots = rng.choices(["novice", "steady"], k=rng.randrange(3))
        self.night = Night(rules, rng.randint(2, 4), bots, StackedDealer(seed), **self.options)
        self.night.deal(ready=False)
        self.frozen = set()
        self.nights = [self.night]

    def steps(self, count):
        """Yields after each thing that happens."""
        weights = {
            self.play: 60,
            self.snap: 8,
            self.wait: 10,
            self.sleep_or_wake: 4,
            self.freeze_or_thaw: 1,
            self.arrive: 2,
            self.leave: 0.5,
            self.meddle: 2,
            self.change_phone: 1,
            self.restart: 1,
            self.try_from_here: 0.4,
        }
        for happening in self.rng.choices(list(weights), list(weights.values()), k=count):
            if self.here():
                happening()
            else:
                self.arrive()
            yield self.night

    def here(self):
        return [guest for guest in self.night.guests if not guest.closed]

    def anyone(self):
        return self.rng.choice(self.here())

    def host(self):
        return next((guest for guest in self.here() if guest.table.host == guest.you.member), None)

    def play(self):
        if self.night.table.stage == "lobby" and (host := self.host()):
            if host.do(commands.Start, host.pace.prompt):
                host.do(commands.AddBot)
        awake = [guest for guest in self.here() if guest not in self.frozen]
        for guest in self.rng.sample(awake, len(awake)):
            if offered := answers(guest, self.rng):
                weights = [0.3 if "call" in command else 1 for command in offered]
                guest.do(*self.rng.choices(offered, weights)[0])
                break
        self.night.wait(0.3)

    def snap(self):
        guest, referee = self.anyone(), self.night.table.live and self.night.table.live.referee
        for offer in guest.you.offers:
            if offer.do == "snap" and guest.pace.discard:
                right = [at for at in offer.picks[0] if referee.face(at)[0] == referee.top[0]]
                if right or self.rng.random() < 0.2:
                    guest.snap(self.rng.choice(right or offer.picks[0]))

    def wait(self):
        self.night.wait(self.rng.choice([1, 3, 3, 11, 31, 61, 300]))

    def sleep_or_wake(self):
        guest = self.rng.choice(self.night.guests)
        if not guest.closed:
            guest.drop()
        elif seating.holder_of(self.night.table, guest.token):
            guest.connect(guest.state.seq)

    def freeze_or_thaw(self):
        self.frozen ^= {self.anyone()}

    def arrive(self):
        with suppress(Refusal):
            self.night.join().do(commands.Sit, self.rng.random() < 0.8)

    def leave(self):
        self.anyone().do(commands.Leave)

    def meddle(self):
        if host := self.host():
            member = self.rng.choice(host.table.members).id
            meddling = [
                (commands.Pause, True),
                (commands.StandIn, member),
                (commands.Remove, member),
                (commands.ToLobby, host.pace.prompt),
            ]
            host.do(*self.rng.choices(meddling, [3, 3, 1, 1])[0])

    def change_phone(self):
        old = self.anyone()
        new = self.night.ask_for_seat(self.night.table.members[old.you.member].name)
        request = self.night.table.access.requests_for(old.you.member)[-1]
        self.anyone().do(commands.Approve, request.id, True)
        if seating.holder_of(self.night.table, new.token):
            self.night.guests.append(new)
            new.connect()

    def restart(self):
        guests = self.here()
        self.night.restart()
        for guest in guests:
            guest.connect(guest.state.seq)

    def try_from_here(self):
        table = self.night.table
        if table.stage != "play":
            return
        names = [member.name for member in table.live.seats]
        record = Record(rules=table.rules, players=names, rounds=[round_record(table.live.round)])
        position = (0, table.live.actions, self.rng.randrange(len(names)))
        resume = Resume(msgspec.to_builtins(record, str_keys=True), *position)
        request = NewTable("P0", options=Options(**self.options), resume=resume)
        self.night = Night(people=1, dealer=self.night.dealer, request=request)
        self.nights.append(self.night)
