"""Messages, and their rendering in each language. See docs/translating.md."""

from cabo.words.languages import ENGLISH, command_language, languages
from cabo.words.message import YOU, Argument, Message, Who, msg
from cabo.words.nouns import card, rank, short_card
from cabo.words.places import place
from cabo.words.rendering import english, render, t

__all__ = [
    "ENGLISH",
    "YOU",
    "Argument",
    "Message",
    "Who",
    "card",
    "command_language",
    "english",
    "languages",
    "msg",
    "place",
    "rank",
    "render",
    "short_card",
    "t",
]
