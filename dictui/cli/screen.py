"""Show lines to a person: plain in a pipe; wrapped, coloured and paged on a terminal."""

import os
import sys
from collections.abc import Sequence

from dictui.cli.streams import emit
from dictui.view.lines import Line, Role

_MAX_WIDTH = 100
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
    if len(rows) < console.height or not sys.stdin.isatty():
        console.print(page)
        return
    os.environ.setdefault("LESS", "FRX")  # keep colours, and leave the text on the screen
    with console.pager(styles=True):
        console.print(page)
