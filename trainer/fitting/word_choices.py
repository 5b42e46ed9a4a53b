"""The choices among words that the word ranker is fitted on.

Gibberish teaches "none of these". Simulated added dictionaries teach what a source's size says.
"""

import random
import string
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

from dictui.core.filters import Allowed
from dictui.core.request_features import request_shortlist
from dictui.core.requests import Kind, read_request
from dictui.core.source import Source
from dictui.core.sources import Sources
from dictui.core.word_features import DEPTH, Shortlist, shortlist
from dictui.formats.records import Entry
from dictui.lexicon.morphology import fold, words_of
from dictui.lexicon.occurrences import read_asterisks
from dictui.library.building import build_lexicon
from dictui.library.indexing import index_for_model

from ..data.cases import Request
from ..data.entries import Defined
from .network import Choice


class WordChoices:
    def __init__(self, sources: Sources) -> None:
        self._sources, self._chance = sources, random.Random(0)
        self._all = {one: np.ones_like(one.columns.offensive) for one in sources.in_use}

    def of_requests(
        self, requests: Iterable[Request], allowed: Allowed | None = None
    ) -> Iterator[Choice]:
        allowed = allowed or self._all
        for request in requests:
            if words_of(request.text):
                near = shortlist(self._sources.model, request.text, allowed)
                yield Choice.of(near.features, _answers(near, allowed, request.answers))

    def of_kind(self, requests: Iterable[Request], kind: Kind) -> Iterator[Choice]:
        """Those that are read as this kind. Any form of an answer is right."""
        sources = self._sources
        for case in requests:
            request = read_request(read_asterisks(case.text), sources.look_up)
            if request and request.kind is kind:
                near = request_shortlist(sources, request, self._all, DEPTH)
                lemmas = {sense.lemma for word in case.answers for sense in sources.look_up(word)}
                if (is_right := _answers(near, self._all, lemmas)).any():
                    yield Choice.of(near.features, is_right)

    def of_gibberish(self, count: int) -> Iterator[Choice]:
        """Random letters, and random words."""
        chance, words, texts = self._chance, self._sources.model.lexicon.words()[:20_000], []
        for number in range(count):
            sizes = [chance.randint(3, 9) for _ in range(chance.randint(1, 4))]
            noise = ["".join(chance.choices(string.ascii_lowercase, k=size)) for size in sizes]
            texts.append(
                " ".join(noise if number % 3 else chance.sample(words, chance.randint(4, 9)))
            )
        return self.of_requests(Request("gibberish", text, ()) for text in texts)

    def with_general_dictionary(
        self, requests: Iterable[Request], entries: Sequence[Defined]
    ) -> Iterator[Choice]:
        if entries:
            with self._added(Entry((one.word,), one.pos, one.gloss) for one in entries) as added:
                yield from self.of_requests(requests, self._all | added)

    def with_glossary(
        self, requests: Sequence[Request], size: int, count: int
    ) -> tuple[list[Choice], list[Choice]]:
        """Answers move to a glossary. Return `count` requests for them, and as many for others."""
        shuffled = self._chance.sample(requests, len(requests))
        inside, outside = shuffled[: min(size, len(shuffled) - count)], shuffled[-count:]
        moved = [self._nearest_entry(request) for request in inside]
        terms = [answer for request in inside for answer in request.answers]
        rest = {one: ~np.isin(one.columns.word, _ids(one, terms)) for one in self._all}
        with self._added(filter(None, moved)) as added:
            fitting = [request for request, entry in zip(inside, moved, strict=True) if entry]
            return (
                list(self.of_requests(fitting[:count], rest | added)),
                list(self.of_requests(outside, rest | added)),
            )

    def _nearest_entry(self, request: Request) -> Entry | None:
        """The answer in the sense that the request means, as a glossary would have it."""
        if not (senses := self._sources.look_up(request.answers[0])):
            return None
        query = self._sources.model.encoder.embed((request.text,))
        synset = senses[int((self._sources.vectors(senses).meanings @ query).argmax())].synset
        return Entry(request.answers[:1], synset.pos, synset.gloss)

    @contextmanager
    def _added(self, entries: Iterable[Entry]) -> Iterator[Allowed]:
        model = self._sources.model
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            path = Path(scratch, "simulated.sqlite")
            with closing(build_lexicon(entries, path, "", model.lexicon.about.language)) as lexicon:
                source = Source(lexicon, model, Path(scratch))
                source.index = index_for_model(lexicon, model)
                yield {source: np.ones_like(source.columns.offensive)}


def _answers(near: Shortlist, allowed: Allowed, words: Collection[str]) -> NDArray[np.bool_]:
    """Whether each sense of a shortlist is of one of the words."""
    flags = (
        np.isin(source.columns.word[near.senses[near.owners == owner]], _ids(source, words))
        for owner, source in enumerate(allowed)
    )
    return np.concatenate(list(flags))


def _ids(source: Source, words: Collection[str]) -> list[int]:
    return list(source.lexicon.word_ids(map(fold, words)).values())
