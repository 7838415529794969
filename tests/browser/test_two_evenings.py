"""From `scripts/run`, a group plays twice at a kept table, and each of them stays one person."""

import json
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import Site, play_out

ROOT = Path(__file__).parents[2]
GROUP = ["Ann", "Bo", "Cy", "Mal"]


@contextmanager
def scripts_run(clone, port):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    command = [clone / "scripts/run", "--port", str(port), "--db", clone / "tables.db"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            assert f":{port}" in server.stdout.readline()
            yield
        finally:
            server.kill()


@pytest.fixture
def clone(tmp_path):
    """A copy, since an install rebuilds the page that other tests are serving."""
    listed = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listed, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / name)
    return tmp_path


def play_a_round(host, *guests):
    host.press("Start")
    play_out(host, *guests)
    host.press("Menu")
    host.press("End the evening")
    host.press("End it, and show the recap?")
    for player in (host, *guests):
        expect(player.page.locator(".ranking")).to_be_visible()
        player.press("Close")


def twice(visitor, first, second):
    visitor.press(first)
    visitor.press(second)


@pytest.mark.timeout(600)
def test_each_person_has_one_seat_and_one_row_throughout(browser, clone):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    site = Site(browser, f"http://127.0.0.1:{port}", None)

    def check(seated, rounds):
        expect(ann.page.locator(".members bdi")).to_have_text(seated)
        with urlopen(f"{site.url}/api/tables/{code}/standings") as answer:
            rows = [(each["name"], each["rounds"]) for each in json.load(answer)["players"]]
        assert sorted(rows) == list(zip(GROUP, rounds, strict=True))

    with scripts_run(clone, port):
        ann = site.visit("/new")
        ann.give_name("Ann")
        code, table = ann.code, ann.page.url
        bo, cy, mal = (site.join(ann, name) for name in GROUP[1:])
        ann.page.get_by_label("The table’s name").fill("Fridays")
        ann.press("Keep")

        # Mal asks for Ann's seat from a second device, and isn't the one who is asked.
        second = site.visit(table)
        second.press("I am Ann")
        expect(second.page.get_by_role("status")).not_to_be_empty()
        expect(ann.button("Refuse")).to_be_visible()
        expect(mal.button("Let them in")).to_have_count(0)
        ann.press("Refuse")

        play_a_round(ann, bo, cy, mal)
        cy.press("Menu")
        twice(cy, "Leave the table", "Give up your seat?")
        twice(ann, "Remove Mal", "Remove?")
        check(["Ann", "Bo"], [1, 1, 1, 1])
        ann.press("Menu")
        ann.page.get_by_text("Your key").click()
        link = ann.page.get_by_label("Your private link", exact=True).input_value()
        for player in (ann, bo, cy, mal, second):
            player.page.goto("about:blank")

    with scripts_run(clone, port):
        # Ann has a new phone, Bo's browser has been cleared, and Cy comes back.
        ann = site.visit(link)
        ann.press("Yes, it is my key")
        bo = site.visit(table)
        bo.press("I am Bo")
        ann.press("Let them in")
        expect(bo.page.locator(".lobby")).to_be_visible()
        cy.page.goto(table)
        cy.press("Join again")

        second.page.goto(table)
        second.page.get_by_label("Your name").fill("Not Mal")
        second.press("Ask to join")
        ann.press("Refuse")
        expect(second.page.get_by_role("alert")).to_contain_text("didn’t approve")
        check(["Ann", "Bo", "Cy"], [1, 1, 1, 1])

        play_a_round(ann, bo, cy)
        check(["Ann", "Bo", "Cy"], [2, 2, 2, 1])
        ann.page.goto("/")
        expect(ann.page.get_by_role("region", name="Your tables")).to_contain_text("Fridays")
        site.close()
    assert [error for error in site.errors if "status of 403" not in error] == []
