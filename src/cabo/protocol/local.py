"""What passes between the static site's page and its own workers. It is no public interface."""

from msgspec import Struct


class Stored(Struct):
    """A row of a table's log, as the server's database has it."""

    seq: int
    body: str
    mark: str | None


class Asked(Struct):
    """A question for the expert, which thinks in another worker."""

    number: int
    question: str


class Step(Struct):
    """What a table has done. Its entries are stored before its messages are shown."""

    entries: list[Stored] = []
    messages: list[str] = []
    searches: list[Asked] = []
    wake_at: float | None = None
    closed: int | None = None
    has_experts: bool = False


class Opened(Struct):
    code: str
    token: str
    first: Stored
