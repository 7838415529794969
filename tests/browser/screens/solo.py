"""The ladder, the daily deal and the progress page."""

from datetime import UTC, datetime
from pathlib import Path

from tests.browser.tour import Stop, walk
from tests.browser.visitors import play_out

PROGRESS = Path(__file__).parents[2] / "fixtures/progress-2.json"


def returning_player(site):
    ann = site.visit("/progress", timezone_id="UTC")
    ann.page.clock.set_system_time(datetime(2026, 12, 31, 18, tzinfo=UTC))
    ann.page.get_by_label("Import").set_input_files(PROGRESS)
    ann.page.locator(".habits").wait_for()
    return ann


@walk("progress", "ladder")
def ladder(site):
    ann = returning_player(site)
    yield Stop("progress", ann)
    ann.page.goto("/ladder")
    ann.page.locator(".ladder").wait_for()
    yield Stop("ladder", ann)
    ann.press("Rung 10: Rex, Ida and Max")
    ann.page.locator(".rivals summary").click()
    yield Stop("the top rung", ann)
    site.dealer.stack("AS AH 2S KH", "QS QH JS JH", pile="7C", deck="6C 6D 6S 6H")
    ann.page.goto("/ladder/6")
    play_out(ann)
    ann.page.locator(".elo").wait_for()
    yield Stop("a win on the ladder", ann)


@walk("daily")
def daily(site):
    ann = returning_player(site)
    ann.page.clock.set_system_time(datetime(2027, 1, 1, 18, tzinfo=UTC))
    ann.page.goto("/daily")
    play_out(ann)
    yield Stop("the end of the daily deal", ann)
    ann.press("Your result")
    ann.button("Save as a picture").wait_for()
    yield Stop("daily result", ann)
