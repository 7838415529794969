"""What players read when the operator bans them, or closes their table."""

import json
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect
from typer.testing import CliRunner

from cabo.cli import app


def test_players_are_told_in_their_language_and_again_after_a_reload(site, tmp_path):
    def admin(*args):
        line = ["admin", *args, "--json", "--db", str(tmp_path / "cabo.db")]
        # Playwright's event loop has this thread.
        with ThreadPoolExecutor(1) as thread:
            return json.loads(thread.submit(CliRunner().invoke, app, line).result().stdout)

    def reads(visitor, text):
        expect(visitor.page.get_by_text(text)).to_be_visible()
        visitor.page.reload()
        expect(visitor.page.get_by_text(text)).to_be_visible()

    ann = site.host(locale="de-DE", size=(1280, 800))
    bo = site.join(ann)
    (table,) = admin("tables")
    admin("ban", table["seats"][1]["key"], "--for", "12h", "--yes")
    reads(bo, "has banned you, or your network. The ban ends within 12 hours.")
    admin("close", table["code"], "--yes")
    reads(ann, "hat diesen Tisch geschlossen.")
    # Browsers log each refused request.
    site.errors[:] = [error for error in site.errors if "status of 4" not in error]
