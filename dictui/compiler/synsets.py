"""Join WordNet's files and our wording into the senses and relations of each synset."""

from collections.abc import Container, Iterator, Mapping
from pathlib import Path

from dictui.compiler import wordnet
from dictui.compiler.text_files import Wording
from dictui.compiler.wordnet import DataLine, Pointer
from dictui.lexicon.entries import Sense, Synset
from dictui.lexicon.labels import labels_of
from dictui.lexicon.morphology import fold
from dictui.lexicon.writer import Relation

_KINDS = {
    "antonym": "antonym",
    "broader": "broader",
    "narrower": "narrower",
    "similar": "similar",
    "see also": "similar",
    "derived": "family",
    "pertains to": "family",
}
_NO_WORDING = Wording()


class WordNet:
    def __init__(
        self, folder: Path, wordings: Mapping[str, Wording], avoided: Container[str]
    ) -> None:
        self._wordings, self._avoided = wordings, avoided
        self._index = wordnet.read_sense_index(folder)
        self.lines = {line.address: line for line in wordnet.read_synsets(folder)}
        self.senses = {
            line.address: list(self._senses(row, line))
            for row, line in enumerate(self.lines.values())
        }

    def concepts(self) -> Iterator[tuple[int, int]]:
        """Each interlingual id with its synset's row."""
        rows = (
            senses[0].synset.id
            for pos in wordnet.CONCEPT_ORDER
            for (kind, _), senses in self.senses.items()
            if kind is pos
        )
        return enumerate(rows, 1)

    def relations(self, line: DataLine) -> Iterator[Relation]:
        for pointer in line.pointers:
            if (kind := _KINDS.get(pointer.kind)) and (word := self._target(pointer)):
                lemma = ("", *line.lemmas)[pointer.source_place]
                if lemma != word:  # the noun "bank" is derived from the verb
                    yield kind, lemma, word
        # Most adjectives have no antonym but that of the one that they are similar to.
        if not any(pointer.kind == "antonym" for pointer in line.pointers):
            heads = (self.lines[p.target] for p in line.pointers if p.kind == "similar")
            opposites = (p for head in heads for p in head.pointers if p.kind == "antonym")
            yield from (("antonym", "", word) for word in map(self._target, opposites) if word)

    def _target(self, pointer: Pointer) -> str:
        """The word pointed to, or the synset's first; never one that gives offence."""
        place, lemmas = pointer.target_place, self.lines[pointer.target].lemmas
        offensive = {fold(s.lemma) for s in self.senses[pointer.target] if s.is_offensive}
        for lemma in lemmas[place - 1 : place] if place else lemmas:
            if (word := fold(lemma)) not in offensive and word not in self._avoided:
                return lemma
        return ""

    def _senses(self, row: int, line: DataLine) -> Iterator[Sense]:
        # "Earth" and "earth" in one synset have one sense key; the first spelling takes it.
        indexed = {
            (place, lemma): entry
            for place, lemma in enumerate(line.lemmas, 1)
            if (entry := self._index.pop((line.address, lemma.lower()), None))
        }
        wordings = [self._wordings.get(entry.key, _NO_WORDING) for entry in indexed.values()]
        kinds = ("broader", "similar", "pertains to")
        genus = next((self.lines[p.target].lemmas[0] for p in line.pointers if p.kind in kinds), "")
        plain = next(filter(None, (wording.definition for wording in wordings)), "")
        synset = Synset(row, line.address[0], line.lemmas, line.gloss, line.examples, genus, plain)
        for ((place, lemma), entry), wording in zip(indexed.items(), wordings, strict=True):
            usages = (
                self.lines[pointer.target].lemmas[0]
                for pointer in line.pointers
                if pointer.kind == "usage" and pointer.source_place in (0, place)
            )
            labels = labels_of([*usages, *wording.labels], line.gloss)
            number, count = entry.number, entry.count
            yield Sense(
                entry.key, lemma, synset, number, count, labels, sentences=wording.sentences
            )
