"""The folder of added dictionaries. Each is one lexicon file, with an index for each model."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dictui.errors import InputError
from dictui.home import home
from dictui.lexicon.entries import DICTUI, WORDNET
from dictui.lexicon.store import BUILT_IN, Lexicon, source_name
from dictui.lexicon.text import printable
from dictui.model.folder import INDEX_SUFFIXES, OWN_LEXICON
from dictui.model.parts import Model

_NAME = re.compile(r"\w[\w-]{0,59}")
# The last ending, and the format's own if the last is that of a compression.
_ENDINGS = re.compile(r"\.[a-z]{2,8}(\.(gz|dz|xz|bz2))?$")
_INDEX_NAME = re.compile(r"(?P<name>.+)\.(?P<fingerprint>\w{16})\.\w+\.(uses\.faiss|npz|faiss)")
_RESERVED = (WORDNET, Path(OWN_LEXICON).stem)


def folder(within: Path | None = None) -> Path:
    return (within or home()) / "dictionaries"


def added(within: Path | None = None) -> list[Path]:
    """The added dictionaries. Hidden files, such as the `._name.sqlite` of macOS, are not ours."""
    # False, where Path.is_dir would raise, if a folder above is closed to us.
    found = sorted(folder(within).glob("*.sqlite")) if os.path.isdir(folder(within)) else []  # noqa: PTH112
    return [
        path
        for path in found
        if not path.name.startswith(".") and path.stem.lower() not in _RESERVED and path.is_file()
    ]


def beside(model: Model, within: Path | None = None) -> list[Path]:
    """Every lexicon but the model's own."""
    return [path for path in (*BUILT_IN.values(), *added(within)) if path != model.lexicon.path]


def name_for(file: Path) -> str:
    """The name that a file's dictionary gets if none is given."""
    stem = _ENDINGS.sub("", file.absolute().name.lower())
    return "-".join(re.findall(r"\w+", stem))[:60]


def path_of(name: str) -> Path:
    if name.lower() in (*_RESERVED, DICTUI):
        raise InputError(f"{name} is built in, so it cannot be added or removed; use another name")
    if not _NAME.fullmatch(name):
        raise InputError(
            f"{name[:70]!r} cannot name a dictionary; use up to 60 letters, digits or -"
        )
    return folder() / f"{name.lower()}.sqlite"


def index_stem(lexicon: Lexicon, model: Model, within: Path | None = None) -> Path:
    """Named for both the text and the model, so that a stale index is never found."""
    return folder(within) / f"{lexicon.path.stem}.{lexicon.fingerprint}.{model.manifest.identity}"


def index_files(stem: Path) -> list[Path]:
    """The last is written last, so the index is whole if that one is there."""
    return [Path(f"{stem}{suffix}") for suffix in INDEX_SUFFIXES]


def existing(name: str) -> Path:
    """Any name that is listed, even that of a file which was copied in under a name of its own."""
    paths = {source_name(path): path for path in added()}
    alike = (path for stem, path in paths.items() if printable(stem).lower() == name.lower())
    if found := paths.get(name) or next(alike, None):
        return found
    path_of(name)  # explains a name that no dictionary can have
    raise InputError(f"no dictionary is named {name}; `dictui list` shows the names")


def remove(name: str) -> None:
    path = existing(name)
    with unless_in_use(path):
        path.unlink()
    remove_indexes(path.stem)


@contextmanager
def unless_in_use(path: Path) -> Iterator[None]:
    """Windows refuses to replace or delete a file that a process has open."""
    try:
        yield
    except PermissionError as error:
        raise InputError(
            f"cannot change {path} ({error.strerror}); quit any dictui that is running, "
            "check the folder's permissions, and try again"
        ) from error


def remove_indexes(name: str, except_fingerprint: str = "") -> None:
    for path in folder().iterdir():
        index = _INDEX_NAME.fullmatch(path.name)
        if index and index["name"] == name and index["fingerprint"] != except_fingerprint:
            path.unlink(missing_ok=True)
