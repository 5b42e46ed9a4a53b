"""Rank a word's readings, for a sentence or without one."""

from collections.abc import Sequence
from typing import NamedTuple

from dictui.core.readings import Reading
from dictui.core.sources import Sources
from dictui.lexicon.entries import CONTENT_POS, UNRATED, Sense
from dictui.lexicon.function_words import FUNCTION_WORDS
from dictui.lexicon.lookup import bare, trimmed
from dictui.lexicon.morphology import fold
from dictui.lexicon.occurrences import Occurrence

_SENSES_PER_PLACE = 2_000  # an added dictionary's senses come one place later for each so many


class Scored(NamedTuple):
    reading: Reading
    score: float


def rank_in_context(
    sources: Sources, word: Occurrence, readings: Sequence[Reading], is_pos_given: bool
) -> list[Scored]:
    """Senses in a language that the model does not read come last, and score nothing."""
    from dictui.core.sense_features import sense_features  # loads the model's libraries

    readable = [one for one in readings if sources.of_sense(one.sense).is_readable]
    if not readable:
        return rank_alone(sources, word.written, readings)
    features = sense_features(sources, word, readable, is_pos_given)
    scores = sources.model.sense_ranker.probabilities(features, len(readable)).tolist()
    unread = (Scored(one, 0.0) for one in readings if not sources.of_sense(one.sense).is_readable)
    merged: dict[tuple[str, int], Scored] = {}  # "axe" and "ax" have one synset
    for reading, score in [*sorted(map(Scored, readable, scores), key=_by_score), *unread]:
        meaning = reading.sense.source, reading.sense.synset.id
        first, total = merged.get(meaning, (reading, 0.0))
        merged[meaning] = Scored(first, total + score)
    return sorted(merged.values(), key=_by_score)


def rank_alone(sources: Sources, written: str, readings: Sequence[Reading]) -> list[Scored]:
    """The exact spelling leads, then the usual sense. A short glossary's senses come early.

    The scores follow Zipf's law of meanings, and say no more than the order does.
    """
    word = bare(written)
    usual_first = sorted(readings, key=lambda one: _usual_first(one.sense, word))
    built_in = (one for one in usual_first if not sources.of_sense(one.sense).is_added)
    places = {reading: place for place, reading in enumerate(built_in, 1)}

    signed = trimmed(written).lower() if trimmed(written) != word else None

    def order(reading: Reading) -> tuple[bool, bool, float]:
        source = sources.of_sense(reading.sense)
        place = places.get(reading) or source.size / _SENSES_PER_PLACE
        return reading.sense.lemma.lower() != signed, not source.is_readable, place

    meanings: dict[tuple[str, int], Reading] = {}
    for reading in sorted(usual_first, key=order):
        meanings.setdefault((reading.sense.source, reading.sense.synset.id), reading)
    shares = [1 / place for place in range(1, len(meanings) + 1)]
    total = sum(shares)
    return [
        Scored(one, share / total) for one, share in zip(meanings.values(), shares, strict=True)
    ]


def _usual_first(sense: Sense, word: str) -> tuple[bool | int, ...]:
    is_grammatical = sense.synset.pos not in CONTENT_POS
    return (
        word.islower() and sense.is_name,
        bare(sense.lemma) != word and sense.is_name,
        fold(bare(sense.lemma)) != fold(word),
        bare(sense.lemma) != word,
        sense.usual == UNRATED,
        sense.usual,
        fold(word) in FUNCTION_WORDS and not is_grammatical,
        sense.is_dated or sense.is_offensive,
        -sense.count,
        sense.number,
    )


def _by_score(scored: Scored) -> float:
    return -scored.score
