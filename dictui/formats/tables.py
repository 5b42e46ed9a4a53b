"""Make entries of a glossary's rows, from whichever kind of file they came."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from dictui.errors import InputError
from dictui.formats.grammar import word_class
from dictui.formats.markup import Role, flattened, has_html, html_lines
from dictui.formats.records import Entry, LeftOut, Record
from dictui.formats.table_layout import PREVIEWED, Layout, Row, header_of, layout_of
from dictui.lexicon.entries import Pos
from dictui.lexicon.morphology import squeeze
from dictui.lexicon.text import MAX_WORD

_LETTER_HEADING = re.compile(r"[-–—\[ ]*(?:[^\W\d_](?: ?[-–] ?[^\W\d_])?|#|0[-–]9)[-–—\]: ]*")
_QUOTE_IT = "put quotes around a cell that has the separator in it, or in Markdown write \\|"


@dataclass(frozen=True, slots=True)
class Table:
    name: str  # as an error calls it
    rows: list[Row]
    has_header: bool = False  # for certain, whatever its words


def is_letter_heading(text: str, following: str) -> bool:
    """A letter alone is a term that lacks its definition, unless the next term starts with it."""
    if not _LETTER_HEADING.fullmatch(text):
        return False
    letters = squeeze(text)
    is_plain = len(letters) != 1 or _LETTER_HEADING.fullmatch(following)
    return bool(is_plain) or squeeze(following[:MAX_WORD]).startswith(letters)


def records_of_several(tables: Sequence[Table]) -> Iterator[Record]:
    """Where some tables have a glossary's header, the others are taken to be something else."""
    filled = [table for table in tables if table.rows]
    named = [table for table in filled if header_of(table.rows)]
    for table in filled:
        if named and table not in named:
            yield LeftOut("table", "with no header that has word and definition", table.name)
            continue
        try:
            yield from records_of(table.rows, table.has_header)
        except InputError as error:
            raise InputError(f"in {table.name}, {error}") from error


def records_of(
    rows: Sequence[Row], has_header: bool = False, is_html: bool | None = None
) -> Iterator[Record]:
    """Cells are text, unless `is_html` says otherwise or most of the rows have tags."""
    layout = layout_of(rows[:PREVIEWED], has_header)
    body = [row for row in rows if row.line >= layout.first_line and row.cells != layout.header]
    if is_html is None:
        is_html = sum(any(map(has_html, row.cells)) for row in body) > max(1, len(body) / 2)
    for row in rows[:PREVIEWED]:
        if row.line < layout.first_line and row.cells != layout.header:
            yield LeftOut("line", "of titles or headings", f"line {row.line}")
    for column in sorted(set(range(layout.width)) - layout.used):
        if any(row.cell(column) for row in body):
            name = Row(0, layout.header).cell(column) or f"column {column + 1}"
            yield LeftOut("column", "that dictui has no use for", name)
    for row, following in zip_longest(body, body[1:], fillvalue=Row(0, ())):
        if is_html:
            cells = list(map(html_lines, row.cells))
            if media := sum(line.role is Role.MEDIA for cell in cells for line in cell):
                yield LeftOut("file", "of pictures or sound", f"line {row.line}", media)
            row = row._replace(cells=tuple(map(flattened, cells)))
        filled = list(filter(None, row.cells))
        next_words = filter(None, map(following.cell, layout.words))
        if len(filled) == 1 and any(is_letter_heading(filled[0], word) for word in next_words):
            yield LeftOut("line", "of titles or headings", f"line {row.line}")
        else:
            _check_cuts(row, layout)
            yield from _entries(row, layout)


def _check_cuts(row: Row, layout: Layout) -> None:
    """A separator in a definition that has no quotes would cut it short."""
    if len(row.cells) > layout.width:
        raise InputError(
            f"line {row.line} has {len(row.cells)} cells where the glossary has {layout.width}; "
            + _QUOTE_IT
        )
    for column in (gloss + 1 for gloss in layout.glosses):
        cell = row.cell(column)
        # Where every separator has its space, only a phrase for a part of speech gives it away.
        is_phrase = column == layout.pos and " " in cell and len(row.cells) < layout.width
        is_suspect = column in row.spaced and (1 not in row.spaced or is_phrase)
        if is_suspect and word_class(cell) is None:
            raise InputError(
                f"line {row.line} has {cell[:40]!r} in a cell of its own, but it may belong "
                f"to the definition; {_QUOTE_IT}"
            )


def _entries(row: Row, layout: Layout) -> Iterator[Entry]:
    aliases = (word.strip() for n in layout.aliases for word in re.split("[,;|]", row.cell(n)))
    words = [word for word in map(row.cell, layout.words) if word]
    glosses = [gloss for gloss in map(row.cell, layout.glosses) if gloss]
    if len(words) > 1 and not glosses:
        glosses = [max(words, key=len)]  # what an abbreviation stands for
    if not (words and glosses):
        lacking = "definition" if words else "word"
        raise InputError(f"line {row.line} has no {lacking}; fill it in, or delete the row")
    words += [word for word in aliases if any(map(str.isalnum, word))]
    if len(max(words, key=len)) > MAX_WORD:
        raise InputError(f"line {row.line} has a word of over {MAX_WORD} characters; shorten it")
    kind = row.cell(layout.pos)
    pos = word_class(kind) or Pos.UNSTATED
    examples, labels = tuple(map(row.cell, layout.examples)) or ("",), () if pos else (kind,)
    for gloss in dict.fromkeys(glosses):
        yield Entry(tuple(dict.fromkeys(words)), pos, gloss, examples, labels)
