"""The entries that the operator adds to a log. They are told by their bytes, without decoding."""

from collections.abc import Iterable
from typing import Final

from cabo.table.log.entries import Closed, Erased, encode_entry

CLOSED: Final = encode_entry(Closed())
ERASED: Final = encode_entry(Erased())


def is_closed(rows: Iterable[tuple[int, bytes]]) -> bool:
    """Whether the table has been closed, given its last checkpoint on."""
    return any(body == CLOSED for _, body in rows)
