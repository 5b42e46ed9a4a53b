"""What the commands that need the `train` extra have in common."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from dictui.errors import InputError

if TYPE_CHECKING:
    from rich.progress import Progress


@contextmanager
def needing_train_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise InputError(
            f"this command needs {error.name}, from the `train` extra; "
            "in dictui's source folder, run: pip install '.[train]'"
        ) from error


def progress_bars() -> "Progress":
    """Bars with time left, on standard error and only if that is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    return Progress(console=console, disable=not sys.stderr.isatty())
