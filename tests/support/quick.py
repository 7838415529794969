"""People who look for a quick game, and a way to make the queue's time pass."""

from hashlib import sha256

from cabo.protocol.http import Join
from cabo.table.log.entries import encode_entry
from cabo.table.members.access import token_hash
from cabo.table.opening import open_for_strangers
from tests.support.dealers import StackedDealer
from tests.support.tables import Guest, Night


class Strangers(Night):
    """A quick game, just dealt, with no I/O. Its `guests` are in the order of their seats."""

    def __init__(self, people, bots=0, hands=()):
        self.now, self.disk_full, self.dealer = 1000.0, False, StackedDealer()
        if hands:
            self.dealer.stack(*hands, pile="7C")
        self.guests = [Guest(self, f"P{n}") for n in range(people)]
        for guest in self.guests:
            guest.token = key_of(guest.name)
        joining = {token_hash(guest.token): Join(guest.name) for guest in self.guests}
        self.log = [encode_entry(open_for_strangers(joining, bots, "classic", self.dealer))]
        self.restart()
        for guest in self.guests:
            guest.connect()
        self.guests.sort(key=lambda guest: guest.you.seat)

    def played_out(self):
        """Those who are connected call if they can, and otherwise change nothing."""
        while self.table.stage != "results":
            for guest in self.guests:
                verbs = [] if guest.closed else [offer.do for offer in guest.you.offers]
                if not guest.closed and guest.you.look and self.table.stage == "ready":
                    guest.ready()
                elif wanted := [v for v in ("call", "draw", "discard", "skip") if v in verbs]:
                    guest.move(wanted[0])
            self.wait(1)
        return self


def key_of(name):
    return sha256(name.encode()).hexdigest()


async def ask(node, name, **rest):
    return await node.call("/api/quick", {"key": key_of(name), "name": name, **rest})


async def seek(node, name, **rest):
    status, search = await ask(node, name, **rest)
    assert status == 200, search
    return search


async def age(node, column, seconds, name=None):
    """Moves `since` or `seen` into the past, for one person or for all who wait."""
    which = f"key = '{token_hash(key_of(name))}'" if name else "code IS NULL"
    update = f"UPDATE {{cabo}}queue SET {column} = {column} - $1 WHERE {which}"
    await node.host.store.write(update, [(seconds,)])


async def seat(node, *names, **rest):
    """Seats these people, as after a wait, and gives each one's ticket."""
    for name in names:
        await seek(node, name)
    await age(node, "since", 15)
    return [(await seek(node, name, **rest))["ticket"] for name in names]
