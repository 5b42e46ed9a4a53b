"""Read dictd's format: an .index of headwords and a .dict of plain-text articles."""

import base64
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from dictui.errors import InputError
from dictui.formats import dict_wn, gcide
from dictui.formats.articles import entries_of
from dictui.formats.data_files import Extent, Opener, articles
from dictui.formats.grammar import word_class
from dictui.formats.markup import Line, Role, undeclared_lines, without_links
from dictui.formats.records import LeftOut, Record
from dictui.lexicon.morphology import squeeze

_ROW = re.compile(r"([^\t]*)\t([A-Za-z0-9+/]{1,8})\t([A-Za-z0-9+/]{1,8})(?:\t([^\t]+))?\s*")
_ABOUT = re.compile(r"00-?(database|gcide|web1913)")
_HEADWORDS = re.compile(r"((?:\S.{0,199}\n){1,50})\n+ +\S")
# FreeDict's lines of synonyms, cross-references and translated examples.
_FREEDICT_EXTRAS = re.compile(r'^( +(?:(?:Synonyms?|see): \{.*|"[^"\n]+" +- .*))$', re.MULTILINE)


def read(path: Path, open_file: Opener) -> Iterator[Record]:
    index: dict[Extent, list[str]] = defaultdict(list)
    for number, line in enumerate(open_file(path), 1):
        if not (row := _ROW.fullmatch(line.decode(errors="replace").rstrip("\r\n"))):
            raise InputError(f"line {number} is not word, offset and size; give a dictd .index")
        key, offset, size, spelled = row.groups()
        if not _ABOUT.match(key):
            index[_number(offset), _number(size)].append(spelled or key)
    for extent, article in articles(path, open_file, index):
        text = article.decode(errors="replace").replace("\r\n", "\n")
        if gcide.fits(text):
            yield from gcide.records_of(text)
        elif dict_wn.fits(text):
            yield from dict_wn.records_of(text)
        else:
            yield from _records(index[extent], text)


def _records(keys: list[str], article: str) -> Iterator[Record]:
    # Lines that stand out above an indented text are headwords, even if the index lacks some.
    block = _HEADWORDS.match(article)
    if block and {squeeze(line) for line in block[1].splitlines()} & set(map(squeeze, keys)):
        keys = [*keys, *filter(_is_word, block[1].splitlines())]
    if not all(keys):  # the index drops punctuation, which may be all that there was
        keys = [key or article.strip().partition("\n")[0].partition(" /")[0] for key in keys]
    lines = []
    for part in _FREEDICT_EXTRAS.split(article):
        if extra := _FREEDICT_EXTRAS.fullmatch(part):
            lines += _extra_lines(extra[0].strip())
            if extra[0].lstrip().startswith("see:"):
                yield LeftOut("list", "of cross-references", keys[0])
        else:
            lines += undeclared_lines(without_links(part))
    yield from entries_of(keys, lines)


def _is_word(line: str) -> bool:
    return word_class(line) is None and not re.search(r" /|[.:]$", line)


def _extra_lines(text: str) -> list[Line]:
    if text.startswith("Synonym"):
        return [Line(word, Role.SYNONYM) for word in re.findall(r"\{([^{}]+)\}", text)]
    return [Line(" ".join(text.split()), Role.EXAMPLE)] if text.startswith('"') else []


def _number(digits: str) -> int:
    return int.from_bytes(base64.b64decode(digits.rjust(8, "A")))
