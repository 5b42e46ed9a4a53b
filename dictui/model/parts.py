"""A model's parts, each loaded when it is first needed."""

from functools import cached_property
from typing import TYPE_CHECKING

from dictui.model.folder import SENSE_INDEX, WORD_INDEX, ModelFolder

if TYPE_CHECKING:
    from dictui.model.decoder import Decoder
    from dictui.model.encoder import Encoder
    from dictui.model.index import Index


class Model:
    """A plain look-up needs no part, and so never waits for numpy, ONNX Runtime or FAISS."""

    def __init__(self, folder: ModelFolder) -> None:
        self._folder = folder
        self.manifest = folder.manifest

    @cached_property
    def encoder(self) -> "Encoder":
        from dictui.model.encoder import Encoder

        return Encoder(self._folder)

    @cached_property
    def decoder(self) -> "Decoder":
        from dictui.model.decoder import Decoder

        return Decoder(self._folder, self.encoder)

    @cached_property
    def senses(self) -> "Index":
        return self._index(SENSE_INDEX)

    @cached_property
    def words(self) -> "Index":
        return self._index(WORD_INDEX)

    def _index(self, name: str) -> "Index":
        from dictui.model.index import Index

        return Index(self._folder, name)
