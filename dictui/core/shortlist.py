"""Gather the senses that a description might mean, with the evidence for each."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from dictui.lexicon.columns import SenseColumns
from dictui.lexicon.entries import Pos
from dictui.lexicon.morphology import regular_bases, words_of
from dictui.lexicon.store import Lexicon
from dictui.model import passages
from dictui.model.graphs import Floats
from dictui.model.parts import Model

DEPTH = 200  # synsets
_WORD_DEPTH = 200


@dataclass(frozen=True, slots=True)
class Shortlist:
    senses: NDArray[np.intp]  # rows of the sense columns
    words: NDArray[np.int32]
    clues: Floats  # [senses, clues]; their order is part of the model format


def shortlist(
    lexicon: Lexicon,
    columns: SenseColumns,
    model: Model,
    description: str,
    allowed: NDArray[np.bool_],
    depth: int = DEPTH,
) -> Shortlist:
    """The allowed senses of the nearest `depth` synsets that have any. Some must be allowed."""
    point = model.encoder.read(passages.of_description(description)).point
    senses, ranks, cosines = _nearest_allowed(columns, model, point, allowed, depth)
    words = columns.word[senses]

    near_words, near_cosines = model.words.nearest(point, _WORD_DEPTH)
    by_word = np.full(model.words.size + 1, near_cosines[-1])  # the last: any word not indexed
    by_word[near_words] = near_cosines
    word_cosines = by_word[words.clip(max=model.words.size)]

    said = words_of(description)
    counts, word_counts = columns.count[senses], columns.word_count[senses]
    per_sense = (
        10 * cosines,
        10 * (cosines - cosines[0]),
        np.log1p(ranks),
        10 * (word_cosines - near_cosines[0]),
        10 * (word_cosines - near_cosines[-1]),
        words < model.words.size,
        columns.zipf[senses],
        np.log1p(counts, dtype=np.float32),
        np.log1p(word_counts, dtype=np.float32),
        np.log1p(np.bincount(ranks, counts)[ranks]),
        np.log(np.bincount(ranks)[ranks]),
        np.log(columns.number[senses], dtype=np.float32),
        np.log(columns.word_senses[senses], dtype=np.float32),
        np.log1p(columns.place[senses], dtype=np.float32),
        columns.proper[senses],
        columns.phrase[senses],
        (words[:, None] == _ids_of_words_in(lexicon, said)).any(axis=1),
    )
    per_query = (
        np.log(len(said)),
        len(lexicon.in_use(said)) / len(set(said)),
        10 * (cosines[0] - cosines[-1]),
        columns.zipf[senses[:10]].mean(dtype=np.float32),
    )
    clues = np.empty((len(per_sense) + len(per_query), len(senses)), dtype=np.float32)
    for row, values in enumerate((*per_sense, *per_query)):
        clues[row] = values
    return Shortlist(senses, words, clues.T)


def _nearest_allowed(
    columns: SenseColumns, model: Model, point: Floats, allowed: NDArray[np.bool_], depth: int
) -> tuple[NDArray[np.intp], NDArray[np.intp], Floats]:
    """Senses, nearest first, with the rank and cosine of each one's synset."""
    reach = depth + depth // 8
    while True:
        synsets, cosines = model.senses.nearest(point, reach)
        senses, owners = columns.senses_of(synsets)
        is_allowed = allowed[senses]
        senses, owners = senses[is_allowed], owners[is_allowed]
        ranks = (np.diff(owners, prepend=owners[:1]) > 0).cumsum()
        if reach >= model.senses.size or (len(ranks) and ranks[-1] >= depth - 1):
            is_kept = ranks < depth
            return senses[is_kept], ranks[is_kept], cosines[owners[is_kept]]
        reach *= 8


def _ids_of_words_in(lexicon: Lexicon, said: list[str]) -> list[int]:
    """The lemmas that the description itself uses. People describe a word without it."""
    forms = {*said, *map(" ".join, pairwise(said))}
    regular = {base for form in forms for pos in Pos for base in regular_bases(form, pos)}
    irregular = {base for _, _, base in lexicon.irregular_bases(forms)}
    return list(lexicon.word_ids(forms | regular | irregular).values())
