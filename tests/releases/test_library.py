"""A program written from a release's manual still works."""

import asyncio
import inspect
from pkgutil import resolve_name

import pytest

import cabo
from cabo.client import commands, join
from tests.releases.manuals import examples
from tests.support.live import live_site, new_table, read_until

NAMES = {
    "cabo": "Action Board Bot Event IllegalAction Offer Outcome Position RecordError Round Rules "
    "RulesError Sheet View __version__ from_record load_rules make_rules next_starter read_record "
    "sample_round score_sheet suggest to_record unseen_cards write_record",
    "cabo:Round": "actions actor apply board copy events hands legal_actions outcome over players "
    "recall refusal rules totals view",
    "cabo:Bot": "calls_after_move match_scores matches move opening_choice points random recall "
    "snap",
    "cabo:View": "board held legal_actions offers rules seat",
    "cabo:Offer": "do picks several",
    "cabo:Event": "at cards kind power seat",
    "cabo:Outcome": "called_on caller hands points reason totals winners",
    "cabo:Sheet": "points scores winners",
    "cabo.client": "BotError Reconnecting TableError",
    "cabo.client:Client": "behind leave member seat_link send view",
    "cabo.client:messages": "Ack Farewell Pong Refused Update Welcome",
    "cabo.client:commands": "AddBot Again Approve Back EndEvening Hello Keep Leave Move Options "
    "Pass Pause Ping Portray PutBack React Ready Remove Rename Say SetOptions SetRules Sit Snap "
    "StandIn Start ToLobby Uncall UseAid",
}
# The parameters that may be given by place, in order, and the defaults that the manuals state.
SIGNATURES = {
    "cabo:Action": ("do seat at", {}),
    "cabo:Round.deal": ("rules players", {"first": 0, "seed": None}),
    "cabo:Round.legal_actions": ("self seat", {"seat": None}),
    "cabo:Round.events": ("self seat", {"seat": None}),
    "cabo:unseen_cards": ("view events", {}),
    "cabo:sample_round": ("view events", {"seed": None}),
    "cabo.client:join": ("link name", {"role": "person"}),
    "cabo.client:run_bot": ("client bot", {"tempo": 1, "on_message": None, "seed": None}),
    "cabo.rl:env": (
        "rules players",
        {"rules": "classic", "players": 2, "memory": True, "slots": 8, "render_mode": None},
    ),
}


def run_examples(page):
    names = {}
    for code in examples(page):
        exec(code, names)
    return names


@pytest.mark.parametrize("owner", NAMES)
def test_the_documented_names_exist(owner):
    assert set(NAMES[owner].split()) - set(dir(resolve_name(owner))) == set()


@pytest.mark.parametrize("function", SIGNATURES)
def test_the_documented_parameters_keep_their_places_and_defaults(function):
    places, defaults = SIGNATURES[function]
    signature = inspect.signature(resolve_name(function))
    assert signature.bind(*places.split()).arguments == {name: name for name in places.split()}
    assert {name: signature.parameters[name].default for name in defaults} == defaults


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: cabo.Round.deal(players=1), ValueError),
        (lambda: cabo.Round.deal().apply(cabo.Action("draw", 1)), cabo.IllegalAction),
        (lambda: cabo.make_rules(jokers=9), cabo.RulesError),
        (lambda: cabo.from_record({"format": "cabo/1"}), cabo.RecordError),
    ],
)
def test_errors_keep_their_classes_and_are_in_english(call, error, monkeypatch):
    with pytest.raises(error) as in_english:
        call()
    monkeypatch.setenv("CABO_LANG", "de")
    with pytest.raises(error) as in_german:
        call()
    assert str(in_german.value) == str(in_english.value)


@pytest.mark.parametrize(
    ("page", "printed"), [("library", "won by"), ("writing-bots", "Seat 0"), ("rl", " with ")]
)
def test_the_examples_run(page, printed, folder, capsys):
    run_examples(page)
    assert printed in capsys.readouterr().out


async def test_the_example_client_seats_its_bot(folder):
    play_for_an_hour = run_examples("library")["play_for_an_hour"]
    async with live_site(folder) as site:
        private, link = await new_table(site)
        async with join(private, "Ann") as host:
            playing = asyncio.create_task(play_for_an_hour(link))
            await read_until(host, lambda: len(host.table.members) == 2)
            await host.send(commands.Start, prompt=host.pace.prompt)
            await read_until(host, lambda: host.table.stage == "ready" and host.pace.waiting == [0])
            playing.cancel()
            await asyncio.wait([playing])
