"""What `cabo serve` shows the person who ran it: lines, QR codes and a browser."""

import os
import sys
import threading
from contextlib import suppress
from typing import Final

from cabo.words import Message, t

# Fixed colours from beyond the first sixteen, which a theme doesn't change.
DARK: Final = "color(16)"
LIGHT: Final = "color(231)"
BORDER: Final = 2
_HALVES: Final = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


def print_news(news: Message, scan: object = None) -> None:
    """Prints a message, and a QR code of the link `scan` if there is one."""
    # Play goes on if nobody is reading any more. Rich answers a broken pipe by exiting.
    with suppress(OSError, SystemExit):
        print(t(news), flush=True)
        if scan:
            print_qr(str(scan))


def print_qr(link: str) -> None:
    """Prints a QR code dark on light, whatever the theme: many cameras can't read the reverse."""
    import segno
    from rich.console import Console
    from rich.text import Text

    console = Console(soft_wrap=True)
    rows = [list(row) for row in segno.make_qr(link).matrix_iter(border=BORDER)]
    for upper, lower in zip(rows[::2], [*rows[1::2], rows[0]], strict=True):
        blocks = "".join(_HALVES[pair] for pair in zip(upper, lower, strict=True))
        console.print(Text(blocks, f"{LIGHT} on {DARK}"))


def at_a_desktop() -> bool:
    """Whether a person typed the command, at the screen where a browser would open."""
    if not sys.stdout.isatty() or any(map(os.environ.get, ("SSH_CONNECTION", "SSH_TTY", "CI"))):
        return False
    has_display = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    return has_display or sys.platform in ("win32", "darwin")


def open_browser(url: str) -> None:
    import webbrowser

    # Some browsers don't return until they are closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
