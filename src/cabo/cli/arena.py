"""`cabo arena`."""

import json
import tempfile
from concurrent.futures import BrokenExecutor
from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table
from rich.text import Text

from cabo.bots.arena import ArenaError, Fault, Report, play_deals, report
from cabo.cli.errors import fail, rules_or_fail
from cabo.engine.actions import BadDeal
from cabo.record.text import plain


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT BOT...", help="novice, casual, steady, expert or module:Class."
        ),
    ],
    rules: Annotated[
        str, typer.Option(metavar="NAME_OR_FILE", help="A preset, or a rules file.")
    ] = "classic",
    deals: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many deals.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same deals.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """Play bots against each other, each deal from every seat.

    Example: cabo arena mybot:Greedy steady --deals 1000
    """
    chosen = rules_or_fail(rules)
    console = Console(stderr=True)
    playing = track(
        play_deals(bots, chosen, deals, seed),
        "Playing",
        total=deals,
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    try:
        found = report(bots, list(playing))
    except (ArenaError, BadDeal) as error:
        fail(str(error))
    except BrokenExecutor:
        fail("A bot ended the process that was playing it.")
    if as_json:
        print(msgspec.json.encode(found).decode())
    elif found.fault:
        fail(_explained(found.fault))
    else:
        _print(found)
    if found.fault:
        raise typer.Exit(1)


def _print(found: Report) -> None:
    numbers = [Column(name, justify="right") for name in ("Wins", "95% interval", "Median move")]
    table = Table("Bot", *numbers, box=None)
    for each in found.bots:
        low, high = each.interval
        cells = f"{each.win_share:.1%}", f"{low:.1%} – {high:.1%}", f"{each.median_ms:.2f} ms"
        table.add_row(Text(plain(each.bot)), *cells)
    Console().print(table)
    print(f"\nDeals: {found.deals}. Rounds: {found.rounds}. Capped, won by nobody: {found.capped}.")


def _explained(fault: Fault) -> str:
    with tempfile.NamedTemporaryFile("w", prefix="cabo-", suffix=".json", delete=False) as file:
        json.dump(fault.record, file)
    return (
        f"{fault.bot} failed in seat {fault.seat} of deal {fault.deal}. {fault.error} "
        f"To see the round up to there: cabo replay {file.name}"
    )
