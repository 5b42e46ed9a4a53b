"""All that a model has computed about one lexicon, and its files."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from dictui.errors import DataError
from dictui.model.folder import ARRAYS, MEANINGS, USES
from dictui.model.graphs import Floats
from dictui.model.index import Index

if TYPE_CHECKING:
    from dictui.model.terms import Postings


class SourceIndex:
    """Each part is read when it is first needed."""

    def __init__(self, stem: Path, damaged: Callable[[object], DataError]) -> None:
        self._stem, self._damaged = stem, damaged

    @cached_property
    def meanings(self) -> Index:
        """Row i is synset i."""
        return Index.load(self._path(MEANINGS), self._damaged)

    @cached_property
    def uses(self) -> Index | None:
        """The mean embedding of the word in its examples, for the senses in `used`."""
        return Index.load(self._path(USES), self._damaged) if len(self.used) else None

    @cached_property
    def used(self) -> NDArray[np.int32]:
        return next(iter(self._arrays(["used"])), np.zeros(0, dtype=np.int32))

    @cached_property
    def postings(self) -> "Postings | None":
        from dictui.model.terms import Postings  # `define` does not wait for the stemmer

        arrays = self._arrays([field.name for field in fields(Postings)])
        return Postings(*arrays) if arrays else None

    def use_vectors(self, rows: Sequence[int], width: int) -> Floats:
        """Zeros for a sense that has no example."""
        vectors = np.zeros((len(rows), width), dtype=np.float32)
        if self.uses:
            places = self.used.searchsorted(np.array(rows, dtype=np.int32)).clip(
                max=self.uses.size - 1
            )
            is_used = self.used[places] == rows
            vectors[is_used] = self.uses.vectors(places[is_used])
        return vectors

    def _path(self, suffix: str) -> Path:
        return Path(f"{self._stem}{suffix}")

    def _arrays(self, names: Sequence[str]) -> list[NDArray[Any]]:
        try:
            with np.load(self._path(ARRAYS)) as saved:
                return [saved[name] for name in names]
        except FileNotFoundError:
            return []
        except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
            raise self._damaged(error) from error


class BuiltIndex(SourceIndex):
    """One that is still in memory."""

    def __init__(
        self, meanings: Index, uses: Index, used: NDArray[np.int32], postings: "Postings"
    ) -> None:
        self.meanings, self.used, self.postings = meanings, used, postings
        self.uses, self._all_uses = uses if len(used) else None, uses

    def save(self, stem: Path) -> None:
        self._all_uses.save(Path(f"{stem}{USES}"))
        np.savez_compressed(f"{stem}{ARRAYS}", used=self.used, **vars(self.postings))
        self.meanings.save(Path(f"{stem}{MEANINGS}"))
