"""Unpack the tar and zip archives in which dictionaries are shipped."""

import re
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO, BinaryIO

from dictui.errors import InputError

MAX_UNPACKED = 4_000_000_000  # bytes
_MAX_FILES = 10_000
_CHUNK = 1 << 20  # bytes
_WANTED = re.compile(
    r"[^.].*\.(?:ifo|idx|syn|dict|index|xml|jsonl?|csv|tsv|tab)(?:\.(?:gz|dz|xz|bz2))?", re.I
)

Member = tuple[str, int, IO[bytes]]  # its path, its size in bytes and its content


def is_tar(head: bytes) -> bool:
    return head[257:262] == b"ustar"


def unpack_tar(file: BinaryIO, folder: Path) -> None:
    def members() -> Iterator[Member]:
        with tarfile.open(fileobj=file, mode="r|") as archive:
            for member in archive:
                if member.isfile() and (content := archive.extractfile(member)):
                    yield member.name, member.size, content

    _unpack(members(), folder)


def unpack_zip(archive: zipfile.ZipFile, folder: Path) -> None:
    def members() -> Iterator[Member]:
        for member in archive.infolist():
            try:
                content = archive.open(member)
            except RuntimeError as error:  # a password, or a compression that Python lacks
                raise InputError(f"cannot unpack it ({error}); unpack it yourself") from error
            with content:
                yield member.filename, member.file_size, content

    _unpack(members(), folder)


def _unpack(members: Iterator[Member], folder: Path) -> None:
    """Only a file's own name is taken from the archive, so nothing lands outside `folder`."""
    places: dict[str, int] = {}
    total = count = 0
    for path, size, content in members:
        parent, _, name = path.replace("\\", "/").rpartition("/")
        total, count = total + size, count + bool(_WANTED.fullmatch(name))
        if total > MAX_UNPACKED or count > _MAX_FILES:
            raise InputError(
                f"an archive can hold {_MAX_FILES:,} dictionary files and {MAX_UNPACKED:,} bytes; "
                "unpack it, and give the one to read"
            )
        if _WANTED.fullmatch(name):
            place = folder / f"{places.setdefault(parent, len(places)):05}"
            place.mkdir(exist_ok=True)
            with (place / re.sub(r'[<>:"|?*\0]', "_", name)).open("wb") as copy:
                while chunk := content.read(_CHUNK):
                    copy.write(chunk)
