"""The meanings that a word could have in its sentence: its own senses, and its phrases'."""

from collections.abc import Sequence
from dataclasses import dataclass

from dictui.core.duplicates import without_duplicates
from dictui.core.sources import Sources
from dictui.lexicon.entries import Pos, Sense
from dictui.lexicon.occurrences import Occurrence, Span
from dictui.lexicon.patterns import Match

_MAX_PHRASES = 8  # each costs a run of the encoder


@dataclass(frozen=True, slots=True)
class Reading:
    sense: Sense
    spans: tuple[Span, ...] = ()  # the words that it takes in
    phrase: Match | None = None  # how its phrase fits, if it takes in more than the word


def readings_of(
    sources: Sources, senses: Sequence[Sense], word: Occurrence | None, pos: Pos | None
) -> list[Reading]:
    readings = {(s.source, s.row): Reading(s, word.spans if word else ()) for s in senses}
    phrases = sources.matcher.phrases_around(word, sources.lexicons) if word else []
    for phrase, occurrence, match in sorted(phrases, key=lambda p: p.match.cost)[:_MAX_PHRASES]:
        for lexicon in sources.lexicons:
            for sense in lexicon.senses([phrase]):
                if _can_match(sense, match):
                    readings[sense.source, sense.row] = Reading(sense, occurrence.spans, match)
    fitting = [one.sense for one in readings.values() if has_pos(one.sense, pos)]
    return [readings[sense.source, sense.row] for sense in without_duplicates(fitting)]


def has_pos(sense: Sense, pos: Pos | None) -> bool:
    return not (pos and sense.synset.pos) or sense.synset.pos is pos


def _can_match(sense: Sense, match: Match) -> bool:
    """A compound or a name is not split by other words, as a verb phrase or a long idiom is."""
    is_loose = sense.synset.pos in (Pos.VERB, Pos.UNSTATED) or len(match.places) > 2
    return not match.inserted or (is_loose and not sense.is_name)
