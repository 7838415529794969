"""How each failure is answered, and logged for whoever runs the host."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from cabo.coach.jobs import BadRecord
from cabo.protocol.refusal import Refusal, not_saved
from cabo.store.base import StoreError
from cabo.table.codes import tidy_code
from cabo.table.log.entries import UnreadableLog
from cabo.words import msg

log = logging.getLogger(__name__)


@contextmanager
def as_refusals(code: str = "") -> Iterator[None]:
    """Turns every expected failure into a `Refusal`. `code` is the table's, if one is named."""
    try:
        yield
    except BadRecord as error:
        raise Refusal("bad_record", error.says, 400, error.detail) from None
    except StoreError as error:
        log.error("%s", error)
        raise not_saved() from None
    except UnreadableLog:
        # A round's link is given to people who mustn't learn its table's code.
        code = tidy_code(code)
        why = msg("server-unreadable-table", code=code) if code else msg("server-unreadable")
        raise Refusal("unreadable", why, 500) from None


@contextmanager
def log_unreadable(code: str) -> Iterator[None]:
    try:
        yield
    except UnreadableLog as error:
        log.error("Table %s can’t be read: %s", code, error)
        raise
