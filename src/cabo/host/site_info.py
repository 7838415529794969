"""What can be played here: the rule sets, the levels and the ladder."""

from typing import Any

import msgspec

from cabo import protocol
from cabo._version import VERSION
from cabo.bots import LEVELS
from cabo.bots.builtin.characters import CHARACTERS, LADDER
from cabo.engine.dependencies import DEPENDENCIES, PACKS
from cabo.engine.prose import chapters, prose, summary
from cabo.engine.rules import PRESETS, Rules
from cabo.engine.settings import DEFAULTS, differences
from cabo.host.settings import Settings
from cabo.protocol import http
from cabo.protocol.options import Level
from cabo.protocol.refusal import rules_or_refuse
from cabo.words import english


def site(settings: Settings) -> http.Site:
    return http.Site(
        VERSION,
        protocol.VERSION,
        [_rule_set(name, rules) for name, rules in {**PRESETS, **settings.rule_sets}.items()],
        msgspec.convert(list(LEVELS), list[Level]),
        settings.days_kept(named=False),
        PRESETS,
        list(DEPENDENCIES),
        PACKS,
        DEFAULTS,
        settings.days_kept(named=True),
        [http.Rung(list(map(_opponent, step.opponents)), step.rating) for step in LADDER],
        public=settings.public,
    )


def explain(settings: str | dict[str, Any]) -> http.RuleSet:
    rules = rules_or_refuse(settings)
    return _rule_set(rules.base, rules)


def _rule_set(name: str, rules: Rules) -> http.RuleSet:
    gist, changes = summary(rules), differences(rules)
    return http.RuleSet(name, english(gist), rules, changes, prose(rules), gist, chapters(rules))


def _opponent(name: str) -> http.Opponent:
    return http.Opponent(name, CHARACTERS[name].animal, CHARACTERS[name].colour)
