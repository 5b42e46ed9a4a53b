"""List a text's hard words and idioms, each sense once."""

import os
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice

from dictui.core.analysis import SURE, Analyzer, Candidate, Choice, without_overlaps
from dictui.core.levels import Level
from dictui.core.results import RankedSense
from dictui.core.segmentation import names_in, sentences_of, words_of
from dictui.documents import plain
from dictui.documents.document import Document
from dictui.lexicon.morphology import fold

LONG_TEXT = 50_000  # characters; in a longer one, a word that repeats is read only now and then

_BATCH = 40  # sentences
_MAX_THREADS = 3  # the model runs outside Python's lock; more would only queue for the rest
_READ_AT = frozenset(8**power for power in range(8))  # a word's 1st use, its 8th, its 64th...

Passage = tuple[str, str]  # a sentence, and the title of its chapter


@dataclass(frozen=True, slots=True)
class Gloss:
    word: str  # as it is written: sentence[start:end]
    sentence: str
    start: int
    end: int
    chapter: str
    level: str
    sense: RankedSense


class Glossary:
    """One run through a document."""

    def __init__(self, text: str | Document, level: str, known: Collection[str]) -> None:
        document = Document.of([plain.read(text)]) if isinstance(text, str) else text
        self._level, self._known = Level.parse(level), {fold(lemma) for lemma in known}
        prose = [(p, c.title) for c in document.chapters for p in c.paragraphs if not p.is_code]
        self._passages = [
            (paragraph.text[start:end], title)
            for paragraph, title in prose
            for start, end in sentences_of(paragraph.text)
        ]
        self._names = names_in(paragraph.text for paragraph, _ in prose if not paragraph.heading)
        self._is_long = document.length > LONG_TEXT
        self._uses: Counter[str] = Counter()
        self._senses: set[str] = set()
        self._lemmas: set[str] = set()

    def batches(self) -> Iterator[tuple[list[Passage], float]]:
        """Each with the share of the text that is done after it."""
        passages, done = iter(self._passages), 0
        while batch := list(islice(passages, _BATCH)):
            done += len(batch)
            yield batch, done / len(self._passages)

    def glosses(self, analyzer: Analyzer, passages: Sequence[Passage]) -> list[Gloss]:
        """Those that are new. The result does not depend on the threads' timing."""

        def choose(job: tuple[str, list[Candidate]]) -> list[Choice]:
            choices = (analyzer.choose(job[0], candidate, self._level) for candidate in job[1])
            return without_overlaps(filter(None, choices))

        jobs = [(sentence, self._due(analyzer, sentence)) for sentence, _ in passages]
        # Until a word has been read, the model may be unloaded, and each thread would load it.
        first = next((place + 1 for place, job in enumerate(jobs) if job[1]), 0)
        chosen = list(map(choose, jobs[:first]))
        threads = ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS))
        try:
            chosen += threads.map(choose, jobs[first:])
        finally:
            threads.shutdown(cancel_futures=True)
        return [
            _gloss(passage, choice.level, analyzer.article(choice))
            for passage, choices in zip(passages, chosen, strict=True)
            for choice in choices
            if self._admit(choice)
        ]

    def _due(self, analyzer: Analyzer, sentence: str) -> list[Candidate]:
        due = []
        for candidate in analyzer.candidates(
            sentence, words_of(sentence, self._names), self._level
        ):
            self._uses.update(candidate.keys)
            if not self._is_long or any(self._uses[key] in _READ_AT for key in candidate.keys):
                due.append(candidate)
        return due

    def _admit(self, choice: Choice) -> bool:
        """A second sense of a word has to be sure: a doubtful one is mostly the first again."""
        sense = choice.scored.reading.sense
        lemma = fold(sense.lemma)
        is_doubtful = lemma in self._lemmas and choice.scored.score < SURE
        if lemma in self._known or sense.key in self._senses or is_doubtful:
            return False
        self._senses.add(sense.key)
        self._lemmas.add(lemma)
        return True


def _gloss(passage: Passage, level: Level, sense: RankedSense) -> Gloss:
    sentence, chapter = passage
    start, end = sense.spans[0][0], sense.spans[-1][1]
    return Gloss(sentence[start:end], sentence, start, end, chapter, level.label, sense)
