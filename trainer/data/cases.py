"""Read the cases that the rankers are fitted on, and those that a model is scored on."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from dictui.lexicon.matching import Matcher
from dictui.lexicon.occurrences import Occurrence, read_asterisks
from dictui.lexicon.store import Lexicon

from .entries import Defined
from .files import read_table
from .splits import Split, split_of_word

FITTING_LOOKUPS = Path(__file__).with_name("fitting.lookups.tsv")
FITTING_REQUESTS = Path(__file__).with_name("fitting.requests.tsv")


@dataclass(frozen=True, slots=True)
class LookUp:
    kind: str
    occurrence: Occurrence
    lemma: str
    meaning: str
    ids: frozenset[str]  # of the built-in senses that are right; there may be none


@dataclass(frozen=True, slots=True)
class Request:
    kind: str
    text: str
    answers: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class IdiomUse:
    idiom: str
    is_idiomatic: bool
    occurrence: Occurrence  # of one of its words


@dataclass(frozen=True, slots=True)
class UnknownWord:
    word: str
    occurrence: Occurrence
    reference: str


def read_lookups(path: Path) -> list[LookUp]:
    rows = read_table(path, "kind", "sentence", "lemma", "meaning", "sense ids")
    return [
        LookUp(kind, read_asterisks(sentence), lemma, meaning, frozenset(_listed(ids)))
        for kind, sentence, lemma, meaning, ids in rows
    ]


def read_requests(path: Path) -> list[Request]:
    rows = read_table(path, "kind", "request", "answers")
    return [Request(kind, text, _listed(answers)) for kind, text, answers in rows]


def read_substitutes(path: Path) -> list[Request]:
    """People's substitutes for a word in its sentence, as lemmas, most votes first."""
    rows = read_table(path, "lemma", "POS", "sentence", "substitutes")
    return [Request("replace", sentence, _listed(words)) for _, _, sentence, words in rows]


def read_idioms(path: Path, for_fitting: bool) -> list[IdiomUse]:
    """MAGPIE's uses. Every other row is for fitting, and the rest are for scoring."""
    rows = read_table(path, "idiom", "idiomatic or literal", "word", "sentence")
    return [
        IdiomUse(idiom, label == "idiomatic", read_asterisks(sentence))
        for idiom, label, _, sentence in rows[for_fitting::2]
    ]


def unknown_words(
    entries: Iterable[Defined], split: Split, is_known: Callable[[str], object]
) -> Iterator[UnknownWord]:
    """For each word set aside, its first sense that has an example with the word in it."""
    matcher, seen = Matcher(Lexicon()), set()
    for entry in entries:
        if entry.examples and entry.word not in seen and split_of_word(entry.word) is split:
            found = matcher.locate(entry.word, (), entry.examples[0])
            if found and not is_known(entry.word):
                seen.add(entry.word)
                yield UnknownWord(entry.word, found, entry.gloss)


def _listed(text: str) -> tuple[str, ...]:
    return tuple(filter(None, text.split("|")))
