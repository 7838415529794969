"""Cabo, the memory card game. Only the names exported here are public."""

from cabo._version import VERSION as __version__
from cabo.bots.bot import Bot
from cabo.bots.suggest import suggest
from cabo.engine.actions import Action, IllegalAction
from cabo.engine.events import Event
from cabo.engine.round import Round
from cabo.engine.rules import Rules
from cabo.engine.settings import RulesError, make_rules
from cabo.engine.view import View

__all__ = [
    "Action",
    "Bot",
    "Event",
    "IllegalAction",
    "Round",
    "Rules",
    "RulesError",
    "View",
    "__version__",
    "make_rules",
    "suggest",
]
