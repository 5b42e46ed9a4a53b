"""The one door to the core: the commands, the app and the evaluation all come through it."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from dictui.core.define import Definer
from dictui.core.queries import MAX_WORD, Filters
from dictui.core.results import Definition, Findings, Related
from dictui.lexicon.entries import Pos, Sense
from dictui.lexicon.lookup import look_up
from dictui.lexicon.morphology import fold
from dictui.lexicon.store import Lexicon
from dictui.model.folder import open_folder
from dictui.model.parts import Model

if TYPE_CHECKING:
    from dictui.core.find import Finder

_NO_FILTERS = Filters()


class Dictionary:
    """Opens at once; the first query that needs the model loads it."""

    def __init__(self, model: Path | None = None) -> None:
        self._lexicon = Lexicon()
        self._model = Model(open_folder(model, self._lexicon.fingerprint))
        self._definer = Definer(self._lexicon, self._model)

    def load(self) -> None:
        """Load every part now, so that no query has to wait for one."""
        self.find("load")
        self.define("load", "a heavy load")

    def define(
        self,
        word: str,
        context: str | None = None,
        pos: Pos | None = None,
        generate: bool = True,
        sense: str | None = None,
    ) -> Definition:
        """Rank the word's senses and define the first, or put the one with id `sense` first."""
        return self._definer.define(word, context, pos, generate, sense)

    def find(self, description: str, count: int = 10, filters: Filters = _NO_FILTERS) -> Findings:
        return self._finder.find(description, count, filters)

    def has(self, word: str) -> bool:
        return len(word) <= MAX_WORD and bool(look_up(self._lexicon, word))

    def related(self, sense: Sense) -> Related:
        return Related(*self._lexicon.related(sense, ("antonym", "broader", "narrower")).values())

    def pronunciations(self, lemma: str) -> list[str]:
        return self._lexicon.pronunciations(fold(lemma))

    def complete(self, start: str) -> str | None:
        """The commonest word that begins with `start`."""
        return self._lexicon.completion(start.casefold())

    @cached_property
    def _finder(self) -> "Finder":
        from dictui.core.find import Finder  # loads the model's libraries

        return Finder(self._lexicon, self._model)
