"""The bodies of the routes for reports and for what a server stores."""

from typing import Literal

from msgspec import Struct


class NewReport(Struct):
    """`POST /api/tables/CODE/report`. It has no free text, which couldn't be erased reliably."""

    token: str
    member: int
    reason: Literal["name", "chat", "stalling", "cheating"]


class Privacy(Struct):
    """`GET /api/privacy`."""

    keep_days: float
    keep_named_days: float
    report_days: float
    most_ban_days: float
    public: bool
    """Whether there is quick play, with its ratings."""
    contact: str | None
    """How to reach whoever runs the server."""
