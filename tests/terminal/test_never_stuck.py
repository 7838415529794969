"""A player in a terminal has a key for whatever the table waits for."""

from concurrent.futures import Future
from types import SimpleNamespace

from cabo.client import join, requests
from cabo.client.links import parse_link
from cabo.protocol import commands, http
from cabo.terminal.controls import Controls
from cabo.terminal.prompts import prompt
from tests.support.live import live_site, new_table
from tests.support.tables import Night
from tests.support.terminals import terminal_at

HANDS = "KS 9D AH 2C", "5S 5D QC 10H"


def at_terminal(guest):
    """The prompt and the controls of a guest's table as it stands."""
    member = next(each for each in guest.table.members if each.id == guest.you.member)
    state = {name: getattr(guest, name) for name in ("table", "pace", "you", "board")}

    def send(*command):
        guest.do(*command)
        return Future()

    client = SimpleNamespace(**state, seq=guest.state.seq, member=member, send=send)
    controls = Controls(client, print)
    return prompt(client, controls), controls


def test_anyone_resumes_a_table_that_paused_itself():
    night = Night()
    _, bo = night.deal(*HANDS, pile="4H", deck="3S 4S 6S 2S 3C 4C")
    night.wait(3600)
    said, controls = at_terminal(bo)
    assert "paused itself" in said
    controls.press(".")
    assert not bo.table.paused


def test_a_late_sitter_asks_to_play_again():
    night = Night()
    ann, bo = night.deal(*HANDS, pile="4H", deck="3S 4S")
    cy = night.join()
    cy.do(commands.Sit, True)
    night.all_pass()
    ann.move("call")
    bo.move("draw")
    bo.move("discard")
    night.wait(10)
    for guest in (ann, bo):
        at_terminal(guest)[1].press("enter")
    assert f"Waiting for {cy.name}." in at_terminal(ann)[0]
    at_terminal(cy)[1].press("enter")
    assert len(cy.table.seats) == 3


async def test_the_host_lets_a_player_back_in(tmp_path):
    async with live_site(tmp_path) as site:
        private, link = await new_table(site)
        async with terminal_at(private) as ann, join(link, "Bo"):
            url = parse_link(link).api / "ask"
            ticket = await requests._request(url, http.SeatTicket, http.AskForSeat("Bo"))
            await ann.shows("Someone says they are Bo")
            await ann.answer(ticket.pin, "exclamation_mark")
            await ann.shows("Ann let Bo back in")


def test_the_opening_cards_are_chosen_by_their_numbers():
    ann, _ = Night("dutch").deal(*HANDS, pile="4H", ready=False)
    said, controls = at_terminal(ann)
    assert said == "Choose 2 of your cards to see."
    assert "space" not in [each.key for each in controls.keys()]  # noqa: SIM118
    for key in ("1", "escape", "2"):
        controls.press(key)
        controls.sync()
    assert prompt(controls._client, controls) == "Now one more."
    controls.press("4")
    assert [face.card for face in ann.you.look.faces] == ["9D", "2C"]
    assert at_terminal(ann)[0].startswith("Remember these cards")


def test_a_call_after_the_move_takes_one_key_and_can_be_taken_back():
    night = Night({"base": "classic", "call_when": "after"})
    ann, _ = night.deal(*HANDS, pile="4H", deck="3S")
    night.all_pass()
    ann.move("draw")
    for key, calling in [("c", True), ("c", True), ("backspace", False)]:
        at_terminal(ann)[1].press(key)
        assert ("You call Cabo before the next player moves." in at_terminal(ann)[0]) == calling
