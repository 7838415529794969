"""What each command of `cabo admin` does. A destructive one first calls `confirm` with its plan."""

import time
from collections.abc import Callable, Iterable
from ipaddress import ip_network
from itertools import chain
from pathlib import Path
from typing import Final, NamedTuple

from cabo.admin import forgetting, tables
from cabo.admin.naming import (
    Mistake,
    is_address,
    read_code,
    read_duration,
    read_key,
    read_subject,
    shown,
)
from cabo.admin.printing import report_lines, table_lines, when
from cabo.record.text import plain
from cabo.store import amendments, bans, reports, sqlite, sqlite_path
from cabo.store.sql import SqlStore
from cabo.words import msg, t

# A plan names somebody by what they were called at up to this many of their tables.
TABLES_SHOWN: Final = 10

Confirm = Callable[[Iterable[str]], None]
"""Shows these lines, and raises unless the operator agrees."""


class Result(NamedTuple):
    json: object
    lines: list[str]


async def list_tables(store: SqlStore, code: str | None, most: int) -> Result:
    found = await tables.latest(store, most) if code is None else [await _table(store, code)]
    lines = list(chain.from_iterable(map(table_lines, found)))
    return Result(found, lines or [t("cli-admin-no-tables")])


async def list_reports(store: SqlStore, most: int) -> Result:
    found = await reports.read_reports(store, most)
    lines = list(chain.from_iterable(map(report_lines, found)))
    return Result(found, lines or [t("cli-admin-no-reports")])


async def list_bans(store: SqlStore) -> Result:
    ends = {subject: _in(left) for subject, left in (await bans.read_bans(store)).items()}
    lines = [t("cli-admin-banned", who=shown(each), until=when(end)) for each, end in ends.items()]
    found = [_named(subject) | {"until": end} for subject, end in ends.items()]
    return Result(found, lines or [t("cli-admin-no-bans")])


async def close(store: SqlStore, code: str, confirm: Confirm) -> Result:
    table = await _table(store, code)
    if table.stage != "closed":
        confirm([*table_lines(table), t("cli-admin-will-close", code=table.code)])
        await tables.close(store, table.code)
    return Result({"closed": table.code}, [t("cli-admin-closed", code=table.code)])


async def ban(store: SqlStore, typed: str, duration: str, confirm: Confirm) -> Result:
    seconds, subject = read_duration(duration), await read_subject(store, typed)
    who, until = shown(subject), when(_in(seconds))
    if not is_address(subject):
        plan = [*await _places(store, subject), t("cli-admin-will-ban-key", key=who, until=until)]
    else:
        plan = [t("cli-admin-will-ban-address", address=who, until=until)]
        if (network := ip_network(subject)).is_private or network.is_loopback:
            plan.append(t("cli-admin-may-be-proxy"))
    confirm(plan)
    await bans.add_ban(store, subject, seconds)
    end = _in(seconds)
    return Result(
        _named(subject) | {"until": end}, [t("cli-admin-banned", who=who, until=when(end))]
    )


async def unban(store: SqlStore, typed: str) -> Result:
    subject = await read_subject(store, typed)
    if subject not in await bans.read_bans(store):
        raise Mistake(msg("cli-admin-not-banned", who=shown(subject)))
    await bans.lift_ban(store, subject)
    return Result(_named(subject), [t("cli-admin-unbanned", who=shown(subject))])


async def forget_key(store: SqlStore, typed: str, confirm: Confirm) -> Result:
    if table := await tables.in_full(store, read_code(typed)):
        raise Mistake(msg("cli-admin-which-seat", code=table.code))
    key = await read_key(store, typed)
    plan = [*await _places(store, key), t("cli-admin-will-forget-key", key=shown(key))]
    confirm([*plan, t("cli-admin-no-undo")])
    return await _forgotten(store, await forgetting.forget_key(store, key))


async def forget_seats(store: SqlStore, code: str, seats: list[int], confirm: Confirm) -> Result:
    table = await _table(store, code)
    if missing := set(seats) - {each.seat for each in table.seats}:
        raise Mistake(msg("cli-admin-no-seat", code=table.code, seat=str(min(missing))))
    place = await _place(store, table.code, seats)
    confirm([place, t("cli-admin-will-forget-seat", code=table.code), t("cli-admin-no-undo")])
    changed = await forgetting.forget_at(store, table.code, seats)
    return await _forgotten(store, [table.code] if changed else [])


def backup(db: str, to: Path) -> Result:
    if (path := sqlite_path(db)) is None:
        raise Mistake(msg("cli-admin-backup-postgres"))
    if to.exists():
        raise Mistake(msg("cli-admin-backup-exists", path=str(to)))
    sqlite.back_up(path, to)
    copy = {"backup": str(to), "bytes": to.stat().st_size}
    return Result(copy, [t("cli-admin-backed-up", path=str(to))])


async def _table(store: SqlStore, typed: str) -> tables.TableSummary:
    if table := await tables.in_full(store, read_code(typed)):
        return table
    raise Mistake(msg("cli-admin-no-table", typed=typed))


async def _places(store: SqlStore, key: str) -> list[str]:
    codes = await amendments.tables_of(store, key)
    more = [f"… +{len(codes) - TABLES_SHOWN}"] if len(codes) > TABLES_SHOWN else []
    return [await _place(store, code, key) for code in codes[:TABLES_SHOWN]] + more


async def _place(store: SqlStore, code: str, who: forgetting.Who) -> str:
    _, theirs = forgetting.find(await tables.whole_log(store, code), who)
    return f"{code}  {' / '.join(sorted({plain(name) for _, name in theirs.names}))}"


async def _forgotten(store: SqlStore, codes: list[str]) -> Result:
    lines = [t("cli-admin-forgotten", count=len(codes))]
    if not (scrubbed := await store.scrub(may_pause=True)):
        lines.append(t("cli-admin-scrub-waits"))
    return Result({"tables": codes, "scrubbed": scrubbed}, lines)


def _named(subject: str) -> dict[str, object]:
    return {"address" if is_address(subject) else "key": subject}


def _in(seconds: float) -> int:
    return round(time.time() + seconds)
