"""The static site, on a plain file server at a sub-path."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from threading import Event

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from benchmarks.friends.probes import in_python
from benchmarks.static_host import SUB_PATH, build_site, hosted
from cabo.table.table import Table
from tests.browser.phones import Phone, button
from tests.browser.visitors import PLAIN_HOST, Site, Visitor, play_out, press_plainly
from tests.browser.webdrivers import firefox, webkit
from tests.support.servers import threaded_server

pytestmark = pytest.mark.timeout(500)

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures"
FRIENDS = "https://cabo.example.org"
STARTS_WITHIN = 90_000
LOG = """() => new Promise((resolve) => {
  indexedDB.open("cabo").onsuccess = ({ target: { result: db } }) => {
    db.transaction("entries").objectStore("entries").getAll().onsuccess = ({ target }) => {
      db.close();
      resolve(target.result);
    };
  };
})"""
FAILING_STORAGE = """for (const method of ["add", "getAll"]) {
  const real = IDBObjectStore.prototype[method];
  IDBObjectStore.prototype[method] = function (...args) {
    if (method === "add" && window.full) throw new DOMException("", "QuotaExceededError");
    if (method === "getAll" && sessionStorage.lost) throw new DOMException("", "UnknownError");
    return real.apply(this, args);
  };
}"""


@pytest.fixture(scope="session")
def builds(tmp_path_factory):
    """Two versions of the site, built once for all of pytest's workers."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with FileLock(shared / "site.lock"):
        for name, flags in (("old", ()), ("new", ("--server", FRIENDS))):
            if not (shared / name).exists():
                build_site(shared / name, *flags)
    return shared


@pytest.fixture
def static(browser):
    site = Site(browser, "", None)
    yield site
    site.close()
    assert site.errors == []


def arrive(static, url, script="", ready="Ready to play", **context):
    ann = static.visit("about:blank", base_url=url, **context)
    ann.page.context.set_default_timeout(STARTS_WITHIN)
    ann.page.set_default_timeout(STARTS_WITHIN)
    ann.page.context.add_init_script(script)
    ann.page.goto(url)
    ann.page.get_by_text(ready).wait_for()
    return ann


def follow(visitor, link):
    visitor.page.get_by_role("link", name=link).click()


def draw(visitor):
    """Returns the name of the card."""
    visitor.press("Ready")
    visitor.press("Draw")
    expect(visitor.prompt).to_contain_text("You drew")
    return visitor.page.locator(".prompt h2").inner_text()


def with_an_unsaved_draw(static, url):
    """The deal is stored, and storage has been full since."""
    ann = arrive(static, url, FAILING_STORAGE)
    ann.page.goto("#/play?bots=1")
    ann.button("Ready").wait_for()
    ann.page.evaluate("window.full = true")
    draw(ann)
    return ann


def holds(visitor, prompt):
    expect(visitor.page.locator(".prompt h2")).to_have_text(prompt, timeout=STARTS_WITHIN)


def check_log(visitor):
    """It is one unbroken log, which the server's code plays through to the results."""
    rows = visitor.page.evaluate(LOG)
    assert [row["seq"] for row in rows] == list(range(1, len(rows) + 1))
    table = Table.load("", [(row["seq"], row["body"].encode()) for row in rows], 0)
    assert table.stage == "results"


EXPERTS_MOVES = """
import msgspec
from cabo.bots import decide
from cabo.coach.decisions import decisions
from cabo.record.files import decode_record
turns = decisions(decode_record(record), 0)
moves = [decide("expert", each.view, each.events, seed=0) for each in turns]
text = msgspec.json.encode(moves).decode()
"""


def check_experts_moves(page):
    """The browser's Python chooses as this one does, at each decision of a recorded round."""
    here = {"record": (FIXTURES / "record-1.json").read_bytes()}
    probe = in_python(f"{EXPERTS_MOVES}import js; js.found = text", **here)
    exec(EXPERTS_MOVES, here)
    assert len(here["moves"]) > 10
    assert page.workers[0].evaluate(probe) == here["text"]


def test_one_visit_is_enough_to_play_reload_and_review_offline(static, builds):
    asked, wanted = [], []
    with hosted(builds / "old", asked.append) as url:
        ann = arrive(static, url, ready="even offline")
    assert all(path.startswith(f"/{SUB_PATH}/") for path in asked)
    assert sum(path.endswith(".wasm") for path in asked) == 1
    page = ann.page
    page.context.set_offline(True)
    page.context.on("request", lambda request: wanted.append(request.url))
    page.reload()
    expect(page.get_by_role("link", name="Play with friends")).to_be_visible()
    assert ann.violations() == []
    follow(ann, "Change")
    ann.choose("Bots", 1)
    ann.choose("Level", "expert")
    follow(ann, "Play now")
    prompt = draw(ann)
    page.reload()
    holds(ann, prompt)
    ann.press("Hint")
    expect(page.locator(".spot.pointed").first).to_be_visible(timeout=STARTS_WITHIN)
    play_out(ann)
    check_log(ann)
    check_experts_moves(page)

    ann.press("Review")
    page.locator(".advice h1, .no-lesson h1").wait_for(timeout=STARTS_WITHIN)
    ann.press("The whole round")
    page.locator(".remark progress").wait_for()
    page.locator(".remark progress").wait_for(state="detached", timeout=STARTS_WITHIN * 3)
    ann.press("Coach")
    expect(page.locator(".moments")).to_have_count(2)
    ann.press("Close")
    ann.press("Share or download")
    link = page.get_by_label("Link to this round").input_value()
    assert wanted and [each for each in wanted if not each.startswith((url, "data:"))] == []

    with hosted(builds / "old") as elsewhere:
        bo = arrive(static, elsewhere)
        bo.page.goto(link.replace(url, elsewhere))
        bo.press("The whole round")
        bo.page.get_by_role("button", name=re.compile("^Try")).click()
        bo.press("Ready")


def test_an_evening_has_standings_a_spreadsheet_and_a_recap(static, builds):
    with hosted(builds / "old") as url:
        ann = arrive(static, url, ready="even offline")
    page = ann.page
    page.goto("#/play?bots=1")
    play_out(ann)
    ann.press("Menu")
    ann.press("Standings")
    expect(page.locator(".ranking summary")).to_contain_text([re.compile("Won [01] of 1")] * 2)
    ann.press("All time")
    with page.expect_download() as download:
        ann.press("Download for a spreadsheet")
    assert "Player" in download.value.path().read_text(encoding="utf-8")
    ann.press("Rounds")
    expect(page.locator(".past-round")).to_have_count(1)
    # A review in a tab of its own has its lesson from this one, before it has any Python.
    page.context.add_init_script("window.Worker = class extends EventTarget { postMessage() {} }")
    with page.expect_popup() as review:
        follow(ann, "Round 1:")
    review.value.locator(".advice h1, .no-lesson h1").wait_for(timeout=STARTS_WITHIN)
    review.value.close()
    ann.press("Close")
    ann.press("Menu")
    ann.press("End the evening")
    ann.press("End it, and show the recap?")
    expect(page.locator(".awards li").first).to_be_visible()
    ann.press("Close")
    expect(page.locator(".lobby").get_by_role("button", name="Standings")).to_be_visible()


def test_the_rest_of_what_one_person_can_do(static, builds):
    with hosted(builds / "old") as url:
        ann = arrive(static, url, ready="even offline")
    page = ann.page
    page.context.set_offline(True)
    ann.press("How to play")
    for link, bar in (("Learn the game", "Tutorial"), ("Daily deal", "Daily deal")):
        follow(ann, link)
        ann.press("Ready")
        expect(page.locator(".bar")).to_contain_text(bar)
        follow(ann, "Cabo")
    follow(ann, "Ladder")
    follow(ann, "Play Koko")
    ann.press("Ready")
    follow(ann, "Cabo")

    follow(ann, "Change")
    ann.press("Customise")
    ann.press("Add a bot")
    ann.pick_rules("Dutch")
    ann.press("Read the rules")
    expect(page.get_by_role("dialog")).to_contain_text("Dutch")
    ann.press("Close")
    ann.press("Start")
    expect(page.locator(".bar")).to_contain_text("Round 1")
    follow(ann, "Cabo")

    follow(ann, "Your games")
    follow(ann, "Open a record")
    page.locator("input[type=file]").set_input_files(FIXTURES / "rules-1.toml")
    expect(page.get_by_role("alert")).to_contain_text("record")
    page.locator("input[type=file]").set_input_files(FIXTURES / "record-1.json")
    ann.press("The whole round")
    expect(page.locator(".reviewing .seat")).to_have_count(3)
    follow(ann, "Cabo")
    for language, play in (("de", "Jetzt spielen"), ("fr", "Jouer"), ("es", "Jugar ya")):
        ann.speak(language)
        expect(page.locator(".door.primary b")).to_have_text(play)


def test_the_daily_deal_gives_the_same_record_here_as_on_a_server(static, builds, tmp_path):
    def record_of(visitor, address):
        visitor.page.clock.set_system_time("2027-03-04T12:00:00Z")
        visitor.page.goto(address)
        visitor.press("Ready")
        for _ in range(3):
            visitor.press("Draw")
            visitor.controls.get_by_role("button", name="Discard").click()
            while not visitor.button("Draw").is_visible():
                press_plainly(visitor, re.compile("Skip the power"))
                visitor.page.wait_for_timeout(200)
        play_out(visitor)
        visitor.press("Review")
        visitor.press("Share or download")
        with visitor.page.expect_download() as saved:
            follow(visitor, "Download the record")
        record = json.loads(saved.value.path().read_text())
        # The notes say who had passed by when, which goes by the clock.
        del record["rounds"][0]["notes"]
        return record

    with hosted(builds / "old") as url, threaded_server(tmp_path / "db") as server:
        here = record_of(arrive(static, url, timezone_id="UTC"), "#/daily")
        there = record_of(static.visit(base_url=server, timezone_id="UTC"), "/daily")
        static.close()
    assert here == there and len(here["rounds"][0]["actions"]) > 20


def test_a_second_tab_takes_the_table_over_and_a_killed_one_loses_nothing(static, builds):
    with hosted(builds / "old") as url:
        ann = arrive(static, url)
        ann.page.goto("#/play?bots=1")
        prompt = draw(ann)
        second = Visitor(ann.page.context.new_page())
        second.page.goto(ann.page.url)
        holds(second, prompt)
        ann.press("Play here")
        second.button("Play here").wait_for()
        holds(ann, prompt)
        ann.page.close()
        second.press("Play here")
        holds(second, prompt)
        play_out(second)
        check_log(second)


def test_two_tabs_that_cannot_hear_each_other_still_keep_one_log(static, builds):
    deaf = "BroadcastChannel.prototype.postMessage = () => {};"
    with hosted(builds / "old") as url:
        ann = arrive(static, url, deaf)
        ann.page.goto("#/play?bots=1")
        prompt = draw(ann)
        second = Visitor(ann.page.context.new_page())
        second.page.goto(ann.page.url)
        holds(second, prompt)
        play_out(ann, second)
        check_log(ann)


def test_play_goes_on_while_storage_is_full_and_is_saved_once_it_is_not(static, builds):
    with hosted(builds / "old") as url:
        ann = with_an_unsaved_draw(static, url)
        warning = ann.page.get_by_text("This game isn’t being saved")
        expect(warning).to_be_visible()
        assert ann.violations() == []
        ann.page.evaluate("window.full = false")
        play_out(ann)
        expect(warning).to_be_hidden()
        check_log(ann)


def test_a_game_that_was_left_unsaved_is_saved_with_the_next(static, builds):
    with hosted(builds / "old") as url:
        ann = arrive(static, url, FAILING_STORAGE)
        ann.page.evaluate("window.full = true")
        ann.page.goto("#/play?bots=1")
        prompt, table = draw(ann), ann.page.url
        follow(ann, "Cabo")
        ann.page.evaluate("window.full = false")
        follow(ann, "Play now")
        ann.button("Ready").wait_for()
        ann.page.goto("about:blank")
        ann.page.goto(table)
        holds(ann, prompt)


def test_unsaved_moves_give_way_to_those_that_another_tab_saved(static, builds):
    with hosted(builds / "old") as url:
        ann = with_an_unsaved_draw(static, url)
        second = Visitor(ann.page.context.new_page())
        second.page.goto(ann.page.url)
        prompt = draw(second)
        ann.page.evaluate("window.full = false")
        ann.press("Play here")
        holds(ann, prompt)
        play_out(ann)
        check_log(ann)


def test_a_failed_read_loses_no_game(static, builds):
    with hosted(builds / "old") as url:
        ann = arrive(static, url, FAILING_STORAGE)
        ann.page.goto("#/play?bots=1")
        prompt = draw(ann)
        ann.page.evaluate("sessionStorage.lost = 1")
        ann.page.reload()
        ann.page.get_by_text("Something went wrong").wait_for()
        ann.page.evaluate("sessionStorage.clear()")
        ann.press("Try again")
        holds(ann, prompt)


def test_a_browser_that_keeps_nothing_still_plays_and_reviews(static, builds):
    refuses = """for (const name of ["indexedDB", "localStorage"])
      Object.defineProperty(window, name, {
        get() { throw new DOMException("", "SecurityError"); },
      });"""
    with hosted(builds / "old") as url:
        # Plain http has no service worker either.
        ann = arrive(static, url.replace("127.0.0.1", PLAIN_HOST), refuses, "won’t keep it")
        ann.page.goto("#/play?bots=1")
        ann.page.get_by_text("This game isn’t being saved").wait_for()
        play_out(ann)
        ann.press("Review")
        ann.press("The whole round")
        expect(ann.page.locator(".reviewing .seat")).to_have_count(2)
        static.close()


def test_a_log_stored_in_format_1_opens(static, builds):
    stored = json.loads((FIXTURES / "indexeddb-1.json").read_text())
    fill = """({ rows, token }) => new Promise((resolve) => {
      localStorage[`cabo/1/table/${rows[0].code}`] = JSON.stringify({ token });
      const opening = indexedDB.open("cabo", 1);
      opening.onupgradeneeded = () => {
        const entries = opening.result.createObjectStore("entries", { keyPath: ["code", "seq"] });
        entries.createIndex("marks", "mark");
        for (const row of rows) entries.add(row);
      };
      opening.onsuccess = () => resolve(opening.result.close());
    })"""
    with hosted(builds / "old") as url:
        ann = arrive(static, url)
        ann.page.evaluate(fill, stored)
        ann.page.goto("#/t/BCDFGH")
        ann.press("Review")
        ann.press("The whole round")
        expect(ann.page.locator(".reviewing .seat")).to_have_count(2)


def test_it_starts_while_the_host_is_silent(static, builds):
    stalled, answers = Event(), Event()

    def stall(path):
        if not answers.is_set():
            stalled.set()
            answers.wait()

    answers.set()
    with hosted(builds / "old", stall) as url:
        ann = arrive(static, url, ready="even offline")
        answers.clear()
        try:
            ann.page.evaluate("navigator.serviceWorker.ready.then((kept) => void kept.update())")
            assert stalled.wait(60)
            ann.page.reload()
            follow(ann, "Play now")
            ann.press("Ready")
        finally:
            answers.set()


def test_a_browser_that_cant_run_python_is_told_before_any_download(static, builds):
    asked = []
    with hosted(builds / "old", asked.append) as url:
        ann = arrive(static, url, "delete WebAssembly.Tag", ready="needs Safari 16.4")
        follow(ann, "Play now")
        expect(ann.page.get_by_role("heading", name="That didn’t work")).to_be_visible()
        expect(ann.page.get_by_role("alert")).to_contain_text("needs Safari 16.4")
    assert [path for path in asked if "/python/" in path] == []


def test_a_first_visit_that_is_cut_off_and_backed_out_of(static, builds):
    with hosted(builds / "old") as url:
        ann = static.visit("about:blank")
        page, held = ann.page, []
        page.set_default_timeout(STARTS_WITHIN)
        page.route("**/*.wasm", lambda route: route.fulfill(body="cut short"), times=1)
        page.goto(url)
        page.get_by_text("couldn’t be loaded").wait_for()
        page.route("**/*.wasm", lambda route: held.append(route), times=1)
        with page.expect_request("**/*.wasm"):
            follow(ann, "Daily deal")
        page.go_back()
        while not held:
            page.wait_for_timeout(50)
        held[0].continue_()
        page.get_by_text("even offline").wait_for()
        # The table that was backed out of is made before this one.
        follow(ann, "Play now")
        ann.press("Ready")
        assert not page.evaluate("localStorage['cabo/1/progress']?.includes('table')")


def test_files_that_another_site_cleared_are_kept_again(static, builds):
    with hosted(builds / "old") as url:
        ann = arrive(static, url, ready="even offline")
        ann.page.evaluate(
            "caches.keys().then((all) => Promise.all(all.map((n) => caches.delete(n))))"
        )
        ann.page.reload()
        ann.page.get_by_text("even offline").wait_for()
    ann.page.context.set_offline(True)
    ann.page.reload()
    follow(ann, "Play now")
    ann.press("Ready")


def runs(page, build):
    (script,) = re.findall(
        r'<script[^>]* src="(.*?)"', (build / SUB_PATH / "index.html").read_text()
    )
    expect(page.locator("script[src]")).to_have_attribute("src", script)


def test_a_version_published_during_a_first_visit_replaces_the_page(static, builds, tmp_path):
    def publish(path):
        if path.endswith("sw.js"):
            (tmp_path / "next").symlink_to(builds / "new")
            (tmp_path / "next").replace(tmp_path / "host")

    (tmp_path / "host").symlink_to(builds / "old")
    with hosted(tmp_path / "host", publish) as url:
        ann = arrive(static, url, ready="even offline")
        runs(ann.page, builds / "new")


def test_a_new_version_waits_for_every_tabs_round_and_replaces_the_old_whole(
    static, builds, tmp_path
):
    update = """async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker.state === "installing") await new Promise((go) => setTimeout(go, 50));
      return worker.state;
    }"""

    def publish(version):
        shutil.rmtree(tmp_path / "host", ignore_errors=True)
        shutil.copytree(builds / version, tmp_path / "host", copy_function=shutil.copy)

    publish("old")
    asked = []
    with hosted(tmp_path / "host", asked.append) as url:
        ann = arrive(static, url, ready="even offline")
        home = ann.page.context.new_page()
        home.goto(url)
        ann.page.goto("#/play?bots=1")
        draw(ann)

        publish("new")
        shutil.copy(builds / "old" / SUB_PATH / "index.html", tmp_path / "host" / SUB_PATH)
        assert ann.page.evaluate(update) == "redundant"
        publish("new")
        assert ann.page.evaluate(update) == "installed"
    assert sum(path.endswith(".wasm") for path in asked) == 1

    # The old version's files have left the host, and its rulebook has yet to be loaded.
    ann.press("Rules")
    expect(ann.page.get_by_role("dialog")).to_contain_text("Classic")
    ann.press("Close")
    play_out(ann)
    runs(home, builds / "old")
    with ann.page.expect_event("load"):
        ann.press("Play again")
    ann.press("Ready")
    runs(home, builds / "new")
    home.get_by_role("link", name="Play with friends").click()
    friends = home.get_by_role("link", name="Play with friends at cabo.example.org")
    expect(friends).to_have_attribute("href", FRIENDS)
    assert sum(name.startswith("cabo http") for name in home.evaluate("caches.keys()")) == 1


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_round_with_a_reload_plays_in_another_engine(engine, builds, tmp_path):
    with hosted(builds / "old") as url, engine(tmp_path) as driver:
        ann = Phone(driver, patience=150)
        ann.open(f"{url}#/play?bots=1&level=expert")
        ann.press("R", until=button("D"))
        ann.press("D", until=button("X"))
        held = ann.faces_in(".held")
        ann.check()
        ann.reload()
        ann.wait_for(button("X"))
        assert ann.faces_in(".held") == held != []
        ann.press("Y", "C", "X", "K", "G", "P", until=button("V"))
        ann.check()
        ann.press("V", until=".reviewing h1")


def test_the_folder_has_its_licences_and_no_path_of_this_machine(builds):
    site = builds / "old" / SUB_PATH
    licences = "".join(file.name + file.read_text() for file in (site / "licences").iterdir())
    for name in ("preact", "idb", "valibot", "comlink", "msgspec", "Mozilla Public", "PYTHON SOFT"):
        assert name in licences
    assert not any(bytes(ROOT) in file.read_bytes() for file in site.rglob("*.*") if file.is_file())


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ((), "has other files"),
        (("--server", "cabo.org"), "a whole address"),
        (("--relay", "relay.org"), "a Nostr relay"),
        (("--ice", "stun:host:99999"), "needs stun:"),
        (("--ice", "turn:host:3478"), "USER:PASSWORD"),
        (("--ice", "none", "--ice=stun:host"), "on its own"),
    ],
)
def test_the_script_leaves_somebody_elses_folder_alone(tmp_path, flags, why):
    (tmp_path / "assets").mkdir()
    # More names than a pipe holds.
    for number in range(1000):
        (tmp_path / f"{number:0200}").touch()
    done = subprocess.run([ROOT / "scripts/site", tmp_path, *flags], capture_output=True, text=True)
    assert done.returncode == 1 and why in done.stderr and (tmp_path / "assets").exists()
