"""Write a model's indexes: one for each lexicon that it comes with, and one of common words."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import torch
from rich.progress import Progress

from dictui.lexicon.entries import DICTUI
from dictui.lexicon.occurrences import Marked
from dictui.lexicon.store import BUILT_IN, Lexicon
from dictui.library.indexing import index_lexicon
from dictui.model.folder import WORD_INDEX
from dictui.model.graphs import Floats
from dictui.model.index import Index
from dictui.model.parts import Model

from ..data.examples import Corpus
from ..recipes.settings import DictionaryRecipe
from .word_vectors import fit_word_vectors

_CODEBOOK_SAMPLE = 2048  # of glosses, and of words; each dimension has only 16 levels to learn
_CHUNK = 4096


def write_indexes(
    model: Model, corpus: Corpus, recipe: DictionaryRecipe, progress: Progress
) -> tuple[dict[str, str], bytes]:
    """Return the manifest's `indexes`, and the codebook that they share."""
    folder, lexicon = model.folder.path, model.lexicon
    sample = [
        passage
        for passages in (corpus.synsets, corpus.words)
        for passage in passages[:: 1 + len(passages) // _CODEBOOK_SAMPLE]
    ]
    codebook, stems = Index.fitted(model.encoder.embed_all(sample)), {}
    for one in [lexicon, Lexicon(BUILT_IN[DICTUI])] if lexicon.is_built_in else [lexicon]:
        task = progress.add_task(f"Indexing {one.name}", total=one.count("synset"))
        advance, is_quick = partial(progress.advance, task), recipe.record_stride > 1
        index_lexicon(one, model.encoder, codebook, advance, is_quick).save(folder / one.name)
        stems[one.fingerprint] = one.name

    count = min(recipe.indexed_words, lexicon.count("word"))
    described = [
        one
        for one in corpus.descriptions
        if one.word < count and not one.held_out and one.source != "blanks"
    ]
    passages = [*corpus.words[:count], *(one.passage for one in described)]
    embeddings = torch.from_numpy(_embed(model, passages, progress))
    meant = torch.tensor([one.word for one in described])
    vectors = fit_word_vectors(embeddings[:count], embeddings[count:], meant).numpy()
    words = Index.fitted(vectors[:: 1 + count // (2 * _CODEBOOK_SAMPLE)])
    words.add(vectors)
    words.save(folder / WORD_INDEX)
    return stems, codebook.codebook


def _embed(model: Model, passages: Sequence[Marked], progress: Progress) -> Floats:
    chunks = [passages[start : start + _CHUNK] for start in range(0, len(passages), _CHUNK)]
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        embedded = threads.map(model.encoder.embed_all, chunks)
        return np.concatenate(
            list(progress.track(embedded, len(chunks), description="Indexing words"))
        )
