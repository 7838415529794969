"""What a table's bots are told of the rounds before."""

from cabo.protocol import commands
from tests.support.tables import Night


def test_the_expert_is_told_the_scores_and_what_each_player_has_shown():
    night = Night({"rounds": 3}, 1, ["expert"])
    [ann] = night.deal("2S 3S QH KS", "5S 5D 8C 10H", pile="4C", deck="AD")
    profiles = night.runner.bots.profiles
    assert profiles.past(night.table.live).profiles == [[], []]
    night.wait(5)
    ann.move("call")
    night.wait(60)
    scores = night.table.sheet.scores[-1]
    ann.do(commands.Start, ann.pace.prompt)
    past = profiles.past(night.table.live)
    assert (past.scores, past.rounds) == (scores, 1)
    # A profile starts with its player's turns, calls, and the points that they called on.
    assert past.profiles[0][:3] == [0, 1, 30]
    assert past.profiles[1][:3] == [1, 0, 0]
