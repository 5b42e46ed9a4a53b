"""Replace a file in one move, so that a kill leaves the old one or the new one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which takes the file's place unless there is an error."""
    with TemporaryDirectory(dir=path.parent, prefix=".draft-") as scratch:
        yield (draft := Path(scratch, path.name))
        move_in(draft, path)


def move_in(draft: Path, path: Path) -> None:
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    draft.replace(path)
