"""Facts about every sense as arrays, for ranking hundreds of candidates at once."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dictui.lexicon.store import Lexicon


@dataclass(frozen=True)
class SenseColumns:
    """Each array has a row for each sense, in order of synset."""

    synset: NDArray[np.int32]
    word: NDArray[np.int32]
    pos: NDArray[np.uint8]  # Pos.code
    number: NDArray[np.uint8]
    count: NDArray[np.uint16]
    place: NDArray[np.uint8]  # of the lemma among its synonyms, from 0
    proper: NDArray[np.bool_]
    phrase: NDArray[np.bool_]
    offensive: NDArray[np.bool_]
    zipf: NDArray[np.float16]
    word_senses: NDArray[np.uint8]
    word_count: NDArray[np.uint16]
    usual: NDArray[np.uint8]

    @classmethod
    def of(cls, lexicon: Lexicon) -> "SenseColumns":
        return cls(**{name: np.frombuffer(b, dtype) for name, dtype, b in lexicon.sense_columns()})

    def first_senses(self, synsets: NDArray[np.int64]) -> NDArray[np.intp]:
        # Without the conversion, numpy would convert the whole column.
        return self.synset.searchsorted(synsets.astype(self.synset.dtype))

    def senses_of(self, synsets: NDArray[np.int64]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The rows of these synsets' senses, and for each the place of its synset in the list."""
        starts = self.first_senses(synsets)
        sizes = self.first_senses(synsets + 1) - starts
        owners = np.arange(len(synsets)).repeat(sizes)
        return np.arange(len(owners)) + (starts - sizes.cumsum() + sizes)[owners], owners
