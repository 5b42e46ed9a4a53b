"""Add a dictionary, or index one anew. Each file appears whole, in one move, or not at all."""

import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from filelock import FileLock
from rich.progress import Progress

from dictui.errors import DataError, InputError, NewerFormatError
from dictui.files import move_in
from dictui.formats.records import Record
from dictui.home import make_home, make_private
from dictui.lexicon.store import Lexicon
from dictui.lexicon.text import printable
from dictui.library.building import build_lexicon
from dictui.library.indexing import index_for_model
from dictui.library.paths import folder, index_files, index_stem, remove_indexes, unless_in_use
from dictui.model.parts import Model
from dictui.model.source_index import SourceIndex

PIPED = "standard input"  # as an origin


def add(
    records: Iterable[Record],
    path: Path,
    origin: str,
    language: str | None,
    notify: Callable[[str], None],
    replace: bool = False,
) -> Lexicon:
    """Put a new dictionary's text at `path`. Until that last step, any old one there still works.

    Without `replace`, an old one must have come from the same file.
    """
    with _staging() as staging:
        if path.exists() and not replace:
            _check_same_origin(path, origin)
        draft = staging / path.name
        with closing(build_lexicon(records, draft, origin, language, notify)) as lexicon:
            fingerprint = lexicon.fingerprint
        with unless_in_use(path):
            move_in(draft, path)
        remove_indexes(path.stem, except_fingerprint=fingerprint)
        return Lexicon(path)


def reindex(lexicon: Lexicon, model: Model, progress: Progress) -> None:
    with _staging() as staging:
        _write_index(lexicon, model, staging, progress)


def has_sound_index(lexicon: Lexicon, model: Model) -> bool:
    if model.index_of(lexicon):
        return True
    try:
        index = SourceIndex(index_stem(lexicon, model), DataError)
        has_all_uses = not index.uses or index.uses.size == len(index.used)
        return (
            index.meanings.size == lexicon.count("synset") and has_all_uses and bool(index.postings)
        )
    except DataError:
        return False


def _check_same_origin(path: Path, origin: str) -> None:
    try:
        with closing(Lexicon(path)) as lexicon:
            earlier = lexicon.about.origin
    except NewerFormatError:
        earlier = "a newer dictui"
    except DataError:
        return  # adding it again is the remedy for damage
    if origin == PIPED or not _is_same_file(earlier, origin):
        raise InputError(
            f"there is a dictionary named {path.stem} already, from {earlier}; keep both with "
            f"--name OTHER, or replace it with --name {path.stem}"
        )


def _is_same_file(earlier: str, origin: str) -> bool:
    with suppress(OSError):
        return Path(earlier).samefile(origin)
    return earlier == printable(origin)


def _write_index(lexicon: Lexicon, model: Model, staging: Path, progress: Progress) -> None:
    task = progress.add_task(f"Indexing {lexicon.name}", total=lexicon.count("synset"))
    index_for_model(lexicon, model, partial(progress.advance, task)).save(staging / "index")
    drafts, paths = index_files(staging / "index"), index_files(index_stem(lexicon, model))
    for draft, path in zip(drafts, paths, strict=True):
        move_in(draft, path)


@contextmanager
def _staging() -> Iterator[Path]:
    """An empty folder. One import runs at a time, so what a killed one left there can go."""
    make_home()
    folder().mkdir(mode=0o700, exist_ok=True)
    make_private(folder())
    staging = folder() / "staging"
    with FileLock(folder() / "lock"):
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir()
        try:
            yield staging
        finally:
            shutil.rmtree(staging, ignore_errors=True)
