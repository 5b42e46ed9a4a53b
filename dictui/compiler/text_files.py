"""Read the project's own dictionary text, whose formats `dictionary/README.md` gives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from dictui.lexicon.entries import DICTUI, Pos
from dictui.lexicon.morphology import fold
from dictui.lexicon.occurrences import Occurrence, read_asterisks


@dataclass(frozen=True, slots=True)
class Wording:
    """What has been written about one sense, of ours or of WordNet's."""

    labels: tuple[str, ...] = ()
    definition: str = ""
    descriptions: tuple[str, ...] = ()
    uses: tuple[Occurrence, ...] = ()

    @property
    def sentences(self) -> tuple[str, ...]:
        return tuple(use.text for use in self.uses)


@dataclass(frozen=True, slots=True)
class OwnEntry:
    lemma: str
    pos: Pos
    number: int
    synonyms: tuple[str, ...]
    wording: Wording

    @property
    def key(self) -> str:
        return f"{DICTUI}:{fold(self.lemma)}:{self.pos}:{self.number}"


@dataclass(frozen=True)
class DictionaryText:
    entries: list[OwnEntry]
    wordnet: dict[str, Wording]  # by sense key
    usual: dict[str, list[str]]  # a folded word's senses that people meet, the most usual first
    sounds: dict[str, list[str]]  # ARPAbet phones, by folded word or by sense key
    avoided: list[str]


def read_text(folder: Path) -> DictionaryText:
    return DictionaryText(
        entries=[_entry(*row) for row in rows_of(*sorted(folder.glob("entries/*.tsv")))],
        wordnet={
            key: _wording(*fields)
            for key, *fields in rows_of(*sorted(folder.glob("wordnet/*.tsv")))
        },
        usual={word: keys for word, *keys in rows_of(folder / "usual.tsv")},
        sounds={word: phones.split() for word, phones in rows_of(folder / "sounds.tsv")},
        avoided=[word for (word,) in rows_of(folder / "avoided.txt")],
    )


def rows_of(*paths: Path) -> Iterator[list[str]]:
    for path in paths:
        yield from (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())


def _entry(
    lemma: str, pos: str, number: str, labels: str, definition: str, synonyms: str, *texts: str
) -> OwnEntry:
    wording = _wording(labels, definition, *texts)
    return OwnEntry(lemma, Pos(pos), int(number), _listed(synonyms), wording)


def _wording(labels: str, definition: str = "", *texts: str) -> Wording:
    read: Sequence[Occurrence] = list(map(read_asterisks, texts))
    descriptions = tuple(one.text for one in read if not one.spans)
    return Wording(_listed(labels), definition, descriptions, tuple(o for o in read if o.spans))


def _listed(text: str) -> tuple[str, ...]:
    return tuple(filter(None, text.split(", ")))
