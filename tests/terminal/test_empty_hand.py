"""A call that an empty hand makes is never told as its player's choice."""

from cabo.record.format import parse_record
from cabo.record.narration import narrate


def told(*first_actions):
    last_turn = [{"seat": 1, "do": "draw"}, {"seat": 1, "do": "discard"}, {"do": "reveal"}]
    played = {
        "hands": [["5S", "5C"], ["9S", "9C"]],
        "pile": ["5H"],
        "deck": ["2C", "3C", "4C"],
        "actions": [*first_actions, *last_turn],
    }
    rules = {"base": "classic", "hand_size": 2, "snapping": "everyone"}
    record = {"format": "cabo/1", "rules": rules, "players": ["Ann", "Bo"], "rounds": [played]}
    return "\n".join(narrate(parse_record(record)))


def test_the_log_and_the_verdict_say_that_the_hand_called():
    log = told({"seat": 0, "do": "snap", "at": [[0, 0], [0, 1]]})
    assert "Ann’s empty hand calls Cabo!" in log and "Ann called Cabo!" not in log
    assert "Ann ran out of cards, which counts as a call." in log


def test_a_chosen_call_stays_one_when_the_hand_empties_later():
    log = told({"seat": 0, "do": "call"}, {"seat": 0, "do": "snap", "at": [[0, 0], [0, 1]]})
    assert "Ann called Cabo!" in log and "counts as a call" not in log
