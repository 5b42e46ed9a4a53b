"""The four kinds of example that the model learns from, still as text."""

from dataclasses import dataclass, field

from dictui.lexicon.entries import Pos
from dictui.lexicon.occurrences import Marked


@dataclass(frozen=True, slots=True)
class Example:
    passage: Marked
    source: str  # the recipe gives each source its share of a batch
    weight: float  # within its source
    held_out: bool


@dataclass(frozen=True, slots=True)
class Description(Example):
    """A text that should lead to a word."""

    word: int
    pos: Pos
    synset: int | None  # None when another dictionary gave it, and any of the word's may be meant


@dataclass(frozen=True, slots=True)
class Use(Example):
    """A word in context, which should lead to one of its senses."""

    synset: int
    counts: tuple[tuple[int, int], ...]  # each sense that the word could have, with its tag count


@dataclass(frozen=True, slots=True)
class DecoderExample(Example):
    """What the decoder should write for a sense, or for a word whose entry is hidden."""

    text: str
    synset: int | None = None  # if the passage is that synset's own


@dataclass
class Corpus:
    """The synsets and words of the first lexicon keep their numbers, and the others' follow."""

    synsets: list[Marked]
    synset_pos: list[Pos]
    words: list[Marked]
    word_synsets: list[list[int]]
    descriptions: list[Description] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)
    rewordings: list[DecoderExample] = field(default_factory=list)
    guesses: list[DecoderExample] = field(default_factory=list)
