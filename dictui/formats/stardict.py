"""Read StarDict: an .ifo of settings, an .idx of headwords, a .dict, and perhaps a .syn."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from dictui.errors import InputError
from dictui.formats import markup
from dictui.formats.articles import entries_of
from dictui.formats.data_files import Extent, Opener, articles, beside
from dictui.formats.markup import Line, Role
from dictui.formats.records import Entry, Form, LeftOut, Record
from dictui.lexicon.entries import Pos
from dictui.lexicon.morphology import fold

# The types of field. The others hold pictures and sounds.
_TEXTS: dict[str, Callable[[str], list[Line]]] = {
    **dict.fromkeys("ml", markup.undeclared_lines),
    **dict.fromkeys("hg", markup.html_lines),
    "x": markup.xdxf_lines,
    "k": markup.powerword_lines,
    "n": markup.wordnet_lines,
    "w": markup.wiki_lines,
}
_PHONETIC = "ty"


def read(path: Path, open_file: Opener) -> Iterator[Record]:
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    if not lines or lines[0].strip() != "StarDict's dict ifo file":
        raise InputError("this is not a StarDict .ifo file; download the files again")
    pairs = (line.partition("=") for line in lines)
    settings = {name.strip(): value.strip() for name, _, value in pairs}
    offset_size = 8 if settings.get("idxoffsetbits") == "64" else 4
    rows = list(
        _rows(open_file(beside(path, ".idx", ".idx.gz", ".idx.dz")).read(), offset_size + 4)
    )
    if str(len(rows)) != settings.get("wordcount"):
        raise InputError("the .idx does not have the .ifo's wordcount; download the files again")
    index: dict[Extent, list[str]] = defaultdict(list)
    for word, place in rows:
        index[_extent(place)].append(word)

    synonyms: dict[Extent, list[str]] = defaultdict(list)
    if paths := list(filter(Path.exists, map(path.with_suffix, (".syn", ".syn.dz", ".syn.gz")))):
        for form, place in _rows(open_file(paths[0]).read(), 4):
            if (row := int.from_bytes(place)) < len(rows):
                synonyms[_extent(rows[row][1])].append(form)
            else:
                yield LeftOut("form", "of no headword", form)
    elif (count := settings.get("synwordcount", "")).isdecimal():
        yield LeftOut("form", f"in {path.stem}.syn, which is missing", count=int(count[:12]))

    _drop_homograph_numbers(index)
    uses = Counter(word for words in index.values() for word in set(map(fold, words)))
    for extent, article in articles(path, open_file, index):
        words = index[extent]
        records = list(entries_of(words, _lines(article, settings.get("sametypesequence", ""))))
        is_homograph = uses[fold(words[0])] > 1
        yield from _with_forms(records, words[0], synonyms.get(extent, []), is_homograph)


def _extent(place: bytes) -> Extent:
    return int.from_bytes(place[:-4]), int.from_bytes(place[-4:])


def _drop_homograph_numbers(index: dict[Extent, list[str]]) -> None:
    """Where "son" and "son.1" share an article, "son.2" is a second "son"."""
    numbered = {word for words in index.values() for word in words if f"{word}.1" in words[:9]}
    for words in index.values() if numbered else ():
        for place, word in enumerate(words):
            stem, _, number = word.rpartition(".")
            if stem in numbered and number.isdigit():
                words[place] = stem


def _with_forms(
    records: list[Record], lemma: str, forms: list[str], is_homograph: bool
) -> Iterator[Record]:
    """The .syn file's forms lead to one article, and not to others with the same headword."""
    classes = {record.pos for record in records if isinstance(record, Entry)}
    if is_homograph and Pos.UNSTATED in classes:
        for record in records:
            if isinstance(record, Entry):
                record = replace(record, words=(*record.words, *forms))
            yield record
    else:
        yield from records
        for pos in sorted(classes) if is_homograph else [Pos.UNSTATED]:
            yield from (Form(form, pos, lemma) for form in forms)


def _lines(article: bytes, kinds: str) -> list[Line]:
    lines = []
    for kind, data in _fields(article, kinds):
        if kind in _TEXTS:
            lines += _TEXTS[kind](data.decode(errors="replace"))
        elif kind in _PHONETIC:
            lines.append(Line(data.decode(errors="replace"), Role.SOUND))
        else:
            lines.append(Line("", Role.MEDIA))
    return lines


def _rows(data: bytes, size: int) -> Iterator[tuple[str, bytes]]:
    """Each row is a word, a NUL, and `size` bytes."""
    row, start = re.compile(rb"([^\0]*)\0(.{%d})" % size, re.DOTALL), 0
    while found := row.match(data, start):
        start = found.end()
        yield found[1].decode(errors="replace"), found[2]


def _fields(article: bytes, kinds: str) -> Iterator[tuple[str, bytes]]:
    """Without `kinds`, each field opens with its own. With them, the last has no end or size."""
    while article:
        if kinds:
            kind, kinds, is_last = kinds[0], kinds[1:], len(kinds) == 1
        else:
            kind, article, is_last = chr(article[0]), article[1:], False
        if is_last:
            data, article = article, b""
        elif kind.islower():
            data, _, article = article.partition(b"\0")
        else:
            end = 4 + int.from_bytes(article[:4])
            data, article = article[4:end], article[end:]
        yield kind, data
