"""Progress bars for the commands that take long."""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress


def progress_bars(transient: bool = False) -> "Progress":
    """Bars with time left, on standard error and only if that is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    # Rich would send results that are printed meanwhile to its own console.
    return Progress(
        console=console, disable=not sys.stderr.isatty(), transient=transient, redirect_stdout=False
    )
