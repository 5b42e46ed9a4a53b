"""Read WordNet's database files, whose format wndb(5) and senseidx(5) describe."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from dictui.lexicon.entries import POS_NAMES, Pos

Address = tuple[Pos, int]  # a data file and the offset that names a synset in it

_FILE_NAMES = {Pos.NOUN: "noun", Pos.VERB: "verb", Pos.ADJECTIVE: "adj", Pos.ADVERB: "adv"}
_KEY_POS = {"1": Pos.NOUN, "2": Pos.VERB, "3": Pos.ADJECTIVE, "4": Pos.ADVERB, "5": Pos.ADJECTIVE}
_RELATIONS = {  # the pointers that dictui has a use for
    "!": "antonym",
    "@": "broader",
    "@i": "broader",
    "~": "narrower",
    ";u": "usage",
    "&": "similar",
    "^": "see also",
    "$": "see also",  # a verb of like meaning
    "+": "derived",
    "\\": "pertains to",
}
# The interlingual index began as WordNet 3.0's adjectives and adverbs, then verbs, then nouns.
CONCEPT_ORDER = (Pos.ADJECTIVE, Pos.ADVERB, Pos.VERB, Pos.NOUN)
# Examples follow the definition in quotes. A quotation inside a definition follows a word.
_EXAMPLES_START = re.compile(r'(?:\s*[;:,]\s*(?:e\.g\.,?\s*)?|(?<=\))\s*)"')
_EXAMPLE = re.compile(r'"([^"]+)(?:"|$)')


@dataclass(frozen=True, slots=True)
class Pointer:
    kind: str
    target: Address
    source_place: int  # which lemma, from 1; 0 for the whole synset
    target_place: int


@dataclass(frozen=True, slots=True)
class DataLine:
    """A synset as the data files have it."""

    address: Address
    lemmas: tuple[str, ...]
    gloss: str
    examples: tuple[str, ...]
    pointers: tuple[Pointer, ...]


@dataclass(frozen=True, slots=True)
class IndexedSense:
    key: str
    number: int
    count: int


def read_synsets(folder: Path) -> Iterator[DataLine]:
    for pos, name in _FILE_NAMES.items():
        for line in _lines(folder / f"data.{name}"):
            if not line.startswith(" "):  # the licence is indented
                yield _parse_synset(line, pos)


def read_sense_index(folder: Path) -> dict[tuple[Address, str], IndexedSense]:
    """Senses by their synset and lower-case lemma."""
    senses = {}
    for key, offset, number, count in map(str.split, _lines(folder / "index.sense")):
        lemma, kind = key.split("%")
        address = (_KEY_POS[kind[0]], int(offset))
        senses[address, lemma.replace("_", " ")] = IndexedSense(key, int(number), int(count))
    return senses


def read_irregular_forms(folder: Path) -> Iterator[tuple[str, Pos, str]]:
    """Each irregular form with its part of speech and base form."""
    for pos, name in _FILE_NAMES.items():
        for form, *bases in map(str.split, _lines(folder / f"{name}.exc")):
            yield from ((form, pos, base) for base in bases)


def split_gloss(text: str) -> tuple[str, tuple[str, ...]]:
    """Separate a definition from the examples that follow it."""
    text = text.strip().replace("`", "'")
    for start in _EXAMPLES_START.finditer(text):
        definition = text[: start.start()]
        if definition.count("(") <= definition.count(")"):
            examples = (found.strip("; ") for found in _EXAMPLE.findall(text, start.start()))
            return definition.rstrip(";: "), tuple(filter(None, examples))
    return text.rstrip(";: "), ()


def _parse_synset(line: str, pos: Pos) -> DataLine:
    head, text = line.split("|", 1)
    offset, _, _, lemma_count, *fields = head.split()
    end = 2 * int(lemma_count, 16)
    # An adjective may carry a position marker, as in "galore(ip)".
    lemmas = tuple(word.split("(")[0].replace("_", " ") for word in fields[:end:2])
    pointers = []
    for start in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
        symbol, target, target_pos, places = fields[start : start + 4]
        if kind := _RELATIONS.get(symbol):
            address = (POS_NAMES[target_pos], int(target))
            pointers.append(Pointer(kind, address, *divmod(int(places, 16), 256)))
    return DataLine((pos, int(offset)), lemmas, *split_gloss(text), tuple(pointers))


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()
