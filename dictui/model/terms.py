"""BM25 over the words of each synset's texts.

The postings are arrays, and not an FTS5 table, because a ranker needs the score of every
candidate: an FTS5 query for any of a description's words takes longer than the encoder does.
"""

import threading
import zlib
from array import array
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from Stemmer import Stemmer

from dictui.lexicon.function_words import FUNCTION_WORDS
from dictui.lexicon.morphology import words_of
from dictui.model.graphs import Floats

_K1, _B = 1.2, 0.5
_LEVELS = 15  # of a posting's weight; few levels compress well
# They frame a question, and say nothing of its answer.
_STOP_WORDS = FUNCTION_WORDS | {"is", "are", "be", "was", "do", "s", "word", "called", "call"}
_stemmers = threading.local()  # one cannot serve two threads


def terms_of(text: str) -> list[int]:
    """The hash of each content word's stem."""
    if not hasattr(_stemmers, "english"):
        _stemmers.english = Stemmer("english")
    stems = _stemmers.english.stemWords([w for w in words_of(text) if w not in _STOP_WORDS])
    return [zlib.crc32(stem.encode()) for stem in stems]


@dataclass(frozen=True)
class Postings:
    terms: NDArray[np.uint32]  # sorted
    starts: NDArray[np.uint32]  # of each term's run in the next two, and of the end
    steps: NDArray[np.uint32]  # from one synset of a run to the next, which compresses well
    weights: NDArray[np.uint8]

    def runs(self, terms: NDArray[np.uint32]) -> list[slice]:
        """Where each term's postings are."""
        first, after = (self.terms.searchsorted(terms, side) for side in ("left", "right"))
        return list(map(slice, self.starts[first].tolist(), self.starts[after].tolist()))

    def scores(self, runs: Iterable[slice], idfs: Iterable[float], size: int) -> Floats:
        """For each synset, the sum over terms of rarity times saturated frequency."""
        scores = np.zeros(size, dtype=np.float32)
        for run, idf in zip(runs, idfs, strict=True):
            scores[self.steps[run].cumsum()] += np.float32(idf / _LEVELS) * self.weights[run]
        return scores


class PostingsBuilder:
    def __init__(self) -> None:
        self._terms, self._counts, self._sizes = array("I"), array("I"), array("I")

    def add(self, text: str) -> None:
        """Take the next synset's text."""
        counts = Counter(terms_of(text))
        self._terms.extend(counts)
        self._counts.extend(counts.values())
        self._sizes.append(len(counts))

    def build(self) -> Postings:
        sizes, order = np.array(self._sizes), np.array(self._terms).argsort(kind="stable")
        synsets = np.arange(len(sizes), dtype=np.uint32).repeat(sizes)[order]
        counts = np.array(self._counts, dtype=np.float32)[order]
        # A fixed usual length, and not this lexicon's, lets scores compare across lexicons.
        lengths = (sizes / np.float32(16)).astype(np.float32)[synsets]
        saturated = counts / (counts + _K1 * (1 - _B + _B * lengths))
        terms, starts = np.unique(np.array(self._terms)[order], return_index=True)
        steps = np.diff(synsets, prepend=np.uint32(0))
        steps[starts] = synsets[starts]
        weights = np.ceil(_LEVELS * saturated).astype(np.uint8)
        return Postings(terms, np.append(starts, len(steps)).astype(np.uint32), steps, weights)
