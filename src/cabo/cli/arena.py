"""`cabo arena`."""

import json
import shlex
import sys
import tempfile
from concurrent.futures import BrokenExecutor
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table
from rich.text import Text

from cabo.bots.kit.arena import ArenaError, Fault, Loss, Report, play_deals, report
from cabo.cli.errors import fail, rules_or_fail
from cabo.engine.actions import BadDeal
from cabo.record.public import write_record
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
    matches: Annotated[
        bool, typer.Option("--matches", help="Play each deal on as a whole match.")
    ] = False,
    save: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Keep the rounds that the first bot lost, to review."),
    ] = None,
) -> None:
    """Play bots against each other, each deal from every seat.

    Example: cabo arena mybot:Greedy steady --deals 1000
    """
    chosen = rules_or_fail(rules)
    if save:
        _prepare_folder(save)
    console = Console(stderr=True)
    playing = track(
        play_deals(bots, chosen, deals, seed, matches=matches, keep_losses=save is not None),
        "Playing",
        total=deals,
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    results, saved = [], []
    try:
        for result in playing:
            if save:
                saved += [(_save_loss(loss, save, matches), loss.seat) for loss in result.losses]
                result.losses.clear()
            results.append(result)
    except (ArenaError, BadDeal) as error:
        fail(str(error))
    except BrokenExecutor:
        fail("A bot ended the process that was playing it.")
    found = report(bots, results)
    if as_json:
        print(msgspec.json.encode(found).decode())
    elif found.fault:
        fail(_explain_fault(found.fault))
    else:
        _print_report(found, matches)
        if save:
            print(plain(f"Rounds that {bots[0]} lost, saved in {save}: {len(saved)}."))
        for path, seat in saved[:1]:
            quoted = f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))
            print(plain(f"To review one: cabo review {quoted} --seat {seat}"))
    if found.fault:
        raise typer.Exit(1)


def _prepare_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except FileExistsError:
        fail(f"{folder} is a file. --save needs a folder.")
    except OSError as error:
        fail(f"Rounds can’t be saved in {folder}: {error.strerror}.")
    if any(folder.glob("deal-*.json")):
        fail(f"{folder} holds the rounds of another run. Empty it, or name another folder.")


def _save_loss(loss: Loss, folder: Path, matches: bool) -> Path:
    within = f"-round-{loss.round:02}" if matches else ""
    path = folder / f"deal-{loss.deal:04}-seat-{loss.seat}{within}.json"
    try:
        write_record(path, loss.record)
    except OSError as error:
        fail(f"{path} can’t be written: {error.strerror}.")
    return path


def _print_report(found: Report, matches: bool) -> None:
    wins = _table("Matches won" if matches else "Wins", "95% interval", "Median move")
    ways = _table("Calls", "Won", "Snaps right", "Snaps wrong", "Mean total")
    for each in found.bots:
        name, (low, high) = Text(plain(each.bot)), each.interval
        cells = f"{each.win_share:.1%}", f"{low:.1%} – {high:.1%}", f"{each.median_ms:.2f} ms"
        wins.add_row(name, *cells)
        counts = each.calls, each.calls_won, each.snaps_right, each.snaps_wrong
        total = "–" if each.mean_total is None else f"{each.mean_total:.1f}"
        ways.add_row(name, *map(str, counts), total)
    Console().print(wins, "", ways)
    print(f"\nDeals: {found.deals}. Rounds: {found.rounds}. Capped, won by nobody: {found.capped}.")


def _table(*numbers: str) -> Table:
    columns = [Column(name, justify="right") for name in numbers]
    return Table(Column("Bot", overflow="fold"), *columns, box=None)


def _explain_fault(fault: Fault) -> str:
    with tempfile.NamedTemporaryFile("w", prefix="cabo-", suffix=".json", delete=False) as file:
        json.dump(fault.record, file)
    return (
        f"{fault.bot} failed in seat {fault.seat} of deal {fault.deal}. {fault.error} "
        f"To see the round up to there: cabo replay {file.name}"
    )
