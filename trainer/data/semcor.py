"""Read sense-tagged text: SemCor's SGML, with one token a line, or a table of sentences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from dictui.errors import InputError
from dictui.lexicon.occurrences import Marked, read_asterisks

from .files import read_table

_SENTENCE = re.compile(r"<s snum=\d+>(.*?)</s>", re.DOTALL)
_TOKEN = re.compile(r"<(?:wf|punc)([^>]*)>([^<]*)</")
_ATTRIBUTE = re.compile(r'(\w+)="?([^\s"]+)')
_QUOTES = {"``": '"', "''": '"'}


@dataclass(frozen=True, slots=True)
class Tagged:
    """One use of a word, with the keys of the senses that are right for it."""

    document: str
    context: Marked
    keys: tuple[str, ...]


def read_semcor(folder: Path) -> Iterator[Tagged]:
    paths = sorted(path for path in folder.rglob("br-*") if path.is_file())
    if not paths:
        raise InputError(f"{folder} has no SemCor files (br-*); give the folder that has brown1")
    for path in paths:
        for sentence in _SENTENCE.findall(path.read_text(encoding="utf-8", errors="replace")):
            tokens = _TOKEN.findall(sentence)
            texts = [text for _, text in tokens]
            for place, (attributes, _) in enumerate(tokens):
                tags = dict(_ATTRIBUTE.findall(attributes))
                # A name is tagged with its kind ("person"), which is no sense of the name.
                if {"lemma", "lexsn"} <= tags.keys() and "pn" not in tags:
                    keys = tuple(f"{tags['lemma']}%{key}" for key in tags["lexsn"].split(";"))
                    yield Tagged(path.name, mark_token(texts, place), keys)


def read_tagged(path: Path) -> Iterator[Tagged]:
    """A row that allows several senses is too coarse to learn from."""
    for _, _, sentence, keys in read_table(path, "lemma", "POS", "sentence", "sense keys"):
        found = read_asterisks(sentence)
        if found.spans and " " not in keys:
            yield Tagged(found.text, found.parts, (keys,))


def mark_token(tokens: Sequence[str], place: int) -> Marked:
    """Turn a treebank's tokens back into a sentence, split around one of them."""
    words = [_QUOTES.get(token, token).replace("_", " ") for token in tokens]
    before, after = " ".join(words[:place]), " ".join(words[place + 1 :])
    return (f"{before} ".replace(" n't", "n't"), words[place], f" {after}".replace(" n't", "n't"))
