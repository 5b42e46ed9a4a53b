"""The evidence for each sense that a description might mean. The export fits the ranker on it."""

from collections.abc import Collection
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dictui.core.filters import Allowed
from dictui.core.neighbours import Neighbours, WordIds, neighbours
from dictui.lexicon.entries import CONTENT_POS, UNRATED, UNUSUAL, Pos
from dictui.lexicon.morphology import regular_bases, words_of
from dictui.lexicon.store import Lexicon
from dictui.model import passages
from dictui.model.graphs import Floats
from dictui.model.parts import Model
from dictui.model.ranker import Features

DEPTH = 200  # synsets
_WORD_DEPTH = 200
_INVITED_WORDS = 12
_QUESTIONS = frozenset({"what", "whats", "which", "who", "where"})


class Shortlist(NamedTuple):
    """Each array has a row for each sense."""

    owners: NDArray[np.intp]  # the place of its source among those searched
    senses: NDArray[np.intp]  # its row in that source's columns
    words: NDArray[np.int32]  # see `WordIds`
    features: Features


def shortlist(model: Model, description: str, allowed: Allowed, depth: int = DEPTH) -> Shortlist:
    embedding = model.encoder.embed(passages.of_description(description))
    return shortlist_near(model, embedding, description, allowed, depth)


def shortlist_near(
    model: Model,
    embedding: Floats,
    text: str,
    allowed: Allowed,
    depth: int,
    invited: Collection[str] = (),
) -> Shortlist:
    """The senses near an embedding, those that match the text, and those of `invited` words."""
    said, lexicon = words_of(text), model.lexicon
    near_words, near_cosines = model.words.nearest(embedding, _WORD_DEPTH)
    nearest = near_words[:_INVITED_WORDS].tolist()
    found = list(neighbours(allowed, embedding, " ".join(said), nearest, invited, depth))
    senses = np.concatenate([near.senses for near in found])
    owners = np.arange(len(found)).repeat([len(near.senses) for near in found])

    ids = WordIds(lexicon)
    words = np.concatenate([ids.of_senses(near) for near in found])
    has_vector = (words >= 0) & (words < model.words.size)
    by_word = np.full(model.words.size + 1, near_cosines[-1])  # the last: any word with no vector
    by_word[near_words] = near_cosines
    word_cosines = by_word[np.where(has_vector, words, -1)]

    per_source = list(map(_facts, found))
    facts = {name: np.concatenate([one[name] for one in per_source]) for name in per_source[0]}
    cosines, matches = facts["cosine"] / 10, facts["match"]
    best = np.sort(np.concatenate([near.cosines for near in found]))[::-1][:depth]
    best_match = matches.max(initial=0.0)
    traits = [near.source.traits for near in found]
    features = {
        **facts,
        **{name: np.array([one[name] for one in traits])[owners] for name in traits[0]},
        "cosine lead": 10 * (cosines - best[0]),
        "cosine rank": np.log1p(np.searchsorted(-best, -cosines).clip(max=DEPTH)),
        "match lead": matches - best_match,
        "word cosine lead": 10 * (word_cosines - near_cosines[0]),
        "word cosine gain": 10 * (word_cosines - near_cosines[-1]),
        "word has vector": has_vector,
        "word is new": words < 0,
        "in query": (words[:, None] == ids.of_words(_lemmas_in(lexicon, said))).any(axis=1),
        "query length": np.log(len(said)),
        "query words known": len(lexicon.in_use(said)) / len(set(said)),
        "query is question": said[0] in _QUESTIONS,
        "cosine spread": 10 * (best[0] - best[-1]),
        "best match": best_match,
        "frequency of nearest": facts["frequency"][:10].mean(),
    }
    return Shortlist(owners, senses, words, features)


def _facts(near: Neighbours) -> dict[str, NDArray[Any]]:
    """What is known of each sense within its own dictionary."""
    columns, senses, places = near.source.columns, near.senses, near.places
    counts, usual, pos = columns.count[senses], columns.usual[senses], columns.pos[senses]
    return {
        "cosine": 10 * near.cosines[places],
        "match": near.matches[places],
        "frequency": columns.zipf[senses].astype(np.float32),
        "count": np.log1p(counts, dtype=np.float32),
        "word count": np.log1p(columns.word_count[senses], dtype=np.float32),
        "synset count": np.log1p(np.bincount(places, counts)[places]),
        "synonyms": np.log(np.bincount(places)[places]),
        "sense number": np.log(columns.number[senses], dtype=np.float32),
        "word senses": np.log(columns.word_senses[senses], dtype=np.float32),
        "place among synonyms": np.log1p(columns.place[senses], dtype=np.float32),
        "most usual": usual == 1,
        "unusual": usual == UNUSUAL,
        "unrated": usual == UNRATED,
        "name": columns.proper[senses],
        "phrase": columns.phrase[senses],
        "noun": pos == Pos.NOUN.code,
        "adverb": pos == Pos.ADVERB.code,
        "synonym of query": near.is_synonym,
    }


def _lemmas_in(lexicon: Lexicon, said: list[str]) -> set[str]:
    """What the description's own words could be forms of. People describe a word without it."""
    pairs = list(pairwise(said))
    irregular = (base for _, _, base in lexicon.irregular_bases([*said, *map(" ".join, pairs)]))
    compounds = (f"{first} {base}" for first, last in pairs for base in _regular_bases(last))
    return {*irregular, *compounds}.union(*map(_regular_bases, said))


@lru_cache(maxsize=4096)
def _regular_bases(form: str) -> frozenset[str]:
    """With the form itself."""
    return frozenset([form, *(base for pos in CONTENT_POS for base in regular_bases(form, pos))])
