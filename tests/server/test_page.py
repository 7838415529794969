"""The built page is in the package, and is served compressed and cacheable."""

import re

import pytest

from tests.support.sockets import site


@pytest.mark.parametrize("path", ["/", "/play?bots=3", "/t/bcdfgh", "/t/BCDFGH/tv", "/r/0a"])
async def test_every_screen_gets_the_page_and_its_assets(tmp_path, path):
    async with site(tmp_path / "db") as server:
        async with server.http.get(server.url + path) as page:
            assert page.headers["Cache-Control"] == "no-cache"
            assets = re.findall(r'"(/assets/[^"]+\.(?:js|css))"', await page.text())
        assert {asset.rpartition(".")[2] for asset in assets} == {"js", "css"}
        for asset in assets:
            async with server.http.get(server.url + asset) as response:
                assert response.status == 200 and "immutable" in response.headers["Cache-Control"]
                assert response.headers["Content-Encoding"] in ("gzip", "br")
