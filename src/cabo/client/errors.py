"""How sitting at a table goes wrong."""


class TableError(Exception):
    """The table can't be joined, or has sent this client away for good. The message says why."""


class BotError(Exception):
    """A seated bot crashed or played illegally. A crash is its `__cause__`."""
