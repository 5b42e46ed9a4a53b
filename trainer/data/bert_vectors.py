"""Give a word the sum of a frozen BERT's vectors for its pieces, in its sentence."""

from collections.abc import Sequence
from pathlib import Path

import torch

from dictui.lexicon.lookup import look_up
from dictui.lexicon.matching import Matcher
from dictui.lexicon.occurrences import Marked, read_asterisks
from dictui.lexicon.store import Lexicon
from dictui.model import passages
from dictui.model.graphs import Floats

from ..model.pretrained import last_states, load_pretrained
from ..training.batches import best_device, mixed_precision
from .pairs import Pair
from .vector_cache import cached


def bert_vectors(name: str, pairs: Sequence[Pair]) -> Floats:
    """[pairs, width]"""
    rows: dict[tuple[str, str], int] = {}
    places = [rows.setdefault((pair.word, pair.context), len(rows)) for pair in pairs]
    edits = sorted(file.stat().st_mtime_ns for file in Path(name).glob("*"))  # if it is a folder
    return cached((name, *edits, list(rows)), lambda: _summed_pieces(name, list(rows)))[places]


def _summed_pieces(name: str, uses: Sequence[tuple[str, str]]) -> Floats:
    tokenizer, bert = load_pretrained(name)
    lexicon, device = Lexicon(), best_device()
    matcher = Matcher(lexicon)
    marked = [_mark(lexicon, matcher, word, context) for word, context in uses]
    pieces = passages.split_into_pieces(tokenizer.backend_tokenizer, marked)
    vectors = torch.empty(len(uses), bert.config.hidden_size)
    with mixed_precision(device):
        for place, states in last_states(bert.to(device), [text.ids for text in pieces]):
            vectors[place] = states[torch.tensor(pieces[place].marks).bool()].sum(dim=0)
    return vectors.numpy()


def _mark(lexicon: Lexicon, matcher: Matcher, word: str, context: str) -> Marked:
    if not context:
        return passages.of_word(word)
    sentence, lemmas = read_asterisks(context), [sense.lemma for sense in look_up(lexicon, word)]
    found = matcher.locate(word, lemmas, sentence.text, sentence.spans)
    return found.parts if found else passages.of_hint(word, context)
