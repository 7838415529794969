"""The client's exceptions."""

from cabo.words import Message, english, t


class TableError(Exception):
    """The table can't be joined, or has sent this client away for good. The message says why.

    `says` is that message for the catalogue, where there is one.
    """

    def __init__(self, *args: object, says: Message | None = None) -> None:
        super().__init__(*args or ([english(says)] if says else []))
        self.says = says

    def translated(self) -> str:
        """The message in the command's language, or in English if the catalogue lacks it."""
        return t(self.says) if self.says else str(self)


class BotError(Exception):
    """A seated bot crashed or played illegally. A crash is its `__cause__`."""
