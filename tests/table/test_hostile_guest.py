"""Whatever one guest does, with any number of devices, it costs the others nothing."""

from contextlib import suppress
from itertools import count
from random import Random

import pytest

from cabo.protocol import commands
from cabo.protocol.options import Options
from cabo.protocol.refusal import Refusal
from cabo.table.log.entries import Admitted, Checkpoint, Left, StoodIn, decode_entry
from cabo.table.members import seating
from tests.support.dealers import StackedDealer
from tests.support.evenings import answers
from tests.support.seasons import ledger_of
from tests.support.tables import Night

OWNERS = 3
WATCHERS = 3


class Siege:
    """Members 0 to 2 are honest, and 0 is the founder. Every other device is one guest's."""

    def __init__(self, seed):
        self.rng = rng = Random(seed)
        rules = rng.choice(["classic", "piggyback", {"rounds": 3}])
        self.night = night = Night(rules, OWNERS + 1, dealer=StackedDealer(seed), memory_aid=True)
        *self.owners, guest = night.guests
        self.devices, self.keys = [guest], (f"guest's key {n}" for n in count())
        for device in night.guests:
            device.show_key(f"key of {device.name}")
        night.guests[0].do(commands.Keep, "Fridays")
        night.deal()
        self.locked = rng.random() < 0.3
        night.guests[0].do(commands.SetOptions, Options(locked=self.locked, memory_aid=True))
        self.owners_cards = set(range(OWNERS))
        """The members whose cards this round were dealt or shown to their owner."""
        self.mark = night.table.mark

    def step(self):
        rng, night = self.rng, self.night
        weights = {self.play: 30, self.wait: 6, self.come_or_go: 4, self.restart: 0.3}
        plots = {self.arrive: 3, self.ask: 5, self.approve: 8, self.command: 8, self.reconnect: 4}
        (act,) = rng.choices([*weights, *plots], [*weights.values(), *plots.values()])
        connected = [owner for owner in self.owners if not owner.closed]
        before, in_play, logged = set(night.table.present), night.table.live, len(night.log)
        match_is_theirs = not night.table.between_games() and (
            0 in night.table.seat_of or night.table.started_by in range(OWNERS)
        )
        playing = before & {member.id for member in night.table.lineup()}
        with suppress(Refusal):
            act()
        if act not in (self.come_or_go, self.restart):
            assert not [owner.name for owner in connected if owner.closed]
        for entry in map(decode_entry, night.log[logged:]):
            if act in plots and isinstance(entry, StoodIn) and entry.by is not None:
                assert entry.member == entry.by or entry.member not in before & {0, 1, 2}
            if isinstance(entry, Left) and entry.removed:
                assert entry.member >= OWNERS and entry.member not in playing
            if act in plots and isinstance(entry, Checkpoint) and in_play and match_is_theirs:
                assert entry.game and entry.game.opened_at == in_play.game.opened_at
        assert (night.table.title, night.table.options.locked) == ("Fridays", self.locked)
        self.check_cards()

    def check_cards(self):
        table = self.night.table
        stolen = {m.id for d in self.devices if (m := seating.holder_of(table, d.token))}
        if table.mark != self.mark:
            self.mark, self.owners_cards = table.mark, set()
        if table.stage in ("ready", "play"):
            assert not stolen & self.owners_cards & set(table.seat_of)
            self.owners_cards |= set(range(OWNERS)) - stolen

    def here(self, devices):
        return [device for device in devices if not device.closed and device.state]

    def play(self):
        here = self.here(self.owners + self.devices)
        for device in self.rng.sample(here, len(here)):
            if device.table.stage == "lobby":
                device.do(commands.Start, device.pace.prompt)
            elif offered := answers(device, self.rng):
                device.do(*self.rng.choice(offered))
                break
        self.night.wait(0.5)

    def wait(self):
        self.night.wait(self.rng.choice([3, 11, 31, 61, 200]))

    def come_or_go(self):
        id = self.rng.randrange(OWNERS)
        owner = self.owners[id]
        if not owner.closed:
            self.rng.choices([owner.drop, lambda: owner.do(commands.Leave)], [4, 1])[0]()
        elif self.rng.random() < 0.4:
            try:
                self.owners[id] = self.night.join(max_watchers=WATCHERS, key=owner.key)
            except Refusal as refusal:
                raise AssertionError(f"{owner.name} is kept out: {refusal}") from None
            assert self.owners[id].you.member == id
            if id == 0:
                assert self.owners[0].table.host == 0 and "keep" in self.owners[0].table.host_may

    def restart(self):
        here = self.here(self.owners + self.devices)
        self.night.restart()
        for device in here:
            device.connect()

    def any_key(self):
        return self.rng.choice([None, next(self.keys), self.rng.choice(self.devices).key])

    def arrive(self):
        role = self.rng.choice(["person", "person", "program", "screen"])
        name = self.rng.choice(["P0", "P1", "Mal"])
        self.devices.append(self.night.join(role, WATCHERS, name, self.any_key()))

    def ask(self):
        name = self.rng.choice(["P0", "P0", "P1", "P2", "P3", "P3", "Mal"])
        lent = [d.token for d in self.here(self.devices) if d.you.member < OWNERS]
        spare = self.rng.choice([None, self.rng.choice(self.devices).token, *lent * 3])
        new = self.rng.random() < 0.2
        self.devices.append(self.night.ask_for_seat(name, spare, self.any_key(), new))

    def approve(self):
        for device in self.here(self.devices):
            for id in list(self.night.table.access.requests):
                device.do(commands.Approve, id, self.rng.random() < 0.8)

    def reconnect(self):
        for device in self.devices:
            if not self.here([device]) and seating.holder_of(self.night.table, device.token):
                device.connect()

    def command(self):
        rng, table = self.rng, self.night.table
        member = rng.choice(list(table.members))
        wish = rng.choice(
            [
                *[(commands.Remove, member), (commands.StandIn, member)] * 2,
                (commands.ToLobby, table.prompt),
                (commands.EndEvening, table.prompt),
                (commands.Keep, rng.choice(["", "Mine"])),
                (commands.SetOptions, Options(locked=not self.locked)),
                (commands.SetWaitingRoom, rng.random() < 0.5),
                (commands.Confirm, member),
                (commands.UseAid, True),
                (commands.Sit, rng.random() < 0.7),
                (commands.Rename, "P0"),
            ]
        )
        here = self.here(self.devices)
        for device in here:
            device.do(*wish)
        if len(here) > 1 and rng.random() < 0.15:
            rng.choice(here).do(commands.Leave)


@pytest.mark.parametrize("seeds", [range(n, n + 8) for n in (0, 8, 16)])
def test_a_guest_takes_no_seat_card_or_power_and_keeps_nobody_out(seeds):
    lent = set()
    for seed in seeds:
        siege = Siege(seed)
        for _ in range(300):
            siege.step()
        assert siege.night.reloaded().members == siege.night.table.members
        ledger = ledger_of(siege.night)
        rows = [ledger.by_member[id] for id in range(OWNERS) if ledger.rounds]
        assert [ledger.players[row].member for row in rows] == list(range(len(rows)))
        entries = map(decode_entry, siege.night.log)
        lent.update(seed for entry in entries if isinstance(entry, Admitted) and entry.vouched)
    assert lent, "No guest ever got as far as an absent player's seat, so little was tested"
