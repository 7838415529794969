"""How much a browser downloads in one language, compressed: at first, and then as it needs more."""

import argparse
import gzip
import json
import re
from collections.abc import Iterable
from pathlib import Path

from cabo.server.page import STATIC
from cabo.words import languages

# A table fetches its menu and score sheet before they are wanted, so that they open at once.
AT_A_LOBBY = (
    "src/screens/table/Lobby.tsx",
    "src/screens/table/Menu.tsx",
    "src/table/view/ScoreSheet.tsx",
)


class Downloads:
    """The built files that a reader of one language fetches, by the build's own manifest."""

    def __init__(self, language: str) -> None:
        self._chunks = json.loads((STATIC / ".vite/manifest.json").read_text(encoding="utf-8"))
        words = {
            re.sub(r"(_[a-z]+)-.*", r"\1", file.name): file for file in STATIC.glob("assets/*.json")
        }
        own = {file for name, file in words.items() if name.startswith(f"{language}_")}
        self.first = {STATIC / "index.html", words[f"{language}_first"], *self._files("index.html")}
        self.first |= set(STATIC.glob("assets/*.woff2"))
        self.lobby = self.first | {words[f"{language}_rules"], *self._files(*AT_A_LOBBY)}
        self.whole = self.first | own | self._files(*self._chunks) - set(words.values())

    def _files(self, *names: str) -> set[Path]:
        files = set()
        for chunk in (self._chunks[name] for name in names):
            files |= {STATIC / name for name in (chunk["file"], *chunk.get("css", []))}
            files |= self._files(*chunk.get("imports", []))
        return files


def measure() -> dict[str, object]:
    downloads = {language: Downloads(language) for language in languages()}
    by_language = {language: _gzip_kb(each.first) for language, each in downloads.items()}
    largest = downloads[max(by_language, key=by_language.__getitem__)]
    return {
        "page_kb": max(by_language.values()),
        "by_language_kb": by_language,
        "brotli_kb": _kb(_brotli_size(file) for file in largest.first),
        "with_lobby_kb": max(_gzip_kb(each.lobby) for each in downloads.values()),
        "on_demand_kb": max(_gzip_kb(each.whole - each.first) for each in downloads.values()),
    }


def _brotli_size(file: Path) -> int:
    # A typeface is compressed already.
    return (file if file.suffix == ".woff2" else Path(f"{file}.br")).stat().st_size


def _gzip_kb(files: Iterable[Path]) -> float:
    return _kb(len(gzip.compress(file.read_bytes())) for file in files)


def _kb(sizes: Iterable[int]) -> float:
    return round(sum(sizes) / 1000, 1)


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    print(json.dumps(measure()))
