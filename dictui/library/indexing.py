"""Place a lexicon's meanings and examples in a model's shared space."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from typing import NamedTuple

import numpy as np

from dictui.lexicon.columns import SenseColumns
from dictui.lexicon.entries import Sense
from dictui.lexicon.matching import Matcher
from dictui.lexicon.occurrences import Marked
from dictui.lexicon.store import Lexicon
from dictui.model import passages
from dictui.model.encoder import Encoder
from dictui.model.graphs import Floats
from dictui.model.index import Index
from dictui.model.parts import Model
from dictui.model.source_index import BuiltIndex, SourceIndex
from dictui.model.terms import PostingsBuilder

_CHUNK = 1024  # synsets
_MAX_THREADS = 8
_MAX_USES = 4  # of one sense
_WORDING_WEIGHT = 1.0  # of the mean of a meaning's other wordings, against its gloss


class Embedded(NamedTuple):
    meanings: Floats  # a row for each synset
    uses: Floats  # a row for each sense; zeros if it has no example

    @classmethod
    def joined(cls, parts: Sequence["Embedded"]) -> "Embedded":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


def embed_senses(
    encoder: Encoder, matcher: Matcher, senses: Sequence[Sense], descriptions: Sequence[list[str]]
) -> Embedded:
    """The senses of one synset must be neighbours. Each has a list of descriptions."""
    glosses, wordings = [], []
    for first, texts in _wordings(senses, descriptions):
        glosses.append([passages.of_synset(first.synset)])
        wordings.append(list(map(passages.of_description, texts)))
    uses = [list(uses_of(matcher, sense))[:_MAX_USES] for sense in senses]
    means = _means(encoder, [*glosses, *wordings, *uses])
    gloss, wording, used = np.split(means, [len(glosses), 2 * len(glosses)])
    return Embedded(_normalised(gloss + _WORDING_WEIGHT * wording), used)


def uses_of(matcher: Matcher, sense: Sense) -> Iterator[Marked]:
    """The examples that hold the sense's own lemma."""
    for sentence in (*sense.sentences, *sense.synset.examples):
        if occurrence := matcher.locate(sense.lemma, (), sentence):
            yield occurrence.parts


def index_for_model(
    lexicon: Lexicon, model: Model, advance: Callable[[int], None] = lambda _: None
) -> BuiltIndex:
    stem = model.folder.path / next(iter(model.manifest.indexes.values()))
    codebook = SourceIndex(stem, model.folder.damaged).meanings
    return index_lexicon(lexicon, model.encoder, codebook, advance)


def index_lexicon(
    lexicon: Lexicon,
    encoder: Encoder,
    codebook: Index,
    advance: Callable[[int], None] = lambda _: None,
    glosses_only: bool = False,
) -> BuiltIndex:
    """All of a model's indexes share one codebook, so that their cosines compare."""
    size, columns, matcher = lexicon.count("synset"), SenseColumns.of(lexicon), Matcher(Lexicon())
    meanings = codebook.emptied(0 if lexicon.is_built_in else size)
    uses, used, postings = codebook.emptied(), [], PostingsBuilder()

    def embed(start: int) -> tuple[Embedded, range, list[str]]:
        rows = range(*columns.first_senses(np.array([start, start + _CHUNK])))
        senses, descriptions = lexicon.senses_at(rows), lexicon.descriptions(rows)
        texts = [
            " ".join([first.synset.gloss, first.synset.genus, *first.synset.lemmas, *others])
            for first, others in _wordings(senses, descriptions)
        ]
        if glosses_only:
            synsets = {sense.synset.id: sense.synset for sense in senses}.values()
            glosses = encoder.embed_all(list(map(passages.of_synset, synsets)))
            return Embedded(glosses, glosses[:0]), range(0), texts
        return embed_senses(encoder, matcher, senses, descriptions), rows, texts

    threads = ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS))
    try:
        for embedded, rows, texts in threads.map(embed, range(0, size, _CHUNK)):
            has_uses = embedded.uses.any(axis=1)
            meanings.add(embedded.meanings)
            uses.add(embedded.uses[has_uses])
            used += np.array(rows)[has_uses].tolist()
            for text in texts:
                postings.add(text)
            advance(len(texts))
    finally:
        threads.shutdown(cancel_futures=True)
    return BuiltIndex(meanings, uses, np.array(used, dtype=np.int32), postings.build())


def _wordings(
    senses: Sequence[Sense], descriptions: Sequence[list[str]]
) -> Iterator[tuple[Sense, list[str]]]:
    """Each synset's first sense, and what has been said of the synset beside its gloss."""
    pairs = zip(senses, descriptions, strict=True)
    for _, run in groupby(pairs, lambda pair: pair[0].synset.id):
        own, described = zip(*run, strict=True)
        texts = [own[0].synset.plain, *(text for texts in described for text in texts)]
        yield own[0], list(filter(None, texts))


def _means(encoder: Encoder, groups: Sequence[Sequence[Marked]]) -> Floats:
    embeddings = encoder.embed_all([passage for group in groups for passage in group])
    sums = np.zeros((len(groups), embeddings.shape[1]), dtype=np.float32)
    np.add.at(sums, np.arange(len(groups)).repeat(list(map(len, groups))), embeddings)
    return _normalised(sums)


def _normalised(vectors: Floats) -> Floats:
    units: Floats = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-6)
    return units
