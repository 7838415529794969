"""Messages as text. Fluent is imported on first use: code that only makes them never needs it."""

from cabo.words.languages import ENGLISH, command_language
from cabo.words.message import Argument, Message

_in_words = True


def do_without_english() -> None:
    """Makes `english` give ids. The static site ships no Fluent, since only its page reads."""
    global _in_words
    _in_words = False


def render(message: Message, language: str) -> str:
    from cabo.words.catalogue import catalogue

    return catalogue(language).render(message)


def english(message: Message) -> str:
    """For exceptions, and for the fields that were released in English."""
    return render(message, ENGLISH) if _in_words else message.id


def t(what: str | Message, /, **args: Argument) -> str:
    """A message, or an id with its arguments, in the command's language."""
    return render(Message(what, args) if isinstance(what, str) else what, command_language())
