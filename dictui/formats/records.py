"""What every reader yields."""

from dataclasses import dataclass

from dictui.lexicon.entries import Pos


@dataclass(frozen=True, slots=True)
class Entry:
    """One meaning of one or more headwords."""

    words: tuple[str, ...]
    pos: Pos
    gloss: str
    examples: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()  # those that are not headwords of this entry
    relations: tuple[tuple[str, str, str], ...] = ()  # see lexicon.writer.Relation
    numbers: tuple[int, ...] = ()  # its place among each word's senses, if not the file's order
    concept: int | None = None  # in the Collaborative Interlingual Index of wordnets
    is_pointer: bool = False  # its gloss only names another word, as "short for..." does


@dataclass(frozen=True, slots=True)
class Form:
    """An inflection, or another spelling, that leads to a lemma."""

    form: str
    pos: Pos
    lemma: str
    gloss: str = ""  # what the dictionary says of it, which stands in for a lemma that is missing


@dataclass(frozen=True, slots=True)
class Sound:
    word: str
    ipa: str


@dataclass(frozen=True, slots=True)
class Language:
    """The language of the definitions, where the file states it."""

    code: str


@dataclass(frozen=True, slots=True)
class LeftOut:
    """Something in the file that is not taken. An import ends with the count of each kind."""

    what: str  # a noun in the singular
    why: str  # it follows the noun, and reads right after the plural too
    where: str = ""  # a headword or a line, to find an instance by
    count: int = 1


Record = Entry | Form | Sound | Language | LeftOut
