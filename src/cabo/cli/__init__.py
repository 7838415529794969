"""The `cabo` command."""

import io
import sys
from typing import Annotated

import typer

from cabo._version import VERSION
from cabo.cli.arena import arena
from cabo.cli.desktop import at_a_desktop
from cabo.cli.join import join
from cabo.cli.play import play
from cabo.cli.replay import replay
from cabo.cli.review import review
from cabo.cli.rules import rules
from cabo.cli.serve import serve
from cabo.engine import compiled

app = typer.Typer(
    help="Cabo, the memory card game. With no command, `cabo` hosts a table.",
    epilog="Example: cabo --lan, or cabo --share",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, play, join, rules, replay, review, arena):
    app.command()(command)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"cabo {VERSION} ({'compiled' if compiled() else 'pure Python'} engine)")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    args, defaults = sys.argv[1:], {}
    if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
        args = ["serve", *args]
        defaults["serve"] = {"browse": at_a_desktop()}
    app(args, prog_name="cabo", default_map=defaults)
