"""Tells whoever runs the server which table's log is damaged."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from cabo.table.entries import UnreadableLog

log = logging.getLogger(__name__)


@contextmanager
def naming(code: str) -> Iterator[None]:
    try:
        yield
    except UnreadableLog as error:
        log.error("Table %s can’t be read: %s", code, error)
        raise
