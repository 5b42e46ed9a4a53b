"""A document as the reader moves through it: its words, and the hard ones found so far."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from dictui.core.analysis import Term
from dictui.core.dictionary import Dictionary
from dictui.core.levels import Level
from dictui.core.results import RankedSense
from dictui.core.segmentation import Word, names_in, sentences_of, words_of
from dictui.documents.document import Document
from dictui.lexicon.morphology import fold
from dictui.lexicon.occurrences import Span
from dictui.notebook.store import Bookmark

_CACHED = 2_000  # paragraphs


class Place(NamedTuple):
    paragraph: int  # counted through the whole document
    offset: int = 0


class Mark(NamedTuple):
    """A hard word or phrase. Its spans are in its paragraph."""

    word: Span
    spans: tuple[Span, ...]
    sense: RankedSense


class Book:
    def __init__(self, document: Document, level: Level, known: set[str]) -> None:
        self.titles = [chapter.title for chapter in document.chapters]
        self.paragraphs = [one for chapter in document.chapters for one in chapter.paragraphs]
        self.chapters: list[range] = []  # of the paragraphs in each
        self._chapter_of: list[int] = []
        for number, chapter in enumerate(document.chapters):
            start = len(self._chapter_of)
            self._chapter_of += [number] * len(chapter.paragraphs)
            self.chapters.append(range(start, len(self._chapter_of)))
        self._starts = [0, *accumulate(len(one.text) for one in self.paragraphs)]
        self.level, self.known = level, known
        self._marks: dict[tuple[Level, Place], list[Mark]] = {}  # by the start of a sentence
        self.sentences = lru_cache(_CACHED)(self._sentences)
        self.words = lru_cache(_CACHED)(self._words)

    def chapter_of(self, place: Place) -> int:
        return self._chapter_of[place.paragraph]

    def share_before(self, place: Place) -> float:
        return (self._starts[place.paragraph] + place.offset) / self._starts[-1]

    def bookmark(self, place: Place) -> Bookmark:
        chapter = self.chapter_of(place)
        return Bookmark(chapter, place.paragraph - self.chapters[chapter].start, place.offset)

    def place_of(self, bookmark: Bookmark) -> Place:
        """The file may have become shorter since."""
        chapter = self.chapters[min(bookmark.chapter, len(self.chapters) - 1)]
        paragraph = chapter[min(bookmark.paragraph, len(chapter) - 1)]
        return Place(paragraph, min(bookmark.character, len(self.paragraphs[paragraph].text) - 1))

    def sentence_at(self, place: Place) -> Span | None:
        return next((one for one in self.sentences(place.paragraph) if place.offset < one[1]), None)

    def word_at(self, place: Place) -> Word | None:
        words = self.words(place.paragraph)
        return next((word for word in words if word.start <= place.offset < word.end), None)

    def mark_at(self, place: Place) -> Mark | None:
        for mark in self.marks(place.paragraph):
            if any(start <= place.offset < end for start, end in mark.spans):
                return mark
        return None

    def marks(self, paragraph: int) -> list[Mark]:
        sentences = (Place(paragraph, start) for start, _ in self.sentences(paragraph))
        found = (mark for one in sentences for mark in self._marks.get((self.level, one), ()))
        return [mark for mark in found if fold(mark.sense.lemma) not in self.known]

    def step(self, place: Place, direction: int) -> Place | None:
        """The next or previous word that is no name. A marked phrase is one step."""
        own = mark.spans if (mark := self.mark_at(place)) else ()
        for paragraph in self._onward(place, direction):
            for start, end, is_name in self.words(paragraph)[::direction]:
                is_here = paragraph == place.paragraph
                is_past = start > place.offset if direction > 0 else end <= place.offset
                is_own = is_here and any(first <= start < last for first, last in own)
                if (is_past or not is_here) and not (is_name or is_own):
                    return Place(paragraph, start)
        return None

    def sentences_from(self, place: Place, direction: int) -> Iterator[Place]:
        """Their starts, beginning with the one at this place."""
        for paragraph in self._onward(place, direction):
            for start, end in self.sentences(paragraph)[::direction]:
                is_left = end <= place.offset if direction > 0 else start > place.offset
                if not (is_left and paragraph == place.paragraph):
                    yield Place(paragraph, start)

    def is_analyzed(self, sentence: Place) -> bool:
        return (self.level, sentence) in self._marks

    def analyze(self, sentence: Place, dictionary: Dictionary) -> None:
        """Find its hard words. This runs the model."""
        level, (paragraph, start) = self.level, sentence
        if not self.is_analyzed(sentence):
            text = self.paragraphs[paragraph].text[start : dict(self.sentences(paragraph))[start]]
            terms = dictionary.terms(text, level.name, names=self._names)
            self._marks[level, sentence] = list(_marks(terms, start))

    def search(self, query: str, after: Place) -> Place | None:
        """The next match, whatever its case and quotes. The ends of the text join up."""
        pattern = re.compile(re.sub("['’]", "['’]", re.escape(query)), re.IGNORECASE)
        count = len(self.paragraphs)
        for step in range(count + 1):
            paragraph = (after.paragraph + step) % count
            text = self.paragraphs[paragraph].text
            if found := pattern.search(text, 0 if step else after.offset + 1):
                return Place(paragraph, found.start())
        return None

    @cached_property
    def _names(self) -> frozenset[str]:
        return names_in(one.text for one in self.paragraphs if not (one.heading or one.is_code))

    def _onward(self, place: Place, direction: int) -> range:
        return range(place.paragraph, len(self.paragraphs) if direction > 0 else -1, direction)

    def _sentences(self, paragraph: int) -> list[Span]:
        one = self.paragraphs[paragraph]
        return [] if one.is_code else list(sentences_of(one.text))

    def _words(self, paragraph: int) -> list[Word]:
        """Only capitals tell a name here: the text's own names would delay the first page."""
        text = self.paragraphs[paragraph].text
        return [
            Word(start + word.start, start + word.end, word.is_name)
            for start, end in self.sentences(paragraph)
            for word in words_of(text[start:end])
        ]


def _marks(terms: tuple[Term, ...], offset: int) -> Iterator[Mark]:
    for term in terms:
        if term.sense:
            word, *spans = (
                (offset + start, offset + end) for start, end in (term.word, *term.spans)
            )
            yield Mark(word, tuple(spans), term.sense)
