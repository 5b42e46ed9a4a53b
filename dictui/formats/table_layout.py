"""Tell which column of a glossary is which: by its header, or else by what is in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median
from typing import NamedTuple

from dictui.errors import InputError
from dictui.formats.grammar import word_class
from dictui.lexicon.morphology import fold, squeeze, words_of

PREVIEWED = 200  # rows
MAX_TITLE_ROWS = 10
# For each role, the names that head its column. An earlier name is a plainer one.
_NAMES = {
    "word": "word term headword lemma entry phrase expression name keyword jargon concept front "
    "begriff wort terme mot termino palabra termine parola слово термин",
    "short": "acronym abbreviation abbr abbrev initialism shortform abkurzung sigle sigla",
    "long": "standsfor expansion fullform fullname longform",
    "alias": "synonym alias aliase aka alsoknownas variant",
    "definition": "definition meaning gloss description explanation def translation sense back "
    "bedeutung definicion significado definizione определение значение",
    "pos": "pos partofspeech partsofspeech wordclass wordtype class type wortart",
    "example": "example examplesentence sentence usage usageexample exampleusage context "
    "beispiel exemple ejemplo esempio пример",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
_PRECEDENCE = list(_ROLES)
_ALWAYS_MEANING = ("definition", "meaning", "gloss", "description", "explanation", "translation")
_MAX_HEADER_WORDS = 3
_ASK_FOR_HEADER = "add a header row that has word and definition, and pos and example if any"


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]
    spaced: tuple[int, ...] = ()  # the cells that follow a comma and a space, as prose does

    @classmethod
    def of(cls, line: int, cells: Sequence[str], spaced: tuple[int, ...] = ()) -> "Row | None":
        """Without its empty last cells, or None if it has no others."""
        kept = [cell.strip() for cell in cells]
        while kept and not kept[-1]:
            kept.pop()
        return cls(line, tuple(kept), spaced) if kept else None

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True, slots=True)
class Layout:
    """The columns that have each role."""

    words: tuple[int, ...]
    glosses: tuple[int, ...]
    pos: int | None
    examples: tuple[int, ...]
    aliases: tuple[int, ...]  # each cell lists other words for the same entry
    width: int
    first_line: int
    header: tuple[str, ...] = ()

    @property
    def used(self) -> set[int | None]:
        return {*self.words, *self.glosses, self.pos, *self.examples, *self.aliases}


def is_header(cells: Sequence[str]) -> bool:
    return _named_layout(Row(0, tuple(cells)), is_first=True) is not None


def header_of(rows: Sequence[Row]) -> Layout | None:
    """The layout that a header among the first rows names, if one does."""
    first = next((row for row in rows if len(row.cells) > 1), None)
    layouts = (_named_layout(row, row is first) for row in rows[: MAX_TITLE_ROWS + 1])
    return next(filter(None, layouts), None)


def layout_of(rows: Sequence[Row], has_header: bool = False) -> Layout:
    """`rows` are the first of the file's. With `has_header`, the very first is one for certain."""
    if layout := header_of(rows):
        return layout
    body = [row for row in rows[has_header:] if len(row.cells) > 1]
    if not body:
        raise InputError(
            "no row has a word and its definition; give a table with both, "
            'or lines such as "term: definition"'
        )
    roles = _by_content(body)
    if not has_header and _may_be_header(body, roles):
        raise InputError(f"line {body[0].line} may be a header or an entry; {_ASK_FOR_HEADER}")
    for row in body:
        if re.search(r"(?::| [-–—]) \S+ \S+ \S", row.cell(roles["word"])):
            raise InputError(
                f"line {row.line} may part its word from its definition at either of two signs; "
                f"use one sign throughout, or {_ASK_FOR_HEADER}"
            )
    width = max(1 + max(roles.values()), int(median(len(row.cells) for row in body)))
    return Layout(
        words=(roles["word"],),
        glosses=(roles["definition"],),
        pos=roles.get("pos"),
        examples=(roles["example"],) if "example" in roles else (),
        aliases=(),
        width=width,
        first_line=rows[0].line + 1 if has_header else body[0].line,
        header=rows[0].cells if has_header else (),
    )


def _may_be_header(rows: Sequence[Row], roles: dict[str, int]) -> bool:
    """Whether the first row could be a header in words that are not known here."""
    lengths = [len(row.cell(roles["definition"]).split()) for row in rows]
    if lengths[0] > _MAX_HEADER_WORDS or word_class(rows[0].cell(roles.get("pos"))):
        return False
    return any(_name(cell) for cell in rows[0].cells) or 4 * lengths[0] < median(lengths)


def _named_layout(row: Row, is_first: bool) -> Layout | None:
    """A name of several words, as "Business Term" is, counts only in the table's first row."""
    names = list(map(_name, row.cells))
    for role in ("word", "definition") if is_first else ():
        if not any(_ROLES.get(name) == role for name in names):
            names = [n or _loose_name(c, role) for n, c in zip(names, row.cells, strict=True)]

    def having(role: str) -> list[int]:
        columns = [column for column, name in enumerate(names) if _ROLES.get(name) == role]
        return sorted(columns, key=lambda column: _PRECEDENCE.index(names[column]))

    words = having("word")[:1] + having("short")[:1] + having("long")[:1]
    glosses = having("definition")
    glosses[1:] = [column for column in glosses[1:] if names[column] in _ALWAYS_MEANING]
    if not glosses and having("short") and len(words) > 1:
        glosses = [column for column in words if column not in having("short")]
        words = having("short")[:1]
    elif not glosses and having("long") and len(words) > 1:
        words, glosses = words[:1], words[1:]
    if not (words and glosses):
        return None
    return Layout(
        words=tuple(words),
        glosses=tuple(glosses),
        pos=next(iter(having("pos")), None),
        examples=tuple(having("example")),
        aliases=tuple(having("alias")),
        width=len(row.cells),
        first_line=row.line + 1,
        header=row.cells,
    )


def _name(cell: str) -> str:
    """The known name that a cell is, less any plural, number or remark; or else empty."""
    name = squeeze(cell[:200].partition("(")[0]).rstrip("0123456789")
    return next((known for known in (name, name.removesuffix("s")) if known in _ROLES), "")


def _loose_name(cell: str, role: str) -> str:
    words = words_of(cell[:200])
    if not 1 < len(words) <= _MAX_HEADER_WORDS or words[0] in ("a", "an", "the", "to"):
        return ""
    # "Term definition" is a definition, so the last word decides if it can.
    name = _name(words[-1]) or _name(words[0])
    return name if _ROLES.get(name) == role else ""


def _by_content(rows: Sequence[Row]) -> dict[str, int]:
    roles: dict[str, int] = {}
    texts: dict[int, list[str]] = {}
    for column in range(max(len(row.cells) for row in rows)):
        cells = [cell for row in rows if (cell := row.cell(column))]
        is_repetitive = column > 0 and len(cells) > 5 * len(set(cells))  # a source, or a category
        if cells and fmean(bool(word_class(cell)) for cell in cells) > 0.6:
            roles["pos"] = column
        elif cells and not is_repetitive and not all(map(str.isdigit, cells)):
            texts[column] = [row.cell(column) for row in rows]
    if len(texts) < 2:
        raise InputError(
            f"cannot tell which columns have the words and definitions; {_ASK_FOR_HEADER}"
        )

    # The word comes first, unless that column is plainly prose and another is not.
    length = {column: fmean(len(cell.split()) for cell in cells) for column, cells in texts.items()}
    full = [column for column, cells in texts.items() if all(cells)] or list(texts)
    first, shortest = min(texts), min(full, key=length.__getitem__)
    roles["word"] = shortest if length[first] > max(3, 2 * length[shortest]) else first
    words = texts.pop(roles["word"])
    uses = {column: _share_using(words, cells) for column, cells in texts.items()}
    example = max(uses, key=uses.__getitem__)
    if len(texts) > 1 and uses[example] > 0.5:
        roles["example"] = example
        del texts[example]
    if len(texts) > 1:
        late = next(row.line for row in rows if row.cell(max(texts)))
        raise InputError(
            f"cannot tell what cell {max(texts) + 1} of line {late} is; {_ASK_FOR_HEADER}, "
            "or put quotes around a cell that has the separator in it"
        )
    return roles | {"definition": min(texts)}


def _share_using(words: Sequence[str], cells: Sequence[str]) -> float:
    """Of the cells that are filled, those that have the start of a word of their row's term."""
    pairs = [
        (fold(term).split(), fold(cell)) for term, cell in zip(words, cells, strict=True) if cell
    ]
    return fmean(any(word[:4] in cell for word in term) for term, cell in pairs)
