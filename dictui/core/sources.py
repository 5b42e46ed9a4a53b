"""The dictionaries that a query draws on."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import TYPE_CHECKING

from dictui.core.source import Source
from dictui.lexicon.entries import WORDNET, Sense
from dictui.lexicon.lookup import bare, look_up
from dictui.lexicon.matching import Matcher
from dictui.lexicon.morphology import fold
from dictui.lexicon.store import Lexicon
from dictui.model.parts import Model

if TYPE_CHECKING:
    from dictui.library.indexing import Embedded

_POINTER = re.compile(r"(?:[\w-]+ ){1,3}(?:spelling|form) of ([^.,;(]+)", re.IGNORECASE)


@dataclass(frozen=True)
class Sources:
    model: Model
    matcher: Matcher
    by_name: dict[str, Source]  # the one that the model was trained on comes first
    in_use: tuple[Source, ...]

    @classmethod
    def of(cls, model: Model, sources: Sequence[Source]) -> "Sources":
        by_name = {source.name: source for source in sources}
        return cls(model, Matcher(by_name[WORDNET].lexicon), by_name, tuple(sources))

    def only(self, name: str) -> "Sources":
        return replace(self, in_use=(self.by_name[name],))

    def without(self, name: str) -> "Sources":
        rest = {other: source for other, source in self.by_name.items() if other != name}
        return replace(self, by_name=rest, in_use=tuple(rest.values()))

    @property
    def english(self) -> Lexicon:
        """It has the language's word frequencies, irregular forms and pronunciations."""
        return self.by_name[WORDNET].lexicon

    @property
    def lexicons(self) -> list[Lexicon]:
        return [source.lexicon for source in self.in_use]

    def everywhere(self) -> "Sources":
        return replace(self, in_use=tuple(self.by_name.values()))

    def look_up(self, written: str) -> list[Sense]:
        """Also the phrase that the words are a use of, and the word that a variant points to."""
        senses = self._look_up(written)
        if " " in (word := bare(fold(written))):
            phrases = self.matcher.phrases_spelled(word, self.lexicons)
            senses += (sense for lexicon in self.lexicons for sense in lexicon.senses(phrases))
        pointers = (_POINTER.match(s.synset.gloss) for s in senses if self.of_sense(s).is_added)
        for target in dict.fromkeys(pointer[1] for pointer in pointers if pointer):
            senses += self._look_up(target)
        return list({(sense.source, sense.row): sense for sense in senses}.values())

    def of_sense(self, sense: Sense) -> Source:
        return self.by_name[sense.source]

    def vectors(self, senses: Sequence[Sense]) -> "Embedded":
        from dictui.library.indexing import Embedded

        runs = groupby(senses, self.of_sense)
        return Embedded.joined([source.vectors(list(run), self.matcher) for source, run in runs])

    def _look_up(self, written: str) -> list[Sense]:
        others = [lexicon for lexicon in self.lexicons if lexicon is not self.model.lexicon]
        senses = look_up(self.model.lexicon, written, others)
        return [sense for sense in senses if self.of_sense(sense) in self.in_use]
