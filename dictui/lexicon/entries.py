"""The values that the lexicon hands out."""

from dataclasses import dataclass
from enum import StrEnum

from dictui.errors import InputError


class Pos(StrEnum):
    NOUN = "noun"
    VERB = "verb"
    ADJECTIVE = "adjective"
    ADVERB = "adverb"

    @property
    def code(self) -> int:
        """The number that stands for it in arrays."""
        return list(Pos).index(self)

    @classmethod
    def parse(cls, name: str) -> "Pos":
        """Read a part of speech, in full or as it is usually abbreviated."""
        try:
            return POS_NAMES[name.strip().lower().removesuffix(".")]
        except KeyError:
            raise InputError(
                f"{name[:40]!r} is not a part of speech; use noun, verb, adjective or adverb"
            ) from None


POS_NAMES = {
    **dict.fromkeys(("noun", "n"), Pos.NOUN),
    **dict.fromkeys(("verb", "v", "vb"), Pos.VERB),
    **dict.fromkeys(("adjective", "adj", "a", "s", "j"), Pos.ADJECTIVE),
    **dict.fromkeys(("adverb", "adv", "r"), Pos.ADVERB),
}

OFFENSIVE_LABELS = frozenset({"slur", "obscene", "offensive"})


@dataclass(frozen=True, slots=True)
class Synset:
    """One meaning, shared by a set of synonyms. Its `id` is its row in a model's index."""

    id: int
    pos: Pos
    lemmas: tuple[str, ...]
    gloss: str
    examples: tuple[str, ...]
    genus: str  # a broader or similar word, or empty


@dataclass(frozen=True, slots=True)
class Sense:
    """One lemma in one of its meanings."""

    key: str
    lemma: str
    synset: Synset
    number: int  # from 1, among the lemma's senses of this part of speech
    count: int  # occurrences in WordNet's sense-tagged texts
    labels: tuple[str, ...]
    source: str = "wordnet"

    @property
    def is_name(self) -> bool:
        return self.lemma != self.lemma.lower()

    @property
    def is_offensive(self) -> bool:
        return not OFFENSIVE_LABELS.isdisjoint(self.labels)

    @property
    def synonyms(self) -> tuple[str, ...]:
        return tuple(lemma for lemma in self.synset.lemmas if lemma != self.lemma)
