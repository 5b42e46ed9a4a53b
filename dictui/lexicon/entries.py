"""The values that the lexicon hands out."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from dictui.errors import InputError


class Pos(StrEnum):
    NOUN = "noun"
    VERB = "verb"
    ADJECTIVE = "adjective"
    ADVERB = "adverb"
    PRONOUN = "pronoun"
    PREPOSITION = "preposition"
    CONJUNCTION = "conjunction"
    DETERMINER = "determiner"
    INTERJECTION = "interjection"
    UNSTATED = ""

    @property
    def code(self) -> int:
        """The number that stands for it in arrays."""
        return _CODES[self]

    @classmethod
    def parse(cls, name: str) -> "Pos":
        """Read a part of speech, in full or as it is usually abbreviated."""
        if pos := cls.named(name):
            return pos
        raise InputError(
            f"{name[:40]!r} is not a part of speech; use noun, verb, adjective or adverb"
        )

    @classmethod
    def named(cls, name: str) -> "Pos":
        """The same for a dictionary's name, where an odd one is no error."""
        return POS_NAMES.get(name.strip().lower().removesuffix("."), cls.UNSTATED)


# Lexicon files store these numbers, so none may change.
_CODES = {
    Pos.NOUN: 0,
    Pos.VERB: 1,
    Pos.ADJECTIVE: 2,
    Pos.ADVERB: 3,
    Pos.PRONOUN: 4,
    Pos.PREPOSITION: 5,
    Pos.CONJUNCTION: 6,
    Pos.DETERMINER: 7,
    Pos.INTERJECTION: 8,
    Pos.UNSTATED: 9,
}
CONTENT_POS = (Pos.NOUN, Pos.VERB, Pos.ADJECTIVE, Pos.ADVERB)
POS_NAMES = {
    **dict.fromkeys(("noun", "n", "name", "proper noun", "propn"), Pos.NOUN),
    **dict.fromkeys(("verb", "v", "vb"), Pos.VERB),
    **dict.fromkeys(("adjective", "adj", "a", "s", "j"), Pos.ADJECTIVE),
    **dict.fromkeys(("adverb", "adv", "r"), Pos.ADVERB),
    **dict.fromkeys(("pronoun", "pron"), Pos.PRONOUN),
    **dict.fromkeys(("preposition", "prep"), Pos.PREPOSITION),
    **dict.fromkeys(("conjunction", "conj"), Pos.CONJUNCTION),
    **dict.fromkeys(("determiner", "det", "article"), Pos.DETERMINER),
    **dict.fromkeys(("interjection", "interj", "intj"), Pos.INTERJECTION),
}

WORDNET, DICTUI = "wordnet", "dictui"  # the built-in sources
OFFENSIVE_LABELS = frozenset({"slur", "obscene", "offensive", "derogatory", "pejorative"})
DATED_LABELS = frozenset(
    {"obsolete", "archaic", "dated", "rare", "now rare", "dialect", "dialectal", "nonstandard"}
)
UNRATED, UNUSUAL = 0, 255  # values of `Sense.usual` that are no rank


class Inflections(NamedTuple):
    """Those that a word does not have are empty."""

    s_form: str = ""  # a plural, or a verb's third person
    past: str = ""
    past_participle: str = ""
    present_participle: str = ""
    comparative: str = ""
    superlative: str = ""


class Pronunciation(NamedTuple):
    ipa: str
    rhyme: str = ""  # the ARPAbet phones from the last stressed vowel on
    syllables: int = 0


@dataclass(frozen=True, slots=True)
class Synset:
    """One meaning, shared by a set of synonyms. Its `id` is its row in its lexicon's index."""

    id: int
    pos: Pos
    lemmas: tuple[str, ...]
    gloss: str
    examples: tuple[str, ...]
    genus: str  # a broader or similar word, or empty
    plain: str = ""  # the gloss in easy words, model-written


@dataclass(frozen=True, slots=True)
class Sense:
    """One lemma in one of its meanings."""

    key: str
    lemma: str
    synset: Synset
    number: int  # from 1, among the lemma's senses of this part of speech
    count: int  # occurrences in WordNet's sense-tagged texts
    labels: tuple[str, ...]
    source: str = WORDNET
    sentences: tuple[str, ...] = ()  # model-written examples, beside the synset's own
    usual: int = UNRATED  # from 1, among the word's senses that people meet, in all sources
    row: int = -1  # in its lexicon's sense columns, once it is stored

    @property
    def is_name(self) -> bool:
        return self.lemma != self.lemma.lower()

    @property
    def is_offensive(self) -> bool:
        return not OFFENSIVE_LABELS.isdisjoint(self.labels)

    @property
    def is_dated(self) -> bool:
        return not DATED_LABELS.isdisjoint(self.labels)

    @property
    def synonyms(self) -> tuple[str, ...]:
        return tuple(lemma for lemma in self.synset.lemmas if lemma != self.lemma)
