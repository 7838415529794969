"""Tables with a past: rounds played on a fake clock, and what their records say."""

from collections import Counter, defaultdict
from random import Random

from cabo.protocol import commands
from cabo.record.replay import replay
from cabo.standings import report
from cabo.standings.fold import fold
from cabo.standings.ledger import Ledger
from cabo.table.log.entries import Checkpoint, decode_entry
from cabo.table.log.history import finished_record, match_opened_at
from tests.support.evenings import answers


def finish(night, seed=0):
    """Plays the round out. People call at their first chance, and otherwise move at random."""
    rng = Random(seed)
    for _ in range(2000):
        if night.table.stage == "results":
            return
        for guest in night.guests:
            if not guest.closed and night.table.stage != "results":
                if offered := answers(guest, rng):
                    guest.do(*next((each for each in offered if "call" in each), offered[0]))
        night.wait(0.5)
    raise AssertionError("The round never ends")


def play(night, rounds=1):
    for _ in range(rounds):
        night.deal()
        finish(night, len(night.log))


def end_evening(night):
    host = night.guests[0]
    assert host.do(commands.EndEvening, host.pace.prompt) is None


def segments(night):
    found = []
    for seq, body in night.rows():
        if isinstance(decode_entry(body), Checkpoint):
            found.append([])
        found[-1].append((seq, body))
    return found


def ledger_of(night, time_of=lambda seq: 0):
    ledger = Ledger()
    for segment in segments(night):
        fold(ledger, [(seq, body, time_of(seq)) for seq, body in segment])
    return ledger


def standings_of(night, time_of=lambda seq: 0, now=0):
    return report.standings(ledger_of(night, time_of), night.table.title, now)


def finished_rounds(night):
    """Each one's checkpoint, and its record."""
    for segment in segments(night):
        opening, body = decode_entry(segment[0][1]), segment[0][1]
        if opening.game:
            rows = night.rows()[match_opened_at(body) - 1 : segment[-1][0]]
            if record := finished_record(rows, opening.mark):
                yield opening, record


def counted(records):
    """By name, from the last round of each record, with nothing but the engine."""
    counts = defaultdict(Counter)
    for record in records:
        played = replay(record)[-1]
        outcome, events = played.outcome, played.events(None)
        for seat, name in enumerate(record.players):
            won, called = seat in outcome.winners, seat == outcome.caller
            kinds = Counter(event.kind for event in events if event.seat == seat)
            counts[name].update(
                rounds=1,
                wins=int(won),
                calls=int(called),
                calls_won=int(called and won),
                snaps_right=kinds["snap"],
                snaps_wrong=kinds["miss"],
            )
    return {name: dict(count) for name, count in counts.items()}


def as_counted(players):
    fields = "rounds", "wins", "calls", "calls_won", "snaps_right", "snaps_wrong"
    return {player["name"]: {field: player[field] for field in fields} for player in players}


async def store_log(store, code, night, first=1):
    for seq, body in night.rows()[first - 1 :]:
        await store.append(code, seq, body, getattr(decode_entry(body), "mark", None))
