"""The public interface. The commands, the app and the evaluation all come through it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from dictui import home as user
from dictui.core.define import define
from dictui.core.offence import may_offer_word
from dictui.core.queries import (
    MAX_DESCRIPTION,
    MAX_SENTENCE,
    DefineQuery,
    Filters,
    checked_count,
    clean,
    clean_marked,
)
from dictui.core.results import Definition, Findings
from dictui.core.source import Source
from dictui.core.sources import Sources
from dictui.errors import DataError, InputError, SourceError
from dictui.lexicon.entries import Pos
from dictui.lexicon.occurrences import Span
from dictui.lexicon.store import BUILT_IN, Lexicon
from dictui.lexicon.text import MAX_WORD
from dictui.library.paths import beside
from dictui.model.parts import open_model

if TYPE_CHECKING:
    from dictui.core.analysis import Analyzer, Sentence, Term
    from dictui.core.find import Finder
    from dictui.core.glossing import Gloss
    from dictui.documents.document import Document

Answer = TypeVar("Answer")

_COMPLETIONS = 5  # tried from each dictionary


class Dictionary:
    """Opens at once; the first query that needs the model loads it. Threads can share one."""

    def __init__(
        self, model: str | PathLike[str] | None = None, home: str | PathLike[str] | None = None
    ) -> None:
        opened = open_model(Path(model) if model else None)
        folder = Path(home).expanduser() if home else user.home()
        self._faults: dict[str, str] = {}
        self._is_closed = False
        self._analyzer: Analyzer | None = None
        sources = [Source(opened.lexicon, opened, folder)]
        for path in beside(opened, folder):
            try:
                sources.append(Source(Lexicon(path), opened, folder))
            except DataError as error:
                if path in BUILT_IN.values():
                    raise
                self._faults[path.stem] = str(error)
        self._sources = Sources.of(opened, sources)
        self._lexicons = self._sources.lexicons

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._is_closed = True
        for lexicon in self._lexicons:
            lexicon.close()

    @property
    def sources(self) -> list[str]:
        """The names of the dictionaries."""
        return list(self._sources.by_name)

    @property
    def faults(self) -> dict[str, str]:
        """What is wrong with each added dictionary that queries go without, by its name."""
        return dict(self._faults)

    def unindexed(self, source: str | None = None) -> list[str]:
        """The dictionaries that `find` would search if they had an index for this model."""
        return self._ask(
            source, lambda ones: [s.name for s in ones.in_use if s.is_readable and not s.is_indexed]
        )

    def define(
        self,
        word: str,
        context: str | None = None,
        pos: str | None = None,
        *,
        spans: Sequence[Span] = (),
        sense: str | None = None,
        count: int | None = None,
        generate: bool = True,
        source: str | None = None,
        offensive: bool = False,
    ) -> Definition:
        """Rank a word's senses, for its `context` if there is one, and define the first.

        `spans` tell which occurrence in the context is meant. `sense` is an id to put first.
        """
        sentence = clean_marked(context or "", spans, "sentence", MAX_SENTENCE)
        query = DefineQuery(
            clean(word, "word", MAX_WORD),
            sentence.text or None,
            sentence.spans,
            Pos.parse(pos) if pos else None,
            sense,
            None if count is None else checked_count(count),
            generate,
            offensive,
        )
        return self._ask(source, lambda sources: define(sources, query))

    def find(
        self,
        description: str = "",
        count: int = 10,
        *,
        spans: Sequence[Span] = (),
        pos: str | None = None,
        pattern: str | None = None,
        rhymes: str | None = None,
        syllables: int | None = None,
        source: str | None = None,
        offensive: bool = False,
    ) -> Findings:
        """Rank words for a description or a request, among those that pass the filters.

        `spans` mark a word of the `description` that is to be replaced.
        """
        text = clean_marked(description, spans, "description", MAX_DESCRIPTION)
        checked_count(count)
        filters = Filters(Pos.parse(pos) if pos else None, pattern, rhymes, syllables, offensive)
        return self._ask(source, lambda sources: self._finder.find(sources, text, count, filters))

    def analyze(self, text: str, level: str = "B2") -> "list[Sentence]":
        """Split plain text into sentences, words and phrases; define those above a CEFR level."""
        return self._analyze(lambda analyzer: list(analyzer.sentences(text, level)))

    def terms(
        self, sentence: str, level: str = "B2", *, names: Collection[str] = ()
    ) -> "tuple[Term, ...]":
        """The same for one sentence, as it stands. `names` are names even at its start."""
        return self._analyze(lambda analyzer: analyzer.terms(sentence, level, names))

    def gloss(
        self,
        text: "str | Document",
        level: str = "B2",
        *,
        known: Collection[str] = (),
        progress: Callable[[float], object] | None = None,
    ) -> "Iterator[Gloss]":
        """The senses above a CEFR level, each at its first use, but for the `known` lemmas.

        `progress` is told the share of the text that is done.
        """
        from dictui.core.glossing import Glossary

        glossary = Glossary(text, level, known)
        for passages, share in glossary.batches():
            yield from self._analyze(partial(glossary.glosses, passages=passages))
            if progress:
                progress(share)

    def has(self, word: str, source: str | None = None) -> bool:
        return len(word) <= MAX_WORD and bool(self._ask(source, lambda ones: ones.look_up(word)))

    def complete(
        self, start: str, source: str | None = None, offensive: bool = False
    ) -> str | None:
        """The commonest word that begins with `start`."""

        def commonest(sources: Sources) -> str | None:
            found = [
                pair
                for lexicon in sources.lexicons
                for pair in lexicon.completions(start.casefold(), _COMPLETIONS)
            ]
            words = (word for word, _ in sorted(found, key=lambda pair: -pair[1]))
            return next((w for w in words if offensive or may_offer_word(sources, w)), None)

        return self._ask(source, commonest)

    def load(self) -> None:
        """Load every part now, so that no query has to wait for one."""
        with suppress(InputError):  # there may be no index to search
            self.find("load")
        self.define("load", "a heavy load")

    def _ask(self, source: str | None, question: Callable[[Sources], Answer]) -> Answer:
        """An added dictionary that turns out to be damaged is left out from then on."""
        while True:
            sources = self._chosen(source)
            try:
                return question(sources)
            except SourceError as error:
                damaged = sources.by_name.get(error.source)
                if not (damaged and damaged.is_added):
                    raise
                self._faults[error.source] = str(error)
                self._sources = self._sources.without(error.source)

    def _analyze(self, question: "Callable[[Analyzer], Answer]") -> Answer:
        from dictui.core.analysis import Analyzer

        def answer(sources: Sources) -> Answer:
            if not (self._analyzer and self._analyzer.sources is sources):
                self._analyzer = Analyzer(sources)
            return question(self._analyzer)

        return self._ask(None, answer)

    def _chosen(self, source: str | None) -> Sources:
        if self._is_closed:
            raise InputError("the dictionary is closed; open another")
        if not source:
            return self._sources
        if (name := source.lower()) in self._faults:
            raise DataError(self._faults[name])
        if name not in self._sources.by_name:
            names = ", ".join(self.sources)
            raise InputError(f"no dictionary is named {source[:70]}; choose from {names}")
        return self._sources.only(name)

    @cached_property
    def _finder(self) -> "Finder":
        from dictui.core.find import Finder  # loads the model's libraries

        return Finder()
