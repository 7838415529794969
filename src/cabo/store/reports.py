"""What players have reported of each other, kept for the operator."""

from typing import Final

import msgspec
from msgspec import Struct

from cabo.store.sql import SqlStore, Step, lock_log

REPORT_DAYS: Final = 30
MAX_REPORTS: Final = 10_000
# Seconds in which a server that knows a reported person's address should add it.
ADDRESS_WITHIN: Final = 60


class Report(Struct):
    """`member` is who is reported, and the fields from `key` to `reactions` are theirs."""

    code: str
    reporter: int
    member: int
    reason: str
    reporter_key: str | None
    key: str | None
    address: str | None
    name: str
    lines: list[str]
    reactions: int
    filed: float = 0


async def add_report(store: SqlStore, report: Report, seq: int) -> bool:
    """Stores a report, over any like it. `seq` is how far the table's log had been read.

    False if too many are stored, or if somebody has been erased from that log since.
    """
    *fields, lines, reactions, _ = msgspec.structs.astuple(report)
    replace = """DELETE FROM {cabo}reports
        WHERE code = $1 AND reporter = $2 AND member = $3 AND reason = $4"""
    add = """INSERT INTO {cabo}reports
        SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, {now}, {now} + $11
        WHERE (SELECT count(*) FROM {cabo}reports) < $12
        AND NOT EXISTS (SELECT 1 FROM {cabo}amendments WHERE code = $1 AND seq > $13)"""
    values = *fields, msgspec.json.encode(lines), reactions, REPORT_DAYS * 86400, MAX_REPORTS, seq
    steps = [lock_log(report.code), Step(replace, values[:4]), Step(add, values, required=True)]
    return await store.transact(steps, news=True)


async def read_reports(store: SqlStore, most: int) -> list[Report]:
    """The latest first."""
    query = """SELECT code, reporter, member, reason, reporter_key, key, address, name, lines,
        reactions, filed FROM {cabo}reports WHERE expires > {now} ORDER BY filed DESC LIMIT $1"""
    return [
        msgspec.structs.replace(Report(*row), lines=msgspec.json.decode(row[8]))
        for row in await store.select(query, most)
    ]


async def lacking_address(store: SqlStore) -> list[tuple[str, int]]:
    """The table and member of each new report whose server didn't know the address."""
    query = "SELECT code, member FROM {cabo}reports WHERE address IS NULL AND filed > {now} - $1"
    return await store.select(query, ADDRESS_WITHIN)


async def add_address(store: SqlStore, code: str, member: int, address: str) -> None:
    add = """UPDATE {cabo}reports SET address = $3
        WHERE code = $1 AND member = $2 AND address IS NULL"""
    await store.write(add, [(code, member, address)])
