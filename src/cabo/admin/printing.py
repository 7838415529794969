"""The lines that `cabo admin` prints. Whatever a player typed goes through `plain`."""

from collections.abc import Iterator
from datetime import datetime

from cabo.admin.naming import KEY_SHOWN
from cabo.admin.tables import TableSummary
from cabo.record.text import plain
from cabo.store.reports import Report
from cabo.words import t


def when(unix_time: float) -> str:
    return datetime.fromtimestamp(unix_time).astimezone().strftime("%Y-%m-%d %H:%M %Z")


def table_lines(table: TableSummary) -> Iterator[str]:
    stage = t("cli-admin-stage", stage=table.stage)
    yield f"{table.code}  {when(table.active)}  {stage}  {plain(table.title or '')}".rstrip()
    for seat in table.seats:
        # The name comes last, so that it can't pass for anything else.
        key = (seat.key or "-")[:KEY_SHOWN].ljust(KEY_SHOWN)
        role = t("cli-admin-role", role="left" if seat.left else seat.role)
        names = " / ".join(map(plain, (seat.name, *seat.other_names)))
        yield f"  {t('cli-admin-seat', seat=str(seat.seat).ljust(2), key=key)}  {role:9}  {names}"


def report_lines(report: Report) -> Iterator[str]:
    key, reporter_key = ((each or "-")[:KEY_SHOWN] for each in (report.key, report.reporter_key))
    yield f"{report.code}  {when(report.filed)}  {t('cli-admin-reason', reason=report.reason)}"
    about = t("cli-admin-seat", seat=str(report.member), key=key)
    address, name = report.address or "-", plain(report.name) or t("cli-admin-erased")
    yield f"  {t('cli-admin-reported', who=about, address=address)}  {name}"
    reporter = t("cli-admin-seat", seat=str(report.reporter), key=reporter_key)
    yield f"  {t('cli-admin-reporter', who=reporter)}"
    yield from (f"    > {plain(line)}" for line in report.lines)
    if report.reactions:
        yield f"    {t('cli-admin-reactions', count=report.reactions)}"
