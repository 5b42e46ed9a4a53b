"""How hard a sense is, as the CEFR level at which a learner knows it."""

import math
from collections.abc import Iterator, Sequence
from enum import IntEnum

from dictui.core.sources import Sources
from dictui.errors import InputError
from dictui.lexicon.entries import UNRATED, UNUSUAL, Pos, Sense
from dictui.lexicon.function_words import FUNCTION_WORDS
from dictui.lexicon.morphology import fold, words_of


class Level(IntEnum):
    A1 = 1
    A2 = 2
    B1 = 3
    B2 = 4
    C1 = 5
    C2 = 6
    BEYOND = 7  # hard for every reader

    @property
    def label(self) -> str:
        return "C2+" if self is Level.BEYOND else self.name

    @classmethod
    def parse(cls, name: str) -> "Level":
        """A reader's level."""
        for level in READER_LEVELS:
            if level.name == name.strip().upper():
                return level
        raise InputError(f"{name[:40]!r} is not a level; use A2, B1, B2, C1 or C2")


READER_LEVELS = (Level.A2, Level.B1, Level.B2, Level.C1, Level.C2)
DEFAULT_LEVEL = Level.B2

# The least familiarity of a sense that is known at each level, from scripts/fit_levels.py.
THRESHOLDS = (4.94, 4.49, 3.93, 3.17, 2.72, 2.46)
# From this Zipf frequency up, a word's many senses are shades of grammar: "be", "have", "so".
GRAMMATICAL = 5.6

# All in Zipf units, of which one is a factor of ten in frequency.
_MAX_DROP = 1.8  # of a sense below its word, by counts and ranks alone
_LABELLED_DROP = 0.5  # more for a trade's sense or for slang
_MAX_UNUSUAL = 3.0  # however common its word, a sense that is out of use is hard at B2
_LITERAL_DROP = 0.8  # of "time zone" below "zone"
_DERIVED_DROP = 0.3  # of "politely" below "polite"
_MAX_PHRASE_RISE = 1.0
_AUXILIARIES = ("be", "have", "ought", "used", "would")
_PREPOSITIONS = ("of", "to", "from", "with")
_STEM = 5  # letters
_DERIVATIONS = {
    Pos.ADVERB: (("ly", ""), ("ily", "y"), ("ly", "le"), ("ally", "")),
    Pos.NOUN: (("ness", ""), ("iness", "y")),
}


def level_of(familiarity: float) -> Level:
    return Level(1 + sum(familiarity < threshold for threshold in THRESHOLDS))


def familiarities(sources: Sources, lemma: str) -> dict[str, float]:
    """For each sense of a folded lemma, by its id: an estimate of the sense's Zipf frequency."""
    lexicons = [source.lexicon for source in sources.by_name.values()]
    senses = [sense for lexicon in lexicons for sense in lexicon.senses([lemma])]
    zipf, derived = max(lexicon.zipf(lemma) for lexicon in lexicons), _of_bases
    if " " in lemma:  # a phrase's listed frequency is a cautious estimate
        tagged = sum(sense.count for sense in senses)
        zipf += min(_MAX_PHRASE_RISE, 0.3 + 0.5 * math.log10(1 + tagged))
        derived = _of_words
    weights = list(_weights(senses))
    most = max(weights, default=1.0)
    return {
        sense.key: _of_sense(sense, max([zipf, *derived(sources, lemma, sense)]), most / weight)
        for sense, weight in zip(senses, weights, strict=True)
    }


def _weights(senses: Sequence[Sense]) -> Iterator[float]:
    """Tag counts, smoothed by rank. A later source's senses follow those of the first."""
    leading = sum(sense.source == senses[0].source for sense in senses)
    for sense in senses:
        yield sense.count + 1 / (sense.number + leading * (sense.source != senses[0].source))


def _of_sense(sense: Sense, zipf: float, rarity: float) -> float:
    """`rarity` is how many times the word's commonest sense outweighs this one."""
    if sense.usual == 1:
        return zipf
    by_count, is_attested = min(_MAX_DROP, math.log10(rarity)), sense.count > 1
    if rarity > 1 and (sense.is_dated or (sense.usual == UNUSUAL and not is_attested)):
        return min(zipf - _MAX_DROP, _MAX_UNUSUAL)
    if sense.usual in (UNRATED, UNUSUAL):
        drop = by_count
    else:
        by_rank = min(_MAX_DROP, 2 * math.log10(sense.usual))
        drop = min(by_rank, by_count) if is_attested else (by_rank + by_count) / 2
    return zipf - drop - _LABELLED_DROP * bool(drop and sense.labels and not is_attested)


def _of_bases(sources: Sources, lemma: str, sense: Sense) -> Iterator[float]:
    for ending, replacement in _DERIVATIONS.get(sense.synset.pos, ()):
        if lemma.endswith(ending) and len(lemma) > len(ending) + 2:
            base = fold(lemma.removesuffix(ending) + replacement)
            if any(one.synset.pos is Pos.ADJECTIVE for one in sources.english.senses([base])):
                yield sources.english.zipf(base) - _DERIVED_DROP


def _of_words(sources: Sources, lemma: str, sense: Sense) -> Iterator[float]:
    """A phrase is nearly as easy as its words if it is grammar, or if they explain it."""
    if not (words := words_of(lemma)):
        return
    rarest = min(map(sources.english.zipf, words))
    content = [word for word in words if word not in FUNCTION_WORDS]
    is_content = sense.synset.pos in (Pos.NOUN, Pos.VERB) and words[0] != "be"
    has_grammar = content != words or rarest >= GRAMMATICAL
    is_pair = len(words) == 2 and has_grammar and not is_content  # "as if", "each other"
    is_auxiliary = words[0] in _AUXILIARIES and words[-1] == "to"  # "be going to"
    stems = tuple(word[:_STEM] for word in content if len(word) > 3)
    is_literal = any(word.startswith(stems) for word in words_of(sense.synset.gloss))
    if is_literal or (rarest >= THRESHOLDS[0] and (is_pair or is_auxiliary)):
        yield rarest - _LITERAL_DROP
    # Such a word is mostly met with its preposition: "consist of", "in spite of".
    if len(content) == 1 and words[-1] in _PREPOSITIONS and rarest < THRESHOLDS[0]:
        yield rarest - _DERIVED_DROP
