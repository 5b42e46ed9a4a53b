"""One dictionary: its text, what kind of source it is, and the model's index of it."""

import math
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from dictui.errors import DataError, SourceError
from dictui.lexicon.entries import WORDNET, Sense
from dictui.lexicon.matching import Matcher
from dictui.lexicon.store import Lexicon
from dictui.library.paths import index_files, index_stem
from dictui.model.parts import Model

if TYPE_CHECKING:
    from dictui.lexicon.columns import SenseColumns
    from dictui.library.indexing import Embedded
    from dictui.model.source_index import SourceIndex

_MAX_INDEXED_ON_DEMAND = 2_000  # synsets; indexing so few takes only a moment
_LARGE = 20_000  # synsets; from here up, an added dictionary is one of the language in general


class Source:
    def __init__(self, lexicon: Lexicon, model: Model, home: Path) -> None:
        self.lexicon, self.name, self._model, self._home = lexicon, lexicon.name, model, home
        self.has_counts = self.name == WORDNET
        self.was_trained_on = lexicon is model.lexicon
        self.is_added = not (lexicon.is_built_in or self.was_trained_on)
        self.is_readable = model.reads(lexicon)

    @cached_property
    def size(self) -> int:
        return self.lexicon.count("synset")

    @cached_property
    def traits(self) -> dict[str, float]:
        """The features that both rankers know a source by.

        A dictionary is added to be used, so the fewer its senses, the likelier is each.
        """
        return {
            "has counts": self.has_counts,
            "added": self.is_added,
            "smallness": max(0.0, math.log(_LARGE / self.size)) if self.is_added else 0.0,
        }

    @cached_property
    def index_stem(self) -> Path | None:
        """That of its index's files for this model, if there are any."""
        own = index_stem(self.lexicon, self._model, self._home)
        return self._model.index_of(self.lexicon) or (
            own if index_files(own)[-1].exists() else None
        )

    @property
    def is_indexed(self) -> bool:
        """Whether it can be searched by meaning with this model."""
        return self.is_readable and bool(self.index_stem or self.size <= _MAX_INDEXED_ON_DEMAND)

    @cached_property
    def columns(self) -> "SenseColumns":
        from dictui.lexicon.columns import SenseColumns

        return SenseColumns.of(self.lexicon)

    @cached_property
    def index(self) -> "SourceIndex | None":
        from dictui.library.indexing import index_for_model
        from dictui.model.source_index import SourceIndex

        if not self.is_indexed:
            return None
        if not self.index_stem:
            return index_for_model(self.lexicon, self._model)
        index = SourceIndex(self.index_stem, self._damaged)
        if index.meanings.size != self.size:
            raise self._damaged("it has the wrong size")
        return index

    def vectors(self, senses: Sequence[Sense], matcher: Matcher) -> "Embedded":
        """With a row for each sense. Without an index, these few are embedded now."""
        from dictui.library.indexing import Embedded, embed_senses

        rows = [sense.row for sense in senses]
        if self.index_stem and self.index:
            meanings = self.index.meanings.vectors([sense.synset.id for sense in senses])
            return Embedded(meanings, self.index.use_vectors(rows, meanings.shape[1]))
        texts = self.lexicon.descriptions(rows)
        each = (
            embed_senses(self._model.encoder, matcher, [s], [t])
            for s, t in zip(senses, texts, strict=True)
        )
        return Embedded.joined(list(each))

    def _damaged(self, cause: object) -> DataError:
        if self._model.index_of(self.lexicon):
            return self._model.folder.damaged(cause)
        message = f"the index of {self.name} is damaged; run `dictui reindex {self.name}`"
        return SourceError(message, self.name)
