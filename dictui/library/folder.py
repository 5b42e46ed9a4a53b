"""The folder of added dictionaries. Each is one lexicon file, with an index for each model."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dictui.errors import InputError
from dictui.home import home
from dictui.lexicon.entries import WORDNET
from dictui.lexicon.store import BUILT_IN, Lexicon
from dictui.lexicon.text import printable
from dictui.model.folder import OWN_LEXICON, ModelFolder
from dictui.model.parts import Model

_NAME = re.compile(r"\w[\w-]{0,59}")
# The last ending, and the format's own if the last is that of a compression.
_ENDINGS = re.compile(r"\.[a-z]{2,8}(\.(gz|dz|xz|bz2))?$")
_RESERVED = (WORDNET, Path(OWN_LEXICON).stem)


def folder() -> Path:
    return home() / "dictionaries"


def added() -> list[Path]:
    """The added dictionaries. Hidden files, such as the `._name.sqlite` of macOS, are not ours."""
    # False, where Path.is_dir would raise, if a folder above is closed to us.
    found = sorted(folder().glob("*.sqlite")) if os.path.isdir(folder()) else []  # noqa: PTH112
    return [
        path
        for path in found
        if not path.name.startswith(".") and path.stem.lower() not in _RESERVED and path.is_file()
    ]


def beside(model: Model) -> list[Path]:
    """Every lexicon but the model's own."""
    return [path for path in (BUILT_IN, *added()) if path != model.lexicon.path]


def name_for(file: Path) -> str:
    """The name that a file's dictionary gets if none is given."""
    stem = _ENDINGS.sub("", file.absolute().name.lower())
    return "-".join(re.findall(r"\w+", stem))[:60]


def path_of(name: str) -> Path:
    if name.lower() in _RESERVED:
        raise InputError(f"{name} is built in, so it cannot be added or removed; use another name")
    if not _NAME.fullmatch(name):
        raise InputError(
            f"{name[:70]!r} cannot name a dictionary; use up to 60 letters, digits or -"
        )
    return folder() / f"{name.lower()}.sqlite"


def index_path(lexicon: Lexicon, model: ModelFolder) -> Path:
    """Named for both the text and the model, so that a stale index is never found."""
    return folder() / f"{lexicon.name}.{lexicon.fingerprint}.{model.identity}.faiss"


def existing(name: str) -> Path:
    """Any name that is listed, even that of a file which was copied in under a name of its own."""
    paths = {path.stem: path for path in added()}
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
    for index in folder().glob("*.*.*.faiss"):
        owner, fingerprint, _ = index.stem.rsplit(".", 2)
        if owner == name and fingerprint != except_fingerprint:
            index.unlink(missing_ok=True)
