"""Show lines to a person: plain in a pipe; wrapped, coloured and paged on a terminal."""

import os
import signal
import sys
from collections.abc import Sequence

from dictui.cli.streams import emit
from dictui.view.lines import Line, Role

_MAX_WIDTH = 100
_NOT_RUN = (126, 127, 9009)  # a shell's status for a command that it cannot find or start
_STYLES = {
    Role.PLAIN: "",
    Role.QUIET: "dim",
    Role.HEADWORD: "bold",
    Role.MARKED: "bold underline",
    Role.POS: "italic cyan",
    Role.LABEL: "yellow",
    Role.EXAMPLE: "italic dim",
    Role.LINK: "cyan",
    Role.SCORE: "green",
    Role.GENERATED: "bold green",
    Role.GUESS: "bold yellow",
}


def show(lines: Sequence[Line]) -> None:
    if sys.stdout.isatty():
        _draw(lines)
    elif lines:
        emit("\n".join(map(str, lines)))


def _draw(lines: Sequence[Line]) -> None:
    from rich.console import Console  # a pipe never waits for Rich
    from rich.segment import Segment, Segments
    from rich.style import Style

    console = Console()
    rows = [row for line in lines for row in line.wrapped(min(console.width, _MAX_WIDTH))]
    page = Segments(
        segment
        for row in rows
        for segment in (
            *(Segment(s.text, Style.parse(_STYLES[s.role])) for s in row),
            Segment.line(),
        )
    )
    pager = _pager() if len(rows) >= console.height and sys.stdin.isatty() else ""
    if pager:
        with console.capture() as captured:
            console.print(page)
        if _page(captured.get(), pager):
            return
    console.print(page)


def _pager() -> str:
    """Not pydoc's choice: MANPAGER expects a manual's codes, and `more` on Windows a code page."""
    import shutil

    return os.environ.get("PAGER", "less" if shutil.which("less") else "").strip()


def _page(text: str, pager: str) -> bool:
    """False if the pager could not be run."""
    import subprocess  # a pipe never waits for it

    # LESS keeps the colours, and leaves the text on the screen.
    settings = {"LESSCHARSET": "utf-8", **os.environ}
    settings["LESS"] = f"{settings['LESS']} -R" if "LESS" in settings else "FRX"
    with subprocess.Popen(pager, shell=True, stdin=subprocess.PIPE, env=settings) as process:
        # The pager takes ctrl+c itself. Leaving before it would leave the terminal in its modes.
        before = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            process.communicate(text.encode(errors="backslashreplace"))
        finally:
            signal.signal(signal.SIGINT, before)
    return process.returncode not in _NOT_RUN
