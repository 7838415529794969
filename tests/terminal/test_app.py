import asyncio
from contextlib import asynccontextmanager

import pytest

import cabo
from cabo.client import commands, join, requests
from cabo.engine.rules import PRESETS
from cabo.protocol.options import Options
from tests.support.dealers import StackedDealer
from tests.support.live import live_site, new_table, until
from tests.support.terminals import terminal_at

HANDS = "KS 9D AH 2C", "5S 5D QC 10H"


@asynccontextmanager
async def duel(folder, *hands, pile="", deck="", name="Bo", **wanted):
    """Ann at the terminal moves first. The other player is ready, and passes on every discard."""
    dealer = StackedDealer().stack(*(hands or HANDS), pile=pile, deck=deck)
    wanted.setdefault("options", Options(hold_s=10))
    async with live_site(folder, dealer=dealer) as site:
        private, link = await new_table(site, **wanted)
        async with terminal_at(private) as ann, join(link, name) as bo:

            async def keep_passing():
                async for _ in bo:
                    if bo.table.stage == "ready" and bo.you.look:
                        bo.send(commands.Ready, bo.pace.prompt)
                    elif bo.you.may_pass:
                        bo.send(commands.Pass, bo.pace.hold.id)

            passing = asyncio.create_task(keep_passing())
            await ann.answer("Deal when everyone is here", "enter")
            await ann.shows("Remember these cards")
            yield ann, bo
            passing.cancel()


@pytest.mark.parametrize("rules", PRESETS)
async def test_a_whole_round_is_played_by_keys(rules, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with live_site(tmp_path, dealer=StackedDealer(2)) as site:
        private, _ = await new_table(site, rules=rules, bots=["novice"] * 2, start=True)
        async with terminal_at(private) as ann:
            await ann.play_round(turns=2)
            await ann.answer("★", "k")
            await ann.shows("Saved as")
            [played] = cabo.from_record(cabo.read_record(ann.app.saved[0]))
            assert all(f"= {total}" in ann.text for total in played.outcome.totals)
            assert [a.do for a in played.actions if a.seat == 0].count("draw") >= 2
            match = PRESETS[rules].rounds != 1
            assert ("Match: " in ann.text) == match
            await ann.answer("next round" if match else "play again", "enter")
            await ann.shows("round 2" if match else "Remember these cards")


async def test_a_look_vanishes_from_the_table_and_is_never_in_the_log(tmp_path):
    async with duel(tmp_path, pile="4H", deck="9S") as (ann, _):
        assert "A♥" in ann.text and "2♣" in ann.text
        await ann.press("space")
        await ann.answer("Can you match the 4♥?", "d")
        await ann.answer("You hold 9♠, worth 9", "x")
        await ann.answer("You may look at one of someone else’s", "1")
        await ann.answer("isn’t one that you can choose", "a 3")
        await ann.answer("Q♣", "space")
        await ann.shows("It is Bo’s turn")
        table = ann.text
        await ann.press("l")
        await ann.shows("play goes on meanwhile")
        assert "You looked at Bo’s bottom left" in ann.text
        assert not any(face in table + ann.text for face in ("A♥", "2♣", "Q♣"))


async def test_one_key_snaps_and_is_timed_from_the_paint(tmp_path):
    async with duel(tmp_path, pile="AS", deck="3S 4S") as (ann, bo):
        await ann.answer("space ready", "space")
        await ann.shows("Can you match")
        await asyncio.sleep(0.4)
        await ann.press("3")
        await ann.answer("You snapped the A♥", "c c")
        await until(lambda: bo.board.caller == 0)
        await bo.send(commands.Move, bo.pace.prompt, "draw")
        await until(lambda: bo.you.held)
        await bo.send(commands.Move, bo.pace.prompt, "discard")
        await ann.answer("Last chance!", "space")
        await ann.shows("Ann called on 24, which is over the limit.")
        finished = await requests.finished_round(ann.app._link.site, ann.client.table.review)
        assert 350 < finished.record["rounds"][0]["notes"]["0"]["ms"] < 3000


async def test_a_double_tap_on_a_replace_is_no_snap(tmp_path, monkeypatch):
    monkeypatch.setattr("cabo.terminal.controls.DOUBLE_TAP", 60)
    async with duel(tmp_path, deck="3S", rules="piggyback") as (ann, _):
        await ann.press("space")
        await ann.answer("Your turn", "d")
        await ann.answer("You hold", "3")
        await ann.answer("Can you match the A♥?", "3 space")
        await until(lambda: not ann.client.pace.hold)
        assert "snapped" not in ann.text


async def test_a_snap_must_be_armed_while_a_power_waits_and_a_king_swaps_two(tmp_path):
    async with duel(tmp_path, deck="KH", rules="piggyback") as (ann, _):
        await ann.press("space")
        await ann.answer("Your turn", "d")
        await ann.answer("You hold", "x")
        await ann.answer("s snap", "s 1")
        await ann.answer("You snapped the K♠", "2 a 4")
        await ann.shows("swap the two cards you saw")
        assert "9♦" in ann.text and "10♥" in ann.text
        await ann.press("enter")
        await ann.answer("You swapped your top right with Bo’s bottom right", "k")
        await ann.shows("You let the power go")


async def test_snapping_someone_elses_card_asks_for_one_in_return(tmp_path):
    async with duel(tmp_path, pile="5H", rules="cambio") as (ann, _):
        await ann.press("space")
        await ann.answer("Can you match", "a 2")
        await ann.answer("Hand over one of your cards", "1")
        await ann.shows("You handed over")
        assert ann.client.board.hands == [[False, True, True, True], [True] * 4]


async def test_a_set_is_exchanged_for_one_card(tmp_path):
    async with duel(tmp_path, "9 1 9 2", "3 3 4 4", pile="5", deck="0", rules="numbers") as (
        ann,
        _,
    ):
        await ann.press("space")
        await ann.answer("Your turn", "d")
        await ann.answer("m exchange a set", "m 3 2 2 1 enter")
        await ann.shows("discarding the 9 and the 9")
        assert ann.client.board.hands[0] == [False, True, True, True]


async def test_a_strict_table_lights_nothing_and_lets_a_power_be_misused(tmp_path):
    async with duel(tmp_path, pile="4H", deck="7S", options=Options(strict=True)) as (ann, _):
        await ann.press("space")
        await ann.answer("Your turn", "d")
        await ann.answer("You hold", "x")
        await ann.shows("You may look")
        assert "<1>" not in ann.text
        await ann.press("a 1")
        await ann.shows("You misused the power")


async def test_a_click_names_a_card_and_a_wrong_snap_is_shown_only_briefly(tmp_path, monkeypatch):
    monkeypatch.setattr("cabo.terminal.log.FLASH_SECONDS", 0.8)
    async with duel(tmp_path, pile="4H") as (ann, _):
        await ann.press("space")
        await ann.shows("Can you match")
        y = [y for y, line in enumerate(ann.lines) if "▐ 2 ▌" in line][-1]
        await ann.pilot.click(offset=(ann.lines[y].index("▐ 2 ▌") + 2, y))
        await ann.shows("▐9♦ ▌")
        await until(lambda: "9♦" not in ann.text)
        assert "You snapped your top right: wrong!" in ann.text


async def test_names_and_chat_stay_text(tmp_path):
    async with duel(tmp_path, pile="4H", name="[red]x[/]\x1b[2J{0}") as (ann, bo):
        await bo.send(commands.Say, "[@click=app.quit]hi[/] [/oops] \x1b]0;title\x07")
        await ann.shows("[red]x[/][2J{0}: [@click=app.quit]hi[/] [/oops] ]0;title")
        assert "\x1b" not in ann.text and "\x07" not in ann.text
        await ann.press("slash q q space 1 2 backspace enter")
        await ann.shows("Ann: qq 1")
        assert "space ready" in ann.text


@pytest.mark.parametrize("players", [10, 16])
async def test_a_full_table_fits_80_by_24(players, tmp_path):
    async with live_site(tmp_path) as site:
        private, _ = await new_table(site, "W" * 24, bots=["novice"] * (players - 1), start=True)
        async with terminal_at(private) as ann:
            await ann.shows("space ready")
            assert all(member.name in ann.text for member in ann.client.table.members)
            assert ann.text.count("[1] [2]") == ann.text.count("[3] [4]") == players - 1
            assert "The cards were dealt" in ann.text


async def test_the_host_runs_the_lobby_and_a_latecomer_watches(tmp_path):
    async with live_site(tmp_path) as site:
        private, link = await new_table(site)
        async with terminal_at(private) as ann:
            await ann.answer(link, "b b n")
            await ann.answer("piggyback", "x r")
            await ann.answer("King of diamonds: 0", "escape")
            await ann.shows("The host removed Heron")
            await ann.press("enter")
            await ann.answer("space ready", "full_stop")
            async with terminal_at(link, "Cy") as cy:
                await cy.shows("You are watching")
                await cy.answer("The game is paused", "1 d w")
                await cy.shows("watch next game")
                await ann.client.send(commands.Remove, cy.client.you.member)
                await until(lambda: cy.app.error)
            await ann.answer("The host removed Cy", "q")
            await ann.answer("Press q again", "q")
            assert ann.app.leaving


async def test_a_dropped_line_is_shown_and_the_held_card_comes_back(tmp_path):
    first = live_site(tmp_path, dealer=StackedDealer().stack(*HANDS, deck="3S"))
    site = await first.__aenter__()
    private, _ = await new_table(site, rules="piggyback", bots=["novice"], start=True)
    async with terminal_at(private) as ann:
        await ann.answer("space ready", "space")
        await ann.answer("Your turn", "d")
        await ann.shows("You hold 3♠")
        await first.__aexit__(None, None, None)
        await ann.shows("Reconnecting")
        async with live_site(tmp_path, port=site.port):
            await ann.shows("You hold 3♠")
            assert ann.text.count("You drew a card.") == 1
