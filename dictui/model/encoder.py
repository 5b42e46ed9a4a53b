"""Read a passage into the shared space."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from tokenizers import Tokenizer

from dictui.lexicon.occurrences import Marked
from dictui.model.folder import ENCODER, TOKENIZER, ModelFolder
from dictui.model.graphs import EmbeddingTable, Floats, open_graph
from dictui.model.passages import Pieces, split_into_pieces

_RUN_SIZE = 16  # passages


@dataclass(frozen=True, slots=True)
class Encoding:
    embedding: Floats  # a unit vector, [shared width]
    prefix: Floats  # the slots as the decoder takes them, [slots, width]


class Encoder:
    def __init__(self, folder: ModelFolder) -> None:
        self._graph = open_graph(folder, ENCODER)
        self._run_size = _RUN_SIZE if folder.manifest.encodes_batches else 1
        self.table = EmbeddingTable(folder)
        try:
            self.tokenizer = Tokenizer.from_file(str(folder.path / TOKENIZER))
        except Exception as error:  # tokenizers raises nothing narrower
            raise folder.damaged(error) from error
        self.tokenizer.encode_special_tokens = True  # "[SEP]" in a query is just text

    def read(self, passage: Marked) -> Encoding:
        """One passage a run, because int8 scales depend on the whole batch."""
        (embedding,), (prefix,) = self._run(split_into_pieces(self.tokenizer, [passage]))
        return Encoding(embedding, prefix)

    def embed(self, passage: Marked) -> Floats:
        return self.read(passage).embedding

    def embed_all(self, passages: Sequence[Marked]) -> Floats:
        """Faster, for an index. Passages of one length run together and share int8 scales."""
        pieces = split_into_pieces(self.tokenizer, passages)
        lengths = np.array([len(passage.ids) for passage in pieces])
        order, found = lengths.argsort(kind="stable"), []
        for _, rows in groupby(order, lengths.__getitem__):
            alike, size = [pieces[row] for row in rows], self._run_size
            found += [self._run(alike[n : n + size])[0] for n in range(0, len(alike), size)]
        embeddings: Floats = np.concatenate(found)[order.argsort()]
        return embeddings

    def _run(self, alike: Sequence[Pieces]) -> tuple[Floats, Floats]:
        marks = np.array([passage.marks for passage in alike], dtype=np.int64)
        embedded = self.table([piece for passage in alike for piece in passage.ids])
        count, width = len(alike), embedded.shape[1]
        feed = {"embedded": embedded.reshape(count, -1, width), "marks": marks}
        embeddings, prefixes = self._graph.run(None, feed)
        return embeddings.reshape(count, -1), prefixes.reshape(count, -1, width)
