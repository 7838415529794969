"""The `cabo` command."""

import io
import sys
from collections import UserDict
from importlib import import_module
from typing import Annotated, Any, Final

import typer
from typer.core import TyperGroup

from cabo._version import VERSION
from cabo.engine import compiled

COMMANDS: Final = ("serve", "play", "join", "rules", "replay", "review", "arena", "admin")
"""Each is the function or the group of that name, in the module of that name."""


class _LazyCommands(UserDict[str, Any]):
    """Imports a command when it is looked up, so that none waits for the others' imports."""

    def __getitem__(self, name: str) -> Any:
        command = getattr(import_module(self.data[name]), name)
        if isinstance(command, typer.Typer):
            return typer.main.get_command(command)
        alone = typer.Typer(add_completion=False)
        alone.command()(command)
        return typer.main.get_command(alone)


class _Group(TyperGroup):
    def __init__(self, **attributes: Any) -> None:
        super().__init__(**attributes)
        self.commands = _LazyCommands({name: f"cabo.cli.{name}" for name in COMMANDS})


app = typer.Typer(
    cls=_Group,
    help="Cabo, the memory card game. With no command, `cabo` hosts a table.",
    epilog="Example: cabo --lan, or cabo --share",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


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
        from cabo.cli.desktop import at_a_desktop

        args = ["serve", *args]
        defaults["serve"] = {"browse": at_a_desktop()}
    app(args, prog_name="cabo", default_map=defaults)
