"""Read a passage into the shared space."""

from dataclasses import dataclass

import numpy as np
from tokenizers import Tokenizer

from dictui.lexicon.occurrences import Marked
from dictui.model.folder import ENCODER, TOKENIZER, ModelFolder
from dictui.model.graphs import Embeddings, Floats, open_graph
from dictui.model.passages import split_into_pieces


@dataclass(frozen=True, slots=True)
class Meaning:
    point: Floats  # a unit vector, [shared width]
    opening: Floats  # the slots as the decoder takes them, [slots, width]


class Encoder:
    def __init__(self, folder: ModelFolder) -> None:
        self._graph = open_graph(folder, ENCODER)
        self.embeddings = Embeddings(folder)
        try:
            self.tokenizer = Tokenizer.from_file(str(folder.path / TOKENIZER))
        except Exception as error:  # tokenizers raises nothing narrower
            raise folder.damaged(error) from error
        self.tokenizer.encode_special_tokens = True  # "[SEP]" in a query is just text

    def read(self, passage: Marked) -> Meaning:
        """One passage a run: int8 scales each run as a whole, so neighbours would sway it."""
        (pieces,) = split_into_pieces(self.tokenizer, [passage])
        feed = {
            "embedded": self.embeddings(pieces.ids)[None],
            "marks": np.array([pieces.marks], dtype=np.int64),
        }
        return Meaning(*self._graph.run(None, feed))
