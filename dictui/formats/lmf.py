"""Read wordnets in WN-LMF, the XML of the Global WordNet Association."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import BinaryIO, NamedTuple
from xml.etree.ElementTree import Element, ParseError, iterparse

from dictui.errors import InputError
from dictui.formats.records import Entry, Form, Language, LeftOut, Record, Sound
from dictui.lexicon.entries import Pos

ROOT = "LexicalResource"
_RELATIONS = {"hypernym": "broader", "instance_hypernym": "broader", "hyponym": "narrower"}
_USAGE = "exemplifies"
_CONCEPT = re.compile(r"i([0-9]{1,9})")
_NO_BASE = "belonging to the wordnet that this one extends; add a folder that holds both"


class _Member(NamedTuple):
    entry: str  # its id
    number: int
    sense: str  # its id


@dataclass(slots=True)
class _Word:
    lemma: str = ""  # empty until the lexicon that has it is read
    pos: Pos = Pos.UNSTATED
    senses: int = 0
    forms: tuple[str, ...] = ()


@dataclass(slots=True)
class _Synset:
    is_given: bool = False  # and not just referred to
    concept: int | None = None
    members: list[_Member] = field(default_factory=list)
    definitions: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    links: tuple[tuple[str, str], ...] = ()


def read(file: BinaryIO) -> Iterator[Record]:
    return read_together([file])


def read_together(files: Iterable[BinaryIO]) -> Iterator[Record]:
    """An extension adds to the entries and synsets of a lexicon in any of the files."""
    wordnet = _Wordnet()
    for file in files:
        try:
            yield from wordnet.parse(file)
        except KeyError as error:
            raise InputError(f"an element lacks its {error}; give valid WN-LMF") from error
        except (ParseError, ValueError, LookupError) as error:
            raise InputError(f"the XML is broken ({error}); download or export it again") from error
    yield from wordnet.records()


class _Wordnet:
    """Everything is kept by its id until the end, since any part can refer to any other."""

    def __init__(self) -> None:
        self._words: dict[str, _Word] = defaultdict(_Word)
        self._synsets: dict[str, _Synset] = defaultdict(_Synset)
        self._owners: dict[str, _Word] = {}  # by sense
        self._antonyms: dict[str, list[str]] = defaultdict(list)  # by sense
        self._examples: dict[str, list[str]] = defaultdict(list)  # by sense
        self._is_extension = False

    def parse(self, file: BinaryIO) -> Iterator[Record]:
        events = iterparse(file, ("start", "end"))
        _, parent = next(events)
        if parent.tag != ROOT:
            raise InputError(f"this XML is not a wordnet; give WN-LMF, whose root is {ROOT}")
        for event, element in events:
            tag = element.tag.removeprefix("External")
            if event == "start" and tag in ("Lexicon", "LexiconExtension"):
                parent = element
                self._is_extension |= tag != "Lexicon"
                yield Language(element.attrib["language"].partition("-")[0])
            elif event == "end" and tag == "LexicalEntry":
                yield from self._entry(element)
                parent.clear()  # or the whole tree would stay in memory
            elif event == "end" and tag == "Synset":
                self._synset(element)
                parent.clear()

    def records(self) -> Iterator[Record]:
        for word in self._words.values():
            for form in word.forms:
                yield Form(form, word.pos, word.lemma) if word.lemma else LeftOut("form", _NO_BASE)
        for name, synset in self._synsets.items():
            members = [member for member in synset.members if self._words[member.entry].lemma]
            if not (synset.is_given or synset.definitions):
                members = []
            if lost := len(synset.members) - len(members):
                why = _NO_BASE if self._is_extension else "whose synset is missing"
                yield LeftOut("sense", why, name, lost)
            if members:
                yield self._meaning(synset, members)
            elif not synset.members and (synset.definitions or synset.examples):
                yield LeftOut("synset", "with no word" if synset.is_given else _NO_BASE, name)

    def _entry(self, element: Element) -> Iterator[Sound]:
        name = element.get("id") or f"#{len(self._words)}"
        word = self._words[name]
        if (written := element.find("Lemma")) is not None:
            if word.lemma:  # a file that repeats an id
                word = self._words[name := f"#{len(self._words)}"]
            word.lemma = written.attrib["writtenForm"]
            word.pos = Pos.named(written.get("partOfSpeech", ""))
            for ipa in _texts(written, "Pronunciation"):
                yield Sound(word.lemma, ipa)
        word.forms += tuple(form.attrib["writtenForm"] for form in element.findall("Form"))
        for sense in (*element.findall("Sense"), *element.findall("ExternalSense")):
            key = sense.get("id", "")
            if sense.tag == "Sense":
                word.senses += 1
                self._owners[key] = word
                self._synsets[sense.attrib["synset"]].members.append(
                    _Member(name, word.senses, key)
                )
            for kind, target in _links(sense, "SenseRelation"):
                if kind == "antonym":
                    self._antonyms[key].append(target)
            for example in _texts(sense, "Example"):
                self._examples[key].append(example)

    def _synset(self, element: Element) -> None:
        synset = self._synsets[element.attrib["id"]]
        synset.is_given |= element.tag == "Synset"
        if concept := _CONCEPT.fullmatch(element.get("ili", "")):
            synset.concept = int(concept[1])
        synset.definitions += _texts(element, "Definition") or _texts(element, "ILIDefinition")
        synset.examples += _texts(element, "Example")
        synset.links += tuple(
            link for link in _links(element, "SynsetRelation") if link[0] in (*_RELATIONS, _USAGE)
        )

    def _meaning(self, synset: _Synset, members: list[_Member]) -> Entry:
        words = [self._words[member.entry] for member in members]
        links = [
            (kind, self._words[other.members[0].entry].lemma)
            for kind, target in synset.links
            if (other := self._synsets.get(target)) and other.members
        ]
        relations = [(_RELATIONS[kind], "", word) for kind, word in links if kind in _RELATIONS]
        relations += [
            ("antonym", word.lemma, self._owners[sense].lemma)
            for member, word in zip(members, words, strict=True)
            for sense in self._antonyms.get(member.sense, ())
            if sense in self._owners
        ]
        own_examples = (text for one in members for text in self._examples.get(one.sense, ()))
        return Entry(
            tuple(word.lemma for word in words),
            words[0].pos,
            "; ".join(dict.fromkeys(synset.definitions)),
            examples=(*synset.examples, *own_examples),
            labels=tuple(word for kind, word in links if kind == _USAGE),
            relations=tuple(relations),
            numbers=tuple(member.number for member in members),
            concept=synset.concept,
        )


def _texts(element: Element, tag: str) -> tuple[str, ...]:
    return tuple(text for child in element.findall(tag) if (text := (child.text or "").strip()))


def _links(element: Element, tag: str) -> Iterator[tuple[str, str]]:
    for link in element.findall(tag):
        yield link.attrib["relType"], link.attrib["target"]
