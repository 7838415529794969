import json
from random import Random

import pytest

import cabo
from tests.support import play, position, random_round


@pytest.mark.parametrize("seed", range(10))
def test_a_round_comes_back_from_its_file(seed, tmp_path):
    played, rng = random_round(seed), Random(seed)
    while not played.over and len(played.actions) < 150:
        played.apply(rng.choice(played.legal_actions()))
    record = cabo.to_record([played])
    cabo.write_record(tmp_path / "game.json", record)
    assert cabo.read_record(tmp_path / "game.json") == record
    [again] = cabo.from_record(record)
    assert (again.hands, again.events(0)) == (played.hands, played.events(0))


def test_a_saved_record_keeps_its_names_and_notes(tmp_path):
    record = cabo.to_record([cabo.Round.deal()], ["Zoë", "李"])
    record["rounds"][0]["notes"] = {"-1": {"passed": [1]}}
    (tmp_path / "in.json").write_text(json.dumps(record, ensure_ascii=False), "utf-8-sig")
    cabo.write_record(tmp_path / "out.json", cabo.read_record(tmp_path / "in.json"))
    assert json.loads((tmp_path / "out.json").read_bytes()) == record


def test_an_unfinished_round_can_be_played_on_through_a_reshuffle():
    played = play(position("AS 2S 3S 4S | AH 2H 3H 4H", "5C", "6C"), "0 draw, 0 discard")
    [again] = cabo.from_record(cabo.to_record([played]))
    assert play(again, "1 draw").view(1).held == "6C"
    assert cabo.to_record([again])["rounds"][0]["reshuffles"] == [["6C"]]


def test_an_illegal_action_is_pointed_to():
    record = cabo.to_record([cabo.Round.deal()])
    record["rounds"][0]["actions"] = [{"seat": 0, "do": "draw"}, {"seat": 1, "do": "draw"}]
    with pytest.raises(cabo.RecordError) as raised:
        cabo.from_record(record)
    assert (raised.value.round, raised.value.action) == (0, 1)


def test_a_malformed_record_does_not_overwrite_a_file(tmp_path):
    (tmp_path / "game.json").write_text("precious")
    with pytest.raises(cabo.RecordError, match="not a cabo/1 record"):
        cabo.write_record(tmp_path / "game.json", {"rounds": []})
    assert (tmp_path / "game.json").read_text() == "precious"


@pytest.mark.parametrize(
    ("rounds", "names", "words"),
    [
        ([], None, "at least one round"),
        ([cabo.Round.deal("classic"), cabo.Round.deal("cambio")], None, "share their rules"),
        ([cabo.Round.deal(players=3)], ["Ann", "Bo"], "3 seats, but 2 names"),
    ],
)
def test_rounds_that_make_no_record_are_refused(rounds, names, words):
    with pytest.raises(cabo.RecordError, match=words):
        cabo.to_record(rounds, names)
