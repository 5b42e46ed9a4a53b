"""Find words from a description or a request, from filters, or from both."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from heapq import merge
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from dictui.core.filters import Allowed, allowed_senses
from dictui.core.offence import may_offer, reads_as_slur
from dictui.core.queries import Filters
from dictui.core.requests import Request, read_request
from dictui.core.results import Candidate, Findings
from dictui.core.source import Source
from dictui.core.sources import Sources
from dictui.core.spelling_patterns import read_pattern
from dictui.core.word_features import DEPTH, Shortlist, shortlist
from dictui.errors import InputError
from dictui.lexicon.entries import Sense
from dictui.lexicon.morphology import fold, words_of
from dictui.lexicon.occurrences import Occurrence
from dictui.model.ranker import Ranker

Found = tuple[Sense, float]

_MAX_ZIPF = 8.0
_PAGE = 16  # senses read from a lexicon at once


class Finder:
    def __init__(self) -> None:
        self._allowed = lru_cache(maxsize=8)(allowed_senses)

    def find(self, sources: Sources, query: Occurrence, count: int, filters: Filters) -> Findings:
        model, text = sources.model, query.text
        if not words_of(text) and (text or not filters.narrows):
            raise InputError("there is nothing to search for; describe the word, or give a filter")
        searched = _searchable(sources) if text else sources.in_use
        if not (allowed := self._allowed(searched, sources.english, filters)):
            return Findings(text, ())
        request = read_request(query, sources.everywhere().look_up)
        if request and request.kind in model.request_rankers:
            return _answer(sources, text, request, allowed, count, filters)
        if text:
            search = partial(shortlist, model, text, allowed)
            found = _ranked(search, model.word_ranker, allowed, count)
        else:
            found = merge(*(_by_frequency(*pair) for pair in allowed.items()), key=lambda f: -f[1])
        return Findings(text, _listed(sources, text, found, count, filters, attrgetter("lemma")))


def _answer(
    sources: Sources, text: str, request: Request, allowed: Allowed, count: int, filters: Filters
) -> Findings:
    """Many words can be right at once, so each score is relative to the best."""
    from dictui.core.agreement import in_form  # a description waits for neither
    from dictui.core.request_features import request_shortlist

    search = partial(request_shortlist, sources, request, allowed)
    own = sources.matcher.lemmas(fold(request.word))
    ranked = _ranked(search, sources.model.request_rankers[request.kind], allowed, count)
    others = (found for found in ranked if fold(found[0].lemma) not in own)
    listed = _listed(
        sources, text, others, count, filters, lambda one: in_form(sources, one, request)
    )
    scaled = tuple(replace(one, score=one.score / (listed[0].score or 1)) for one in listed)
    return Findings(text, scaled, request.understood)


def _ranked(
    search: Callable[[int], Shortlist], ranker: Ranker, allowed: Allowed, count: int
) -> Iterator[Found]:
    """Words best first. A deeper search only adds to the end, so the count changes no order."""
    ceiling = 1.0
    for depth in dict.fromkeys([DEPTH, max(DEPTH, 3 * count)]):
        near = search(depth)
        chances = ranker.probabilities(near.features, len(near.senses))
        order = np.argsort(-chances, kind="stable")
        _, firsts, words = np.unique(near.words[order], return_index=True, return_inverse=True)
        scores = np.bincount(words, chances[order]).astype(np.float64)
        best = np.argsort(-scores, kind="stable")
        places, scores = order[firsts[best]], scores[best].clip(max=ceiling)
        yield from _read(list(allowed), near.owners[places], near.senses[places], scores)
        ceiling = scores.min(initial=ceiling)


def _searchable(sources: Sources) -> tuple[Source, ...]:
    if indexed := tuple(source for source in sources.in_use if source.index):
        return indexed
    chosen = sources.in_use[0]
    raise InputError(
        f"{chosen.name} has no index for this model; run `dictui reindex`"
        if chosen.is_readable
        else f"this model cannot search {chosen.name} by meaning; give only filters"
    )


def _by_frequency(source: Source, allowed: NDArray[np.bool_]) -> Iterator[Found]:
    """Each allowed word in its commonest sense, the commonest word first."""
    columns, rows = source.columns, np.flatnonzero(allowed)
    # A name such as "WHO" borrows its frequency from another word, and has no tag count.
    is_borrowed = columns.proper[rows] & (columns.count[rows] == 0)
    scores = columns.zipf[rows].astype(np.float64) / np.where(is_borrowed, 2, 1) / _MAX_ZIPF
    keys = (columns.number[rows], -columns.count[rows].astype(int), columns.usual[rows] != 1)
    order = np.lexsort((*keys, -scores))
    _, firsts = np.unique(columns.word[rows[order]], return_index=True)
    best = order[np.sort(firsts)]
    return _read([source], np.zeros_like(best), rows[best], scores[best])


def _read(
    sources: list[Source],
    owners: NDArray[np.intp],
    rows: NDArray[np.intp],
    scores: NDArray[np.float64],
) -> Iterator[Found]:
    for start in range(0, len(rows), _PAGE):
        page = slice(start, start + _PAGE)
        senses = {
            owner: iter(
                sources[owner].lexicon.senses_at(rows[page][owners[page] == owner].tolist())
            )
            for owner in set(owners[page].tolist())
        }
        for owner, score in zip(owners[page].tolist(), scores[page].tolist(), strict=True):
            yield next(senses[owner]), score


def _listed(
    sources: Sources,
    text: str,
    found: Iterable[Found],
    count: int,
    filters: Filters,
    spell: Callable[[Sense], str],
) -> tuple[Candidate, ...]:
    """The first words that may be offered, each once."""
    listed: dict[str, Candidate] = {}
    pattern = read_pattern(filters.pattern) if filters.pattern else None
    for sense, score in found:
        if filters.offensive or (
            may_offer(sources, sense) and not reads_as_slur(sources, sense, text)
        ):
            word, pos, gloss = spell(sense), sense.synset.pos.value, sense.synset.gloss
            if pattern and not pattern.fits(word):
                forms = sources.english.inflections(sense.lemma, sense.synset.pos)
                word = next(filter(pattern.fits, filter(None, (sense.lemma, *forms))), word)
            candidate = Candidate(word, pos, gloss, score, sense.key, sense.source, sense.labels)
            listed.setdefault(fold(word), candidate)
            if len(listed) == count:
                break
    return tuple(listed.values())
