"""A model's parts, each loaded when it is first needed."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from dictui.lexicon.store import Lexicon
from dictui.model.folder import WORD_INDEX, ModelFolder, open_folder

if TYPE_CHECKING:
    from dictui.model.decoder import Decoder
    from dictui.model.encoder import Encoder
    from dictui.model.index import Index
    from dictui.model.ranker import Ranker


class Model:
    """A plain look-up needs no part, and so never waits for numpy, ONNX Runtime or FAISS."""

    def __init__(self, folder: ModelFolder) -> None:
        self.folder, self.manifest = folder, folder.manifest
        self.lexicon = folder.lexicon  # the one that it was trained on, and numbers words by

    def reads(self, lexicon: Lexicon) -> bool:
        """Whether the definitions are in the language that it learned."""
        return lexicon.about.language == self.lexicon.about.language

    def index_of(self, lexicon: Lexicon) -> Path | None:
        """The stem of the files, if the model came with an index for this lexicon."""
        stem = self.manifest.indexes.get(lexicon.fingerprint)
        return self.folder.path / stem if stem else None

    @cached_property
    def encoder(self) -> "Encoder":
        from dictui.model.encoder import Encoder

        return Encoder(self.folder)

    @cached_property
    def decoder(self) -> "Decoder":
        from dictui.model.decoder import Decoder

        return Decoder(self.folder, self.encoder)

    @cached_property
    def words(self) -> "Index":
        from dictui.model.index import Index

        return Index.load(self.folder.path / WORD_INDEX, self.folder.damaged)

    @cached_property
    def sense_ranker(self) -> "Ranker":
        from dictui.model.ranker import Ranker

        return Ranker(self.manifest.sense_ranker, self.folder.damaged)

    @cached_property
    def word_ranker(self) -> "Ranker":
        from dictui.model.ranker import Ranker

        return Ranker(self.manifest.word_ranker, self.folder.damaged)

    @cached_property
    def request_rankers(self) -> "dict[str, Ranker]":
        from dictui.model.ranker import Ranker

        weights = self.manifest.request_rankers
        return {kind: Ranker(one, self.folder.damaged) for kind, one in weights.items()}


def open_model(path: Path | None) -> Model:
    return Model(open_folder(path))
