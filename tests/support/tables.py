"""A table on a fake clock, with fake sockets and a list for a log."""

from itertools import count

import msgspec

from cabo.protocol import commands
from cabo.protocol.http import AskForSeat, Join, NewTable
from cabo.protocol.messages import Refused, ServerMessage, Update, Welcome
from cabo.protocol.options import Options
from cabo.table.log.entries import Checkpoint, decode_entry, encode_entry
from cabo.table.members import seat_requests, seating
from cabo.table.opening import open_table
from cabo.table.running.inbox import Change
from cabo.table.running.runner import TableRunner
from cabo.table.table import Table
from tests.support.dealers import StackedDealer

_ids = count()
_decode = msgspec.json.Decoder(ServerMessage).decode
_decode_command = msgspec.json.Decoder(commands.ClientMessage).decode


class Guest:
    """One player's device. It knows only what it was sent."""

    def __init__(self, night, name):
        self.night, self.name, self.token = night, name, f"token of {name}"
        self.key = None
        self.allowance = 0.07
        self.wire, self.heard = [], []
        self.state = self.table = self.closed = self.discard = None

    def send(self, message):
        self.wire.append(msgspec.json.encode(message))
        message = _decode(self.wire[-1])
        self.heard.append(message)
        if isinstance(message, Update | Welcome):
            self.state, self.table = message, message.table or self.table
            self.discard = message.pace.discard or self.discard

    def close(self, code):
        self.closed = code

    you = property(lambda self: self.state.you)
    pace = property(lambda self: self.state.pace)
    board = property(lambda self: self.state.board)

    def connect(self, since=None):
        night, self.closed = self.night, None
        night.runner.connect(self, seating.holder_of(night.table, self.token), since, night.now)
        welcome = self.heard[-1]
        night.settle()
        return welcome

    def show_key(self, key):
        self.key = key
        self.night.change(lambda table: seating.tie_key(table, self.token, key))

    def drop(self):
        self.closed = 1006
        self.night.runner.disconnect(self, self.night.now)
        self.night.settle()

    def post(self, command):
        """Queues a command without letting the table run, so that several can arrive together."""
        self.last = _decode_command(msgspec.json.encode(command))
        self.night.runner.submit(self, self.last, self.night.now)

    def do(self, kind, *args, run=True):
        """Sends a command, and returns the code of its refusal, if any."""
        self.post(kind(str(next(_ids)), *args))
        if run:
            self.night.settle()
        return self.refusal(self.last)

    def refusal(self, command):
        codes = (m.code for m in self.heard if isinstance(m, Refused) and m.id == command.id)
        return next(codes, None)

    def ready(self, **how):
        return self.do(commands.Ready, self.pace.prompt, **how)

    def move(self, verb, *at):
        return self.do(commands.Move, self.pace.prompt, verb, at)

    def pass_(self):
        return self.do(commands.Pass, self.pace.hold.id)

    def snap(self, *at, ms=500, **how):
        return self.do(commands.Snap, self.discard, self.state.seq, at, ms, **how)

    def events(self, *kinds):
        updates = [m for m in self.heard if isinstance(m, Update)]
        return [event for m in updates for event in m.events if event.kind in kinds]

    def notices(self, *kinds):
        updates = [m for m in self.heard if isinstance(m, Update)]
        return [notice for m in updates for notice in m.notices if notice.kind in kinds]

    def member(self, guest):
        return next(member for member in self.table.members if member.name == guest.name)


class Night:
    grace = 0

    def __init__(self, rules="classic", people=2, bots=(), dealer=None, request=None, **options):
        self.now = 1000.0
        self.dealer = dealer or StackedDealer()
        self.disk_full = False
        self.guests = [Guest(self, "P0")]
        request = request or NewTable("P0", rules, Options(**options))
        self.log = [encode_entry(open_table(request, self.guests[0].token, self.dealer))]
        self.restart()
        self.guests[0].connect()
        for _ in range(1, people):
            self.join()
        for level in bots:
            self.guests[0].do(commands.AddBot, level)

    table = property(lambda self: self.runner.table)

    def rows(self):
        return list(enumerate(self.log, 1))

    def reloaded(self):
        last = max(seq for seq, body in self.rows() if isinstance(decode_entry(body), Checkpoint))
        return Table.load("TABLE", self.rows()[last - 1 :], self.now, dict(self.rows()))

    def restart(self):
        """As after `kill -9`: nothing is left but the log."""
        self.runner = TableRunner(self.reloaded(), self.dealer, grace=self.grace)
        for guest in self.guests:
            guest.closed = 1006

    def change(self, decide):
        results = []
        self.runner.inbox.add(Change(self.now, decide, results.append))
        self.settle()
        if results[0]:
            raise results[0]

    def join(self, role="person", max_watchers=50, name=None, key=None):
        """A new device. With a `key` that the table knows, it is that person's."""
        guest = Guest(self, name or f"P{len(self.guests)}")
        guest.key = key
        if name or key:
            guest.token = f"token {len(self.log)}"
        who = Join(guest.name, role, key=key)
        self.change(lambda table: seating.join(table, who, guest.token, max_watchers))
        if not seating.holder_of(self.table, guest.token):
            guest.token = key
        self.guests.append(guest)
        guest.connect()
        return guest

    def ask_for_seat(self, name, spare=None, key=None, new=False):
        """A new device, which has asked for this name's seat and has yet to connect."""
        guest = Guest(self, name)
        guest.token, guest.key = f"token {len(self.log)}", key
        who = AskForSeat(name, spare, key, new)
        self.change(lambda table: seat_requests.ask(table, who, guest.token, "1234"))
        return guest

    def deal(self, *hands, ready=True, **cards):
        if hands:
            self.dealer.stack(*hands, **cards)
        host = self.guests[0]
        assert host.do(commands.Start, host.pace.prompt) is None
        for guest in self.guests:
            if ready and guest.you.seat is not None:
                guest.ready()
        return self.guests

    def all_pass(self):
        for guest in self.guests:
            if not guest.closed and guest.you.may_pass:
                guest.pass_()

    def settle(self):
        runner = self.runner
        for _ in range(10_000):
            self._check_deadline_is_fresh()
            entry = runner.propose(self.now)
            if entry and self.disk_full:
                runner.failed(self.now)
            elif entry:
                self.log.append(encode_entry(entry))
                runner.committed(entry, self.now)
            else:
                return
        raise AssertionError("The table never comes to rest")

    def _check_deadline_is_fresh(self):
        runner = self.runner
        if not runner._changed:
            kept, fresh = runner._deadline, runner._next_deadline()
            assert (kept and kept[0]) == (fresh and fresh[0]), "The table changed unnoticed"

    def wait(self, seconds):
        until = self.now + seconds
        while self.runner.wake_at is not None and self.runner.wake_at <= until:
            self.now = self.runner.wake_at
            self.settle()
        self.now = until
