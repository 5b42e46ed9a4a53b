"""A text's sentences, their words and phrases, and how hard each is in the sense that it has."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from dictui.core.articles import Articles
from dictui.core.levels import GRAMMATICAL, Level, familiarities, level_of
from dictui.core.phrase_search import PhraseSearch
from dictui.core.readings import readings_of
from dictui.core.results import RankedSense
from dictui.core.segmentation import Word, names_in, sentences_of, words_of
from dictui.core.senses import Scored, rank_in_context
from dictui.core.sources import Sources
from dictui.documents import plain
from dictui.lexicon.entries import DICTUI, WORDNET, Sense
from dictui.lexicon.function_words import FUNCTION_WORDS
from dictui.lexicon.morphology import fold
from dictui.lexicon.occurrences import Occurrence, Span

SURE = 0.8  # a score from which a sense is shown without its alternatives

_CACHED = 50_000  # words
_MIN_PHRASE_SCORE = 0.5
_MIN_HARD_SCORE = 0.6  # of a sense that is hard, where the word's usual sense is not
_MIN_LENGTH = 3  # letters; shorter ones are scraps of dialect, units and list marks


@dataclass(frozen=True, slots=True)
class Term:
    """A word or a phrase. Its spans are in its sentence."""

    word: Span  # the one that it was looked up by
    spans: tuple[Span, ...]
    level: Level  # of its sense here if it is hard, and else of its easiest sense
    sense: RankedSense | None = None  # if it is hard for the reader


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str  # in one line
    terms: tuple[Term, ...]  # without names, numbers, code and words that have no entry


class Candidate(NamedTuple):
    """A word that the model has to read, to tell whether it or its phrase is hard."""

    span: Span
    keys: frozenset[str]  # what could be hard: its lemma, and phrases
    is_hard: bool  # in every sense of its own


class Choice(NamedTuple):
    """The hard sense that a candidate has."""

    word: Span
    scored: Scored
    level: Level


class _Entry(NamedTuple):
    senses: list[Sense]
    lemma: str  # of the easiest sense
    easiest: Level
    hardest: Level


class Analyzer:
    """It remembers what it learns of each word, so one should serve a whole text."""

    def __init__(self, sources: Sources) -> None:
        self.sources, self._phrases = sources, PhraseSearch(sources)
        self._entry = lru_cache(_CACHED)(self._look_up)
        self._levels = lru_cache(_CACHED)(self._levels_of)
        self._zipf = lru_cache(_CACHED)(sources.english.zipf)

    def sentences(self, text: str, reader: str) -> Iterator[Sentence]:
        paragraphs = plain.read(text)
        names = names_in(paragraph.text for paragraph in paragraphs)
        for paragraph in paragraphs:
            for start, end in sentences_of(paragraph.text):
                sentence = paragraph.text[start:end]
                yield Sentence(sentence, self.terms(sentence, reader, names))

    def terms(self, sentence: str, reader: str, names: Collection[str]) -> tuple[Term, ...]:
        """`reader` is the name of a level."""
        level, words = Level.parse(reader), words_of(sentence, names)
        choices = (self.choose(sentence, c, level) for c in self.candidates(sentence, words, level))
        hard = [
            Term(one.word, one.scored.reading.spans, one.level, self.article(one))
            for one in without_overlaps(filter(None, choices))
        ]
        taken = Occurrence(sentence, tuple(span for term in hard for span in term.spans))
        rest = (
            Term((start, end), ((start, end),), entry.easiest)
            for start, end, is_name in words
            if not (is_name or taken.overlaps([(start, end)]))
            and (entry := self._entry(sentence[start:end].lower()))
        )
        return tuple(sorted([*hard, *rest], key=lambda term: term.spans))

    def candidates(self, sentence: str, words: Sequence[Word], level: Level) -> list[Candidate]:
        """This needs no model."""
        entries = {
            (start, end): entry
            for start, end, is_name in words
            if not is_name and (entry := self._entry(sentence[start:end].lower()))
        }
        keys = {span: {entry.lemma} for span, entry in entries.items() if entry.hardest > level}

        def could_be_hard(phrase: str) -> bool:
            return max(self._levels(phrase).values(), default=Level.A1) > level

        own = {(word.start, word.end) for word in words if not word.is_name}
        for phrase, spans in self._phrases.phrases_in(sentence, could_be_hard):
            if own.issuperset(spans):
                rarest = min(spans, key=lambda span: self._zipf(fold(sentence[slice(*span)])))
                keys.setdefault(rarest, set()).add(phrase)
        return [
            Candidate(
                span, frozenset(keys[span]), span in entries and entries[span].easiest > level
            )
            for span in sorted(keys)
        ]

    def choose(self, sentence: str, candidate: Candidate, level: Level) -> Choice | None:
        """The sense that the word has here, if that is hard and likely enough to show."""
        word = Occurrence(sentence, (candidate.span,))
        entry = self._entry(word.written.lower())
        readings = readings_of(self.sources, entry.senses if entry else [], word, None)
        if not readings:
            return None
        ranked = rank_in_context(self.sources, word, readings, is_pos_given=False)
        reading, score = ranked[0]
        found = self._level(reading.sense)
        least = 1 - sum(scored.score for scored in ranked)  # the chance of none of them
        if reading.phrase:
            least = _MIN_PHRASE_SCORE
        elif not (entry and entry.hardest > level):
            return None
        elif not candidate.is_hard:
            least = _MIN_HARD_SCORE
        is_shown = found > level and score >= least and not _is_proper(reading.sense)
        return Choice(candidate.span, ranked[0], found) if is_shown else None

    def article(self, choice: Choice) -> RankedSense:
        sense = choice.scored.reading.sense
        return Articles(self.sources, [sense], offensive=False).of(choice.scored)

    def _level(self, sense: Sense) -> Level:
        return self._levels(fold(sense.lemma)).get(sense.key, Level.A1)

    def _levels_of(self, lemma: str) -> dict[str, Level]:
        return {key: level_of(value) for key, value in familiarities(self.sources, lemma).items()}

    def _look_up(self, written: str) -> _Entry | None:
        senses = self.sources.look_up(written)
        if not (common := [sense for sense in senses if not _is_proper(sense)]):
            return None
        usual = min(common, key=self._level)
        easiest, hardest = self._level(usual), max(map(self._level, common))
        lemma, folded = fold(usual.lemma), fold(written)
        if len(folded) < _MIN_LENGTH or "'" in folded:
            easiest = hardest = min(easiest, Level.A2)
        elif folded in FUNCTION_WORDS or max(self._zipf(lemma), self._zipf(folded)) >= GRAMMATICAL:
            easiest = hardest = min(easiest, level_of(self._zipf(folded)))
        return _Entry(senses, lemma, easiest, hardest)


def without_overlaps(choices: Iterable[Choice]) -> list[Choice]:
    """Of one sentence's choices, a phrase takes its words from those that are shorter."""

    def length(choice: Choice) -> int:
        return sum(end - start for start, end in choice.scored.reading.spans)

    kept: list[Choice] = []
    for choice in sorted(choices, key=lambda one: (-length(one), -one.scored.score)):
        own = Occurrence("", choice.scored.reading.spans)
        if not any(own.overlaps(other.scored.reading.spans) for other in kept):
            kept.append(choice)
    return sorted(kept, key=lambda choice: choice.scored.reading.spans)


def _is_proper(sense: Sense) -> bool:
    """An added glossary may write any of its terms with a capital."""
    return sense.is_name and sense.source in (WORDNET, DICTUI)
