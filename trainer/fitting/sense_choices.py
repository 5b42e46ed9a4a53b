"""The choices among senses that the sense ranker is fitted on.

Some have their right sense hidden, which teaches "none of these". Some have senses from a
simulated added dictionary, which teaches what such a source's size says of its senses.
"""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from dictui.core.readings import Reading, readings_of
from dictui.core.sense_features import sense_features
from dictui.core.source import Source
from dictui.core.sources import Sources
from dictui.lexicon.entries import Pos, Sense, Synset
from dictui.lexicon.morphology import fold
from dictui.lexicon.occurrences import Occurrence

from ..data.cases import IdiomUse, LookUp
from ..data.entries import Defined
from ..data.examples import Use
from .network import Choice

_ADDED = "simulated"
_GLOSSARY_SIZES, _GENERAL_SIZES = (10, 10_000), (20_000, 400_000)
_SAME_MEANING, _OTHER_MEANING = 0.7, 0.55  # cosines between two senses of one word
_TITLES = ("Mr. ", "Mrs. ", "Miss ", "Dr. ", "", "", "")

IsRight = Callable[[Reading], bool]


class SenseChoices:
    def __init__(self, sources: Sources, entries: Iterable[Defined]) -> None:
        """The `entries` of other dictionaries stand in for added ones."""
        self._sources, self._chance = sources, random.Random(0)
        self._entries = defaultdict(list)
        for entry in entries:
            self._entries[fold(entry.word)].append(entry)

    def of_lookups(self, cases: Iterable[LookUp], hidden: bool = False) -> Iterator[Choice]:
        for case in cases:
            readings = self._readings(case.occurrence)
            if hidden:
                readings = [one for one in readings if one.sense.key not in case.ids]
            yield from self._choice(case.occurrence, readings, _has_id(case.ids))

    def of_running_text(self, uses: Iterable[Use]) -> Iterator[Choice]:
        """Every other use comes with its part of speech."""
        for number, use in enumerate(uses):
            word, counts = _occurrence(use), dict(use.counts)
            own = [
                r for r in self._readings(word) if self._sources.of_sense(r.sense).was_trained_on
            ]
            if right := next((r.sense for r in own if r.sense.synset.id == use.synset), None):
                pos = right.synset.pos if number % 2 else None
                # Without its own document's tags, the counts are as good as for new text.
                readings = [
                    replace(r, sense=replace(r.sense, count=counts[r.sense.synset.id]))
                    if r in own and counts.get(r.sense.synset.id, math.inf) < r.sense.count
                    else r
                    for r in self._readings(word, pos)
                ]
                yield from self._choice(word, readings, _has_synset(right), pos)

    def of_idioms(self, uses: Iterable[IdiomUse]) -> Iterator[Choice]:
        for use in uses:
            readings = self._readings(use.occurrence)
            ids = {sense.key for sense in self._sources.look_up(use.idiom)}
            if ids & (keys := {reading.sense.key for reading in readings}):
                right = ids if use.is_idiomatic else keys - ids
                yield from self._choice(use.occurrence, readings, _has_id(frozenset(right)))

    def of_names(self, cases: Iterable[LookUp], words: Sequence[str]) -> Iterator[Choice]:
        """Many a surname is spelled like a word. Here words take the place of "he" and "she"."""
        for case in cases:
            before, pronoun, after = f" {case.occurrence.text}".partition(" he ")
            if not pronoun:
                before, pronoun, after = f" {case.occurrence.text}".partition(" she ")
            if pronoun:
                name, title = self._chance.choice(words).title(), self._chance.choice(_TITLES)
                start = len(opening := f"{before} {title}".lstrip())
                word = Occurrence(f"{opening}{name} {after}", ((start, start + len(name)),))
                yield from self._choice(word, self._readings(word), lambda _: False)

    def with_general_dictionary(self, cases: Iterable[LookUp], hidden: bool) -> Iterator[Choice]:
        """An added sense is right if it says what a right built-in one does."""
        for case in cases:
            readings = self._readings(case.occurrence)
            right = [reading for reading in readings if reading.sense.key in case.ids]
            added = self._added_readings(readings)
            if right and added:
                sources = self._with_added(_GENERAL_SIZES)
                cosines = _closest(sources, added, right)
                alike = [r for r, c in zip(added, cosines, strict=True) if c >= _SAME_MEANING]
                unlike = [r for r, c in zip(added, cosines, strict=True) if c < _OTHER_MEANING]
                kept = [reading for reading in readings if not (hidden and reading in right)]
                if alike or not hidden:
                    is_right = [*right, *alike].__contains__
                    every = [*kept, *alike, *unlike]
                    yield from self._choice(case.occurrence, every, is_right, sources=sources)

    def with_glossary(self, cases: Iterable[LookUp], fitting: bool) -> Iterator[Choice]:
        """One of the word's less usual senses moves to a glossary: a right one, or a wrong one."""
        for case in cases:
            readings, sources = self._readings(case.occurrence), self._with_added(_GLOSSARY_SIZES)
            movable = [
                r for r in readings if (r.sense.key in case.ids) == fitting and r.sense.usual != 1
            ]
            if movable and case.ids:
                chosen = self._chance.choice(movable)
                moved = self._as_added(chosen, chosen.sense.synset.pos, chosen.sense.synset.gloss)
                kept = [r for r in readings if r is not chosen and not (fitting and r in movable)]
                is_right = _has_id(case.ids | {moved.sense.key} if fitting else case.ids)
                yield from self._choice(case.occurrence, [*kept, moved], is_right, sources=sources)

    def of_glossary_examples(self, count: int) -> Iterator[Choice]:
        """Senses that the model has never met, in their own examples."""
        entries = [one for some in self._entries.values() for one in some if one.examples]
        for entry in self._chance.sample(entries, min(count, len(entries))):
            word = self._sources.matcher.locate(entry.word, (), entry.examples[0])
            if word and (readings := self._readings(word)):
                sources = self._with_added(_GLOSSARY_SIZES)
                own = Reading(replace(readings[0].sense, lemma=entry.word), word.spans)
                added = self._as_added(own, entry.pos, entry.gloss)
                if _closest(sources, [added], readings)[0] < _OTHER_MEANING:
                    yield from self._choice(word, [*readings, added], added.__eq__, sources=sources)

    def _readings(self, word: Occurrence, pos: Pos | None = None) -> list[Reading]:
        return readings_of(self._sources, self._sources.look_up(word.written), word, pos)

    def _choice(
        self,
        word: Occurrence,
        readings: Sequence[Reading],
        is_right: IsRight,
        pos: Pos | None = None,
        sources: Sources | None = None,
    ) -> Iterator[Choice]:
        if readings:
            features = sense_features(sources or self._sources, word, readings, bool(pos))
            yield Choice.of(features, list(map(is_right, readings)))

    def _with_added(self, sizes: tuple[int, int]) -> Sources:
        model = self._sources.model
        added = Source(model.lexicon, model, model.folder.path)
        added.name, added.index_stem, added.is_added = _ADDED, None, True
        added.has_counts = added.was_trained_on = False
        added.size = round(math.exp(self._chance.uniform(*map(math.log, sizes))))
        return replace(self._sources, by_name={**self._sources.by_name, _ADDED: added})

    def _added_readings(self, readings: Sequence[Reading]) -> list[Reading]:
        by_lemma = {fold(reading.sense.lemma): reading for reading in readings}
        return [
            self._as_added(reading, entry.pos, entry.gloss, number, entry)
            for lemma, reading in by_lemma.items()
            for number, entry in enumerate(self._entries.get(lemma, [])[:20], 1)
        ]

    @staticmethod
    def _as_added(
        reading: Reading, pos: Pos, gloss: str, number: int = 1, entry: Defined | None = None
    ) -> Reading:
        lemma, labels = reading.sense.lemma, ("obsolete",) if entry and entry.obsolete else ()
        synset = Synset(number, pos, (lemma,), gloss, entry.examples if entry else (), "")
        sense = Sense(f"{_ADDED}:{lemma}:{number}", lemma, synset, number, 0, labels, _ADDED)
        return replace(reading, sense=sense)


def _closest(sources: Sources, some: Sequence[Reading], others: Sequence[Reading]) -> list[float]:
    """Each one's cosine with the nearest of the others."""
    left, right = (sources.vectors([r.sense for r in rs]).meanings for rs in (some, others))
    return list(map(float, (left @ right.T).max(axis=1)))


def _has_id(ids: frozenset[str]) -> IsRight:
    return lambda reading: reading.sense.key in ids


def _has_synset(sense: Sense) -> IsRight:
    return lambda reading: reading.sense.synset == sense.synset


def _occurrence(use: Use) -> Occurrence:
    edges = list(accumulate(map(len, use.passage)))
    return Occurrence("".join(use.passage), tuple(pairwise(edges))[::2])
