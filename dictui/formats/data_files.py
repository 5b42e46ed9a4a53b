"""The .dict file of StarDict and of dictd: articles end to end, found through an index."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import BinaryIO

from dictui.errors import InputError

Opener = Callable[[Path], BinaryIO]  # it unpacks gzip, of which .dz is a kind
Extent = tuple[int, int]  # an article's offset and size, in bytes

_MAX_ARTICLE = 20_000_000  # bytes


def beside(leader: Path, *endings: str) -> Path:
    for ending in endings:
        if (path := leader.with_suffix(ending)).exists():
            return path
    raise InputError(f"{leader.stem}{endings[0]} is missing; put it in the same folder")


def articles(
    leader: Path, open_file: Opener, index: Mapping[Extent, list[str]]
) -> Iterator[tuple[Extent, bytes]]:
    """Each article, in the file's order: a step back would unpack it anew."""
    file = open_file(beside(leader, ".dict.dz", ".dict"))
    for offset, size in sorted(index):
        word = index[offset, size][0]
        if size > _MAX_ARTICLE:
            raise InputError(
                f"the article on {word!r} is over {_MAX_ARTICLE:,} bytes; download the files again"
            )
        file.seek(offset)
        if len(article := file.read(size)) < size:
            raise InputError(f"the article on {word!r} is cut short; download the files again")
        yield (offset, size), article
