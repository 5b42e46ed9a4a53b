"""The unified model of Chen and Zhao (2022).

    word vector ── L_in ──┐              ┌── L_out ── word vector
                          ├── L_share ───┤
    definition ─── T_in ──┘              └── T_out ── definition

A meaning crosses the shared layer as a few vectors, its slots. The first is the paper's single
vector, by which senses and words are compared. The others carry wording and spelling to T_out.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from dictui.model.passages import MAX_PIECES

from ..bounds import Positive, Share
from .transformer import NORM_EPSILON, Layer, attend, hiding, split_heads

_PIECES_PER_SLOT = 3


@dataclass(frozen=True)
class Shape:
    width: Positive
    heads: Positive
    encoder_layers: Positive
    encoder_inner_width: Positive
    decoder_layers: Positive
    decoder_inner_width: Positive
    shared_width: Positive
    slots: Positive
    dropout: Share
    linear_dropout: Share = 0.0  # on the way into L_in, L_share and L_out
    tied: bool = True  # T_in, T_out and its output use one embedding table
    shared_layer: bool = True  # the papers' baselines have none


class Encoder(nn.Module):
    """T_in. It reads definitions, and gives a marked word its vector in context."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.heads, self.head_width = shape.heads, shape.width // shape.heads
        self.positions = nn.Embedding(MAX_PIECES, shape.width)
        self.marks = nn.Embedding(2, shape.width)
        self.norm = nn.LayerNorm(shape.width, NORM_EPSILON)
        self.dropout = nn.Dropout(shape.dropout)
        self.layers = _stack(shape, shape.encoder_layers, shape.encoder_inner_width)
        self.slot_queries = nn.Parameter(torch.zeros(1, shape.slots - 1, shape.width))
        self.slot_bias = nn.Parameter(_reading_order(shape))
        self.slot_memory = nn.Linear(shape.width, 2 * shape.width)

    def forward(self, embedded: Tensor, marks: Tensor, present: Tensor | None) -> Tensor:
        """Return [batch, slots, width]. `present` [batch, length] is false for padding."""
        length = embedded.shape[1]
        bias = None if present is None else hiding(present[:, None, None, :])
        x = inputs = self.norm(embedded + self.positions.weight[:length] + self.marks(marks))
        x = self.dropout(x)
        for layer in self.layers:
            x, _ = layer(x, bias)
        # A word is the sum of its pieces; a text with no marked word is the sum of all of its own.
        summed = marks == marks.amax(dim=1, keepdim=True)
        summed = summed if present is None else summed & present
        first = (x * summed[..., None]).sum(dim=1, keepdim=True)
        if not self.slot_queries.numel():
            return F.layer_norm(first, first.shape[-1:])
        memory = self.slot_memory(x + inputs)
        keys, values = split_heads(memory, self.head_width).split([self.heads, self.heads], dim=1)
        queries = split_heads(self.slot_queries.expand(x.shape[0], -1, -1), self.head_width)
        slot_bias = self.slot_bias[..., :length] + (0 if bias is None else bias)
        slots = torch.cat([first, attend(queries, keys, values, slot_bias)], dim=1)
        return F.layer_norm(slots, slots.shape[-1:])


class Decoder(nn.Module):
    """T_out. It continues a sequence that opens with the slots, and sees nothing else."""

    def __init__(self, shape: Shape, vocabulary: int) -> None:
        super().__init__()
        self.opening = nn.Linear(shape.shared_width, shape.width)
        self.positions = nn.Embedding(MAX_PIECES, shape.width)
        self.norm = nn.LayerNorm(shape.width, NORM_EPSILON)
        self.layers = _stack(shape, shape.decoder_layers, shape.decoder_inner_width)
        self.head = nn.Linear(shape.width, shape.width)
        self.bias = nn.Parameter(torch.zeros(vocabulary))

    def forward(
        self, embedded: Tensor, past: Sequence[Tensor] | None = None
    ) -> tuple[Tensor, list[Tensor]]:
        """Return a vector for each next piece, [batch, length, width], and each layer's cache."""
        done = 0 if past is None else past[0].shape[2]
        places = torch.arange(done + embedded.shape[1], device=embedded.device)
        bias = hiding(places[done:, None] >= places[None, :])
        x = self.norm(embedded + self.positions(places[done:]))
        caches = []
        for depth, layer in enumerate(self.layers):
            x, cache = layer(x, bias, None if past is None else past[depth])
            caches.append(cache)
        return self.head(x), caches


class Unified(nn.Module):
    def __init__(self, shape: Shape, vocabulary: int, word_width: int | None = None) -> None:
        """`word_width` is that of word vectors from outside. Without it, T_in makes them."""
        super().__init__()
        self.shape = shape
        self.embeddings = nn.Embedding(vocabulary, shape.width)
        self.t_in = Encoder(shape)
        self.t_in_projection = nn.Linear(shape.width, shape.shared_width)
        self.l_in = nn.Linear(word_width or shape.width, shape.shared_width)
        self.l_share = nn.Linear(shape.shared_width, shape.shared_width)
        self.l_out = nn.Linear(shape.shared_width, word_width or shape.width)
        self.t_out = Decoder(shape, vocabulary)
        self.dropout = nn.Dropout(shape.linear_dropout)
        if not shape.tied:
            self.t_out_embeddings = nn.Embedding(vocabulary, shape.width)
            self.t_out_table = nn.Embedding(vocabulary, shape.width)
        self._reads_words = word_width is None
        self._initialise()

    def encode(
        self, embedded: Tensor, marks: Tensor, present: Tensor | None
    ) -> tuple[Tensor, Tensor]:
        """Return T_in's own vector, [batch, width], and the slots, [batch, slots, shared width]."""
        read = self.t_in(embedded, marks, present)
        x = self.t_in_projection(read)
        if self._reads_words:
            x = torch.where(marks.amax(dim=1)[:, None, None] > 0, self.l_in(read), x)
        return read[:, 0], self._share(x)

    def encode_vectors(self, vectors: Tensor) -> Tensor:
        """From outside word vectors, [batch, word width], to a slot, [batch, 1, shared width]."""
        return self._share(self.l_in(self.dropout(vectors[:, None])))

    def decode_vectors(self, slots: Tensor) -> Tensor:
        """From the first slot to word vectors, [batch, word width]."""
        vectors: Tensor = self.l_out(self.dropout(slots[:, 0]))
        return vectors

    def decoder_tables(self, tied: Tensor) -> tuple[Tensor, Tensor]:
        """The embeddings that T_out reads and writes by: `tied`, unless it has its own."""
        if self.shape.tied:
            return tied, tied
        return self.t_out_embeddings.weight, self.t_out_table.weight

    def piece_logits(self, slots: Tensor, pieces: Tensor, present: Tensor, table: Tensor) -> Tensor:
        """Predict each present piece from those before it, through the embedding `table`."""
        reading, table = self.decoder_tables(table)
        said = F.embedding(pieces[:, :-1], reading)
        states, _ = self.t_out(torch.cat([self.t_out.opening(slots), said], dim=1))
        spare = -len(table) % 64  # a GPU multiplies much faster by a round number of rows
        table, bias = F.pad(table, (0, 0, 0, spare)), F.pad(self.t_out.bias, (0, spare), value=-1e4)
        return F.linear(states[:, self.shape.slots - 1 :][present], table, bias)

    def _share(self, x: Tensor) -> Tensor:
        return x + self.l_share(self.dropout(x)) if self.shape.shared_layer else x

    def _initialise(self) -> None:
        for module in self.modules():
            if isinstance(module, nn.Linear | nn.Embedding):
                nn.init.normal_(module.weight, std=0.03)
            if isinstance(module, nn.Linear):
                nn.init.zeros_(module.bias)
        nn.init.normal_(self.t_out.opening.weight, std=0.004)  # to the scale of an embedding
        nn.init.zeros_(self.l_share.weight)
        if self._reads_words:
            # Words and definitions start on one rigid map, so a warm start keeps its geometry.
            nn.init.orthogonal_(self.l_in.weight)
            self.t_in_projection.load_state_dict(self.l_in.state_dict())


def _reading_order(shape: Shape) -> Tensor:
    """Where each slot's heads look at first, [1, heads, slots - 1, pieces].

    Slots that start on successive stretches of the text learn to carry it far sooner than slots
    that must find out how to divide it.
    """
    stretch = torch.arange(shape.heads) * _PIECES_PER_SLOT // shape.heads
    centres = 1 + stretch[:, None] + _PIECES_PER_SLOT * torch.arange(shape.slots - 1)
    return -4.0 * (torch.arange(MAX_PIECES) - centres[None, :, :, None]).abs()


def _stack(shape: Shape, depth: int, inner_width: int) -> nn.ModuleList:
    return nn.ModuleList(
        Layer(shape.width, inner_width, shape.heads, shape.dropout) for _ in range(depth)
    )
