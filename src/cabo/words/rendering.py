"""Renders messages as text. Fluent is imported on first use, so other code starts without it."""

from cabo.words.languages import ENGLISH, command_language
from cabo.words.message import Argument, Message

_has_english = True


def do_without_english() -> None:
    """Makes `english` give ids. The static site ships no Fluent, since only its page reads."""
    global _has_english
    _has_english = False


def render(message: Message, language: str) -> str:
    from cabo.words.catalogue import catalogue

    return catalogue(language).render(message)


def english(message: Message) -> str:
    """Renders a message for an exception, or for a field that the protocol gives in English."""
    return render(message, ENGLISH) if _has_english else message.id


def t(what: str | Message, /, **args: Argument) -> str:
    """Renders a message, or an id with its arguments, in the command's language."""
    return render(Message(what, args) if isinstance(what, str) else what, command_language())
