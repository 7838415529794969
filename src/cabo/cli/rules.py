"""`cabo rules`."""

from typing import Annotated

import typer
from rich.console import Console
from rich.padding import Padding

from cabo.cli.errors import rules_or_fail
from cabo.engine.prose import prose
from cabo.engine.rules import PRESETS, SUMMARIES
from cabo.engine.settings import differences
from cabo.record.files import rules_toml


def rules(
    name: Annotated[
        str, typer.Argument(metavar="NAME_OR_FILE", help=f"{', '.join(PRESETS)}, or a rules file.")
    ] = "classic",
    toml: Annotated[bool, typer.Option("--toml", help="Print a rules file to edit.")] = False,
) -> None:
    """Explain a preset, or check a rules file and explain it.

    Example: cabo rules cambio --toml > ours.toml
    """
    chosen = rules_or_fail(name)
    if toml:
        print(rules_toml(chosen), end="")
        return
    console = Console(markup=False, highlight=False)
    changes = differences(chosen)
    console.print(f"Cabo: {chosen.base}{', with house rules' if changes else ''}", style="bold")
    console.print(f"Changed: {', '.join(changes)}." if changes else SUMMARIES[chosen.base])
    for section in prose(chosen):
        console.print(f"\n{section.title}", style="bold")
        for line in section.lines:
            console.print(Padding(line, (0, 0, 0, 2), expand=False))
    others = ", ".join(preset for preset in PRESETS if preset != chosen.base)
    console.print(f"\nOther presets: {others}.", style="dim")
