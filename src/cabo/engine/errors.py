"""The base of the errors that a player may read."""

from cabo.words import Message, english


class TranslatableError(ValueError):
    """An error in English. Its `message`, where it has one, can be rendered in any language.

    The English is rendered only when it is read, so raising and catching don't need Fluent.
    """

    def __init__(self, *args: object) -> None:
        super().__init__(*args)
        self.message = args[0] if args and isinstance(args[0], Message) else None

    def __str__(self) -> str:
        return english(self.message) if self.message else super().__str__()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    @property
    def args(self) -> tuple[object, ...]:  # type: ignore[override]
        return (str(self),) if self.message else super().args
