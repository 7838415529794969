"""Cabo, the memory card game.

What `cabo`, `cabo.client` and `cabo.rl` export is public, and docs/library.md describes it.
Every other module may change.
"""

from cabo._version import VERSION as __version__
from cabo.bots.kit.bot import Bot
from cabo.bots.kit.levels import Casual, Expert, Novice, Steady
from cabo.bots.kit.runner import finish_round
from cabo.bots.kit.suggest import suggest
from cabo.bots.kit.unseen import sample_round, unseen_cards
from cabo.engine.actions import Action, IllegalAction, Offer, Position
from cabo.engine.events import Event
from cabo.engine.match import Sheet
from cabo.engine.outcome import Outcome
from cabo.engine.pad import HandsError, ScorePad, score_hands
from cabo.engine.round import Round
from cabo.engine.rules import Rules
from cabo.engine.settings import RulesError, make_rules
from cabo.engine.view import Board, View
from cabo.record.files import load_rules
from cabo.record.format import RecordError, to_record
from cabo.record.public import from_record, next_starter, read_record, write_record
from cabo.record.replay import score_sheet

__all__ = [
    "Action",
    "Board",
    "Bot",
    "Casual",
    "Event",
    "Expert",
    "HandsError",
    "IllegalAction",
    "Novice",
    "Offer",
    "Outcome",
    "Position",
    "RecordError",
    "Round",
    "Rules",
    "RulesError",
    "ScorePad",
    "Sheet",
    "Steady",
    "View",
    "__version__",
    "finish_round",
    "from_record",
    "load_rules",
    "make_rules",
    "next_starter",
    "read_record",
    "sample_round",
    "score_hands",
    "score_sheet",
    "suggest",
    "to_record",
    "unseen_cards",
    "write_record",
]
