"""Find words from a description, from filters, or from both."""

from functools import cached_property, lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from dictui.core.filters import allowed_senses, asks_for_offensive
from dictui.core.queries import MAX_COUNT, MAX_DESCRIPTION, Filters, clean
from dictui.core.ranker import Ranker
from dictui.core.results import Findings, Scored
from dictui.core.shortlist import DEPTH, shortlist
from dictui.errors import InputError
from dictui.lexicon.columns import SenseColumns
from dictui.lexicon.morphology import words_of
from dictui.lexicon.store import Lexicon
from dictui.model.parts import Model

_MAX_ZIPF = 8.0


class Finder:
    def __init__(self, lexicon: Lexicon, model: Model) -> None:
        self._lexicon, self._model = lexicon, model
        self._columns = SenseColumns.of(lexicon)
        self._allowed = lru_cache(maxsize=8)(partial(allowed_senses, lexicon, self._columns))

    def find(self, description: str, count: int, filters: Filters) -> Findings:
        description = clean(description, "description", MAX_DESCRIPTION)
        if not 1 <= count <= MAX_COUNT:
            raise InputError(f"cannot list {count} words; ask for 1 to {MAX_COUNT:,}")
        if not words_of(description) and (description or filters == Filters()):
            raise InputError("there is nothing to search for; describe the word, or give a filter")
        allowed = self._allowed(filters, asks_for_offensive(description))
        if not allowed.any():
            return Findings(description, ())
        if description:
            depth = max(DEPTH, 2 * count)
            near = shortlist(self._lexicon, self._columns, self._model, description, allowed, depth)
            rows, scores = self._ranker.rank(near)
        else:
            rows, scores = self._by_frequency(allowed)
        senses = self._lexicon.senses_at(rows[:count].tolist())
        return Findings(description, tuple(map(Scored, senses, scores[:count].tolist())))

    @cached_property
    def _ranker(self) -> Ranker:
        return Ranker(self._model.manifest.ranker)

    def _by_frequency(
        self, allowed: NDArray[np.bool_]
    ) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        """Each allowed word in its commonest sense, the commonest word first."""
        columns, rows = self._columns, np.flatnonzero(allowed)
        # A name such as "WHO" borrows its frequency from another word, and has no tag count.
        is_borrowed = columns.proper[rows] & (columns.count[rows] == 0)
        scores = columns.zipf[rows].astype(np.float64) / np.where(is_borrowed, 2, 1) / _MAX_ZIPF
        order = np.lexsort((columns.number[rows], -columns.count[rows].astype(int), -scores))
        _, firsts = np.unique(columns.word[rows[order]], return_index=True)
        best = order[np.sort(firsts)]
        return rows[best], scores[best]
