"""Packs the Python that the static site needs. It runs in Pyodide, whose bytecode it writes.

/cabo     the folder that holds the package
/wheels   its dependencies, unpacked
/out      gets stdlib.zip and cabo.zip
"""

import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.machinery import FrozenImporter
from modulefinder import ModuleFinder
from pathlib import Path
from py_compile import PycInvalidationMode
from py_compile import compile as compile_file
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

SOURCE, WHEELS, STDLIB, OUT = map(Path, ("/cabo", "/wheels", "/stdlib", "/out"))
# The finder follows every import, even one in a self-test or for another platform.
NEVER_RUN = """
    _pydatetime _pydecimal _pyrepl argparse asyncio.windows_events asyncio.windows_utils bz2
    cabo.store.postgres cabo.store.sqlite
    cabo.words.catalogue compression.bz2 compression.lzma compression.zstd
    concurrent.futures.process
    concurrent.futures.interpreter concurrent.interpreters ctypes doctest email._header_value_parser
    email.contentmanager email.generator email.headerregistry email.policy ftplib getopt getpass
    http.cookiejar importlib.metadata lzma mimetypes multiprocessing optparse pdb pickletools
    plistlib py_compile pydoc pyodide.console ssl tarfile tracemalloc unittest webbrowser xml
"""
# These are imported by name, or from C.
ALSO_RUN = """
    _pyodide._base _pyodide._importhook _pyodide._future_helper _pyodide.jsbind _strptime
    decimal encodings.aliases encodings.ascii encodings.cp437 encodings.latin_1
    encodings.unicode_escape encodings.utf_8_sig encodings.utf_16 encodings.utf_32
    msgspec._typing_utils msgspec._utils pyodide._package_loader pyodide.webloop uuid
"""
DATA = {
    SOURCE: [
        "cabo/bots/**/*.json",
        "cabo/bots/**/*.bin",
        "cabo/table/**/*.json",
        "cabo/puzzles/*.txt",
    ],
    WHEELS: ["**/*.so", "**/*.json"],
}


def needed(running: list[str]) -> Iterator[Path]:
    finder = ModuleFinder(list(map(str, (SOURCE, WHEELS, STDLIB))), excludes=NEVER_RUN.split())
    for name in ["cabo.browser.adapter", *ALSO_RUN.split(), *running]:
        if any(STDLIB.glob(name.partition(".")[0] + "*")) or name.startswith(("cabo", "msgspec")):
            with suppress(ImportError):
                finder.import_hook(name)
    for name, module in finder.modules.items():
        # The interpreter holds its own copy of these.
        frozen = FrozenImporter.find_spec(name) or name.startswith("importlib._bootstrap")
        if (file := getattr(module, "__file__", None)) and file.endswith(".py") and not frozen:
            yield Path(file)


def bytecode(file: Path, name: str) -> bytes:
    """Compiling at every start would take a phone several seconds."""
    target, unchecked = Path("/tmp/module.pyc"), PycInvalidationMode.UNCHECKED_HASH
    compile_file(str(file), str(target), name, True, 2, unchecked)
    return target.read_bytes()


def archive(name: str, roots: list[Path], files: set[Path]) -> None:
    """The same files always give the same bytes, so an update fetches only what has changed."""
    with ZipFile(OUT / name, "w") as packed:
        for root in roots:
            for file in sorted(each for each in files if each.is_relative_to(root)):
                path, code = str(file.relative_to(root)), file.suffix == ".py"
                body = bytecode(file, path) if code else file.read_bytes()
                packed.writestr(ZipInfo(path + "c" * code), body, ZIP_DEFLATED, 9)


def main(running: list[str]) -> None:
    """`running` is the modules that Pyodide itself starts with."""
    with ZipFile(next(each for each in sys.path if each.endswith(".zip"))) as stdlib:
        stdlib.extractall(STDLIB)
    files = set(needed(running))
    files.update(file for root in DATA for pattern in DATA[root] for file in root.glob(pattern))
    archive("stdlib.zip", [STDLIB], files)
    archive("cabo.zip", [SOURCE, WHEELS], files)
