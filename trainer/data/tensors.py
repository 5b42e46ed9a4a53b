"""The corpus as tensors on the training device, so that a step does no work in Python."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor

from dictui.errors import InputError
from dictui.lexicon.occurrences import Marked
from dictui.model.passages import MAX_DEFINITION_PIECES, Pieces, split_into_pieces

from .examples import Corpus, Example

NOTHING = -1  # fills the rows of a ragged table
_TOKENIZED_AT_ONCE = 50_000


class Ragged:
    """Rows of whole numbers, of any lengths."""

    def __init__(self, rows: Sequence[Sequence[int]], device: torch.device) -> None:
        flat = np.fromiter(chain.from_iterable(rows), dtype=np.int32)
        self._values = torch.from_numpy(flat).to(device)
        self.lengths = torch.tensor([len(row) for row in rows], device=device)
        self._starts = self.lengths.cumsum(0) - self.lengths

    def padded(self, rows: Tensor, width: int | None = None) -> Tensor:
        """These rows as [rows, width], filled out with NOTHING."""
        lengths = self.lengths[rows]
        columns = torch.arange(width or int(lengths.max()), device=rows.device)
        places = (self._starts[rows, None] + columns).clamp(max=len(self._values) - 1)
        return self._values[places].long().masked_fill(columns >= lengths[:, None], NOTHING)


@dataclass(frozen=True)
class Pool:
    """The examples of one kind. Example `i` has the passage `first_passage + i`."""

    first_passage: int
    cumulative_odds: Tensor
    held_out: dict[str, Tensor]  # by source

    def trained(self) -> Tensor:
        """The examples that can be drawn."""
        odds = self.cumulative_odds
        return odds.diff(prepend=odds.new_zeros(1)).nonzero()[:, 0]

    def draw(self, count: int) -> Tensor:
        odds = self.cumulative_odds
        draws = torch.rand(count, dtype=odds.dtype, device=odds.device) * odds[-1]
        return torch.searchsorted(odds, draws, right=True)


class Texts:
    """Passages for T_in to read and definitions for T_out to write, in pieces."""

    def __init__(
        self,
        tokenizer: Tokenizer,
        passages: Sequence[Marked],
        definitions: Sequence[str],
        device: torch.device,
    ) -> None:
        self.device = device
        read = list(_in_pieces(tokenizer, passages))
        self.ids = Ragged([pieces.ids for pieces in read], device)
        self.marks = Ragged([pieces.marks for pieces in read], device)
        # A target has the end piece, but not the start piece.
        written = _in_pieces(tokenizer, [(text,) for text in definitions])
        self.targets = Ragged([p.ids[1:][:MAX_DEFINITION_PIECES] for p in written], device)

    def target_rows(self, passages: Tensor) -> Tensor:
        """The rows of `targets` for these passages."""
        return passages

    def may_hide(self, passages: Tensor) -> Tensor:
        """Whether dropout may hide pieces of each passage."""
        return torch.ones_like(passages, dtype=torch.bool)


class Tensors(Texts):
    """Passage `i` is synset `i`; the words' passages follow, then each pool's."""

    def __init__(
        self,
        corpus: Corpus,
        tokenizer: Tokenizer,
        shares: Mapping[str, float],
        device: torch.device,
    ) -> None:
        self.synset_count = len(corpus.synsets)
        passages = corpus.synsets + corpus.words

        def pool(kind: str, examples: Sequence[Example]) -> Pool:
            first_passage = len(passages)
            passages.extend(example.passage for example in examples)
            return _pool(kind, examples, shares, first_passage, device)

        def column(values: Sequence[int]) -> Tensor:
            return torch.tensor(values, device=device)

        self.descriptions = pool("descriptions", corpus.descriptions)
        self.uses = pool("uses", corpus.uses)
        self.rewordings = pool("rewordings", corpus.rewordings)
        self.guesses = pool("guesses", corpus.guesses)

        definitions = [example.text for example in corpus.rewordings + corpus.guesses]
        super().__init__(tokenizer, passages, definitions, device)

        self.synset_pos = column([pos.code for pos in corpus.synset_pos])
        self.word_synsets = Ragged(corpus.word_synsets, device)
        words = {
            s: word for word, row in reversed(list(enumerate(corpus.word_synsets))) for s in row
        }
        self.synset_word = column([words[synset] for synset in range(self.synset_count)])

        described = corpus.descriptions
        self.described_word = column([example.word for example in described])
        self.described_pos = column([example.pos.code for example in described])
        self.described_synset = column(
            [NOTHING if example.synset is None else example.synset for example in described]
        )
        self.reworded_synset = column(
            [NOTHING if example.synset is None else example.synset for example in corpus.rewordings]
        )
        self.used_synset = column([use.synset for use in corpus.uses])
        self.is_running_text = column([use.source == "semcor" for use in corpus.uses])
        self.candidates = Ragged(
            [[synset for synset, _ in use.counts] for use in corpus.uses], device
        )
        self.candidate_counts = Ragged([[n for _, n in use.counts] for use in corpus.uses], device)

    def target_rows(self, passages: Tensor) -> Tensor:
        return passages - self.rewordings.first_passage

    def may_hide(self, passages: Tensor) -> Tensor:
        return passages < self.rewordings.first_passage


def _in_pieces(tokenizer: Tokenizer, passages: Sequence[Marked]) -> Iterator[Pieces]:
    for start in range(0, len(passages), _TOKENIZED_AT_ONCE):
        yield from split_into_pieces(tokenizer, passages[start : start + _TOKENIZED_AT_ONCE])


def _pool(
    kind: str,
    examples: Sequence[Example],
    shares: Mapping[str, float],
    first_passage: int,
    device: torch.device,
) -> Pool:
    sources = np.array([example.source for example in examples])
    is_held_out = np.array([example.held_out for example in examples])
    odds = np.array([example.weight for example in examples]) * ~is_held_out
    held_out = {}
    for source in np.unique(sources).tolist():
        chosen = sources == source
        odds[chosen] *= shares.get(f"{kind}/{source}", 0) / (odds[chosen].sum() or 1)
        if len(rows := np.flatnonzero(chosen & is_held_out)):
            held_out[source] = torch.from_numpy(rows).to(device)
    if not odds.any():
        raise InputError(f"there are no {kind} to train on; check the recipe's [sources]")
    return Pool(first_passage, torch.from_numpy(odds.cumsum()).to(device), held_out)
