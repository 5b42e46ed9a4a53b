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
_INVITED_WORDS = 12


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
    said = words_of(description)
    near_words, near_cosines = model.words.nearest(point, _WORD_DEPTH)
    # A gloss may not sound like its word, so the nearest words bring their senses along. So does
    # a description that is itself a word: it asks for synonyms.
    synonymous = lexicon.synsets_of(lexicon.word_ids([" ".join(said)]).values())
    invited = {*synonymous, *lexicon.synsets_of(near_words[:_INVITED_WORDS].tolist())}
    synsets, cosines = _nearest_allowed(columns, model, point, allowed, depth)
    if others := sorted(invited.difference(synsets.tolist())):
        synsets = np.concatenate([synsets, others])
        cosines = np.concatenate([cosines, model.senses.cosines(point, others)])
    senses, ranks = columns.senses_of(synsets)
    senses, ranks = senses[allowed[senses]], ranks[allowed[senses]]
    spread, cosines = cosines[0] - cosines[:depth][-1], cosines[ranks]
    words = columns.word[senses]

    by_word = np.full(model.words.size + 1, near_cosines[-1])  # the last: any word not indexed
    by_word[near_words] = near_cosines
    word_cosines = by_word[words.clip(max=model.words.size)]

    counts, word_counts = columns.count[senses], columns.word_count[senses]
    per_sense = (
        10 * cosines,
        10 * (cosines - cosines[0]),
        np.log1p(ranks.clip(max=DEPTH)),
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
        (synsets[ranks, None] == synonymous).any(axis=1),
        (words[:, None] == _ids_of_words_in(lexicon, said)).any(axis=1),
    )
    per_query = (
        np.log(len(said)),
        len(lexicon.in_use(said)) / len(set(said)),
        10 * spread,
        columns.zipf[senses[:10]].mean(dtype=np.float32),
    )
    clues = np.empty((len(per_sense) + len(per_query), len(senses)), dtype=np.float32)
    for row, values in enumerate((*per_sense, *per_query)):
        clues[row] = values
    return Shortlist(senses, words, clues.T)


def _nearest_allowed(
    columns: SenseColumns, model: Model, point: Floats, allowed: NDArray[np.bool_], depth: int
) -> tuple[NDArray[np.int64], Floats]:
    """The nearest `depth` synsets that have an allowed sense, and their cosines."""
    reach = depth + depth // 8
    while True:
        synsets, cosines = model.senses.nearest(point, reach)
        senses, owners = columns.senses_of(synsets)
        kept = np.flatnonzero(np.bincount(owners, allowed[senses]))[:depth]
        if len(kept) == depth or reach >= model.senses.size:
            return synsets[kept], cosines[kept]
        reach *= 8


def _ids_of_words_in(lexicon: Lexicon, said: list[str]) -> list[int]:
    """The lemmas that the description itself uses. People describe a word without it."""
    forms = {*said, *map(" ".join, pairwise(said))}
    regular = {base for form in forms for pos in Pos for base in regular_bases(form, pos)}
    irregular = {base for _, _, base in lexicon.irregular_bases(forms)}
    return list(lexicon.word_ids(forms | regular | irregular).values())
