"""A group's own table, from one evening to the next."""

import csv
import json
import re
from urllib.request import urlopen

from playwright.sync_api import expect

from cabo.record.format import parse_record
from tests.browser.visitors import DESKTOP, Site, play_out
from tests.support.dealers import StackedDealer
from tests.support.seasons import counted
from tests.support.servers import threaded_server


def play_rounds(rounds, host, *guests):
    """Returns each round's record, fetched by the id that the host's browser kept."""
    host.press("Start")
    for index in range(rounds):
        for player in (host, *guests) if index else ():
            player.press("Play again")
        expect(host.verdict).to_be_hidden()
        play_out(host, *guests)
    site = host.page.url.partition("/t/")[0]
    for kept in json.loads(host.page.evaluate("localStorage['cabo/1/rounds']"))[:rounds]:
        with urlopen(f"{site}/api/rounds/{kept['id']}") as response:
            yield parse_record(json.load(response)["record"])


def end_evening(host):
    host.press("Menu")
    host.press("End the evening")
    host.press("End it, and show the recap?")


def shown(visitor):
    rows = visitor.page.locator(".ranking summary .who").all_inner_texts()
    found = (re.fullmatch(r"(.*)\nWon (\d+) of (\d+)", row).groups() for row in rows)
    return {name: (int(wins), int(rounds)) for name, wins, rounds in found}


def expected(records):
    return {name: (count["wins"], count["rounds"]) for name, count in counted(records).items()}


def test_two_evenings_with_a_restart_between(browser, tmp_path):
    config = {"dealer": StackedDealer(), "tempo": 0.1, "limit_scale": 100}
    with threaded_server(tmp_path / "db", **config) as url:
        site = Site(browser, url, config["dealer"])
        ann = site.host(bots=1)
        bo, cy = site.join(ann, "=Bo", size=DESKTOP, color_scheme="light"), site.join(ann, "Cy")
        ann.page.get_by_label("The table’s name").fill("<b>Thursdays</b>")
        ann.press("Keep")
        expect(bo.page.get_by_text("This table is kept", exact=True)).to_be_visible()
        first = list(play_rounds(2, ann, bo, cy))
        end_evening(ann)
        for player in (ann, bo):
            expect(player.page.get_by_role("list", name="Awards")).to_contain_text("Crown of the")
            assert shown(player) == expected(first) and player.violations() == []
        with bo.page.expect_download() as picture:
            bo.press("Save as a picture")
        assert picture.value.path().read_bytes().startswith(b"\x89PNG")
        for player in (ann, bo, cy):
            player.page.goto("about:blank")

    with threaded_server(tmp_path / "db", port=int(url.rpartition(":")[2]), **config):
        for player in (ann, bo):
            player.page.goto("/")
            tables = player.page.get_by_role("region", name="Your tables")
            tables.get_by_role("link", name="<b>Thursdays</b>").click()
        expect(ann.page.get_by_role("heading", name="3 players")).to_be_visible()
        second = list(play_rounds(1, ann, bo))
        ann.press("Menu")
        ann.page.get_by_role("dialog").get_by_role("button", name="Standings").click()
        expect(ann.button("Tonight")).to_have_attribute("aria-pressed", "true")
        assert shown(ann) == expected(second) and "Cy" not in shown(ann)
        ann.press("All time")
        expect(ann.page.get_by_text("Evenings: 2 · Rounds: 3")).to_be_visible()
        assert shown(ann) == expected(first + second) and ann.violations() == []
        expect(ann.page.locator("dialog .chart polyline")).to_have_count(4)

        with ann.page.expect_download() as sheet:
            ann.press("Download for a spreadsheet")
        with sheet.value.path().open(encoding="utf-8-sig") as file:
            rounds = {row["name"]: row["rounds"] for row in csv.DictReader(file)}
        assert rounds == {"Ann": "3", "'=Bo": "3", "Cy": "2", "Otter": "3"}

        ann.press("Rounds")
        with ann.page.expect_popup() as review:
            ann.page.get_by_role("link", name="Round 1:").click()
        review.value.get_by_role("button", name="The whole round").click()
        expect(review.value.locator(".reviewing .seat")).to_have_count(4)
        site.close()
    assert site.errors == []


def test_ending_an_evening_with_no_finished_round_shows_no_earlier_recap(site):
    ann = site.host(bots=1)
    list(play_rounds(1, ann))
    end_evening(ann)
    awards = ann.page.get_by_role("list", name="Awards")
    expect(awards).to_be_visible()
    ann.press("Close")
    ann.press("Start")
    ann.press("Ready")
    end_evening(ann)
    expect(ann.page.get_by_text("there is nothing to recap")).to_be_visible()
    expect(awards).to_be_hidden()
    ann.press("Last time")
    expect(awards).to_be_visible()
