"""Gather, from each dictionary, the senses that a description might mean."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dictui.core.filters import Allowed
from dictui.core.source import Source
from dictui.lexicon.store import Lexicon
from dictui.model.graphs import Floats
from dictui.model.index import Index
from dictui.model.terms import terms_of

_LATER_SHARE = 4  # each dictionary after the first gives one part in this many of the depth
_MATCHED_SHARE = 4  # and word matching adds one part in this many of that


@dataclass(frozen=True, slots=True)
class Neighbours:
    source: Source
    # These have a row for each synset.
    cosines: Floats
    matches: Floats  # BM25, as a share of the most that the description's words could give
    # These have a row for each sense.
    senses: NDArray[np.intp]  # its row in the source's columns
    places: NDArray[np.intp]  # of its synset in the rows above
    is_synonym: NDArray[np.bool_]  # of a description that is itself a word


def neighbours(
    allowed: Allowed,
    embedding: Floats,
    phrase: str,
    near_words: Sequence[int],
    words: Collection[str],
    depth: int,
) -> Iterator[Neighbours]:
    """The allowed senses of the nearest synsets, and of those that share the description's words.

    A gloss may not sound like its word, so the `near_words` of the model's lexicon bring their
    senses. So do any other `words`, and a `phrase` that is itself a word: it asks for synonyms.
    """
    all_matches = _word_matches(list(allowed), phrase)
    for number, ((source, mask), matches) in enumerate(
        zip(allowed.items(), all_matches, strict=True)
    ):
        assert source.index, "only indexed sources are searched"
        lexicon, index = source.lexicon, source.index.meanings
        count = depth // _LATER_SHARE if number else depth
        synsets, cosines = _nearest_allowed(source, index, embedding, mask, count)
        synonymous = lexicon.synsets_of(lexicon.word_ids([phrase]).values())
        invited = {
            *synonymous,
            *(lexicon.synsets_of(lexicon.word_ids(words).values()) if words else ()),
            *(lexicon.synsets_of(near_words) if source.was_trained_on else ()),
            *_highest(matches, count // _MATCHED_SHARE),
        }
        if others := sorted(invited.difference(synsets.tolist())):
            synsets = np.concatenate([synsets, others])
            cosines = np.concatenate([cosines, index.vectors(others) @ embedding])
        senses, places = source.columns.senses_of(synsets)
        senses, places = senses[mask[senses]], places[mask[senses]]
        is_synonym = (synsets[places, None] == synonymous).any(axis=1)
        yield Neighbours(source, cosines, matches[synsets], senses, places, is_synonym)


class WordIds:
    """One id for a word in every lexicon: the model's, or below zero for a word that it lacks."""

    def __init__(self, numbering: Lexicon) -> None:
        self._numbering = numbering
        self._others: dict[str, int] = {}

    def of_senses(self, near: Neighbours) -> NDArray[np.int32]:
        own = near.source.columns.word[near.senses]
        if near.source.lexicon is self._numbering:
            return own
        words = near.source.lexicon.words_at(own.tolist())
        known = self._numbering.word_ids(words)
        return np.array([known[w] if w in known else self._other(w) for w in words], np.int32)

    def of_words(self, words: set[str]) -> list[int]:
        """The ids of those that the model's lexicon has, or that are among the senses seen."""
        seen = (id for word, id in self._others.items() if word in words)
        return [*self._numbering.word_ids(words).values(), *seen]

    def _other(self, word: str) -> int:
        return self._others.setdefault(word, -1 - len(self._others))


def _word_matches(sources: Sequence[Source], phrase: str) -> Iterator[Floats]:
    """Each synset's score, by source. A term's rarity is that among all the sources."""
    terms = np.unique(np.array(terms_of(phrase), dtype=np.uint32))
    postings = [source.index.postings if source.index else None for source in sources]
    runs = [one.runs(terms) if one else [slice(0, 0)] * len(terms) for one in postings]
    total = sum(source.size for source in sources)
    counts = [sum(run.stop - run.start for run in term) for term in zip(*runs, strict=True)]
    idfs = [math.log((total + 1) / (count + 0.5)) if count else 0.0 for count in counts]
    shares = [idf / (sum(idfs) or 1) for idf in idfs]
    for source, one, own in zip(sources, postings, runs, strict=True):
        yield one.scores(own, shares, source.size) if one else np.zeros(source.size, np.float32)


def _highest(scores: Floats, count: int) -> list[int]:
    rows = np.flatnonzero(scores > scores.max() / 3)
    best = rows[np.argsort(-scores[rows], kind="stable")[:count]]
    return list(map(int, best))


def _nearest_allowed(
    source: Source, index: Index, embedding: Floats, allowed: NDArray[np.bool_], depth: int
) -> tuple[NDArray[np.int64], Floats]:
    reach = depth + depth // 8
    while True:
        synsets, cosines = index.nearest(embedding, reach)
        senses, places = source.columns.senses_of(synsets)
        kept = np.flatnonzero(np.bincount(places, allowed[senses]))[:depth]
        if len(kept) == depth or reach >= index.size:
            return synsets[kept], cosines[kept]
        reach *= 8
