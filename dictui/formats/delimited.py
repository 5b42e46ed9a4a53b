"""Cut CSV or TSV into rows, and refuse one whose separators or quotes have gone astray."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from dictui.errors import InputError
from dictui.formats.table_layout import PREVIEWED, Row, is_header

SEPARATORS = "\t;,|"  # the likelier to be prose, the later
_QUOTED = re.compile(r'"[^"]*"')
_EXCEL_HINT = re.compile(r'\A"?sep=(.)"?(?=\n)')


def separator_of(text: str) -> str:
    if hint := _EXCEL_HINT.match(text):
        return hint[1] if hint[1] in SEPARATORS else ","
    return max(SEPARATORS, key=lambda separator: _fit(text, separator))


def rows_of(text: str, separator: str) -> list[Row]:
    text = _EXCEL_HINT.sub("", text)
    # Many tab-separated files quote nothing, and a cell of theirs may open with a quotation.
    is_quoted = separator != "\t" or _can_be_quoted(text)
    rows = list(_rows(text, separator, is_quoted))
    if rows and all(len(row.cells) == 1 for row in rows):
        lone = (row for row in rows if set(row.cells[0]) & set(SEPARATORS))
        if (row := next(lone, None)) and text.split("\n")[row.line - 1].startswith('"'):
            raise InputError(
                f"line {row.line} is in quotes as a whole, so it is one cell; in a spreadsheet, "
                "split the text into columns and save it again"
            )
    for row in rows:
        if any(_holds_a_row(cell, separator) for cell in row.cells if "\n" in cell):
            raise InputError(
                f"line {row.line} opens a quote that runs on over what looks like other rows; "
                f"close it, or if they are one cell put a space after each {separator!r} in it"
            )
    return rows


def _rows(text: str, separator: str, is_quoted: bool, strict: bool = True) -> Iterator[Row]:
    """The rows that have anything in them, without their empty last cells."""
    csv.field_size_limit(max(len(text), csv.field_size_limit()))  # a long definition is cut later
    source: list[str] = []

    def lines() -> Iterator[str]:
        for line in io.StringIO(text, newline=""):
            source.append(line)
            yield line

    reader = csv.reader(
        lines(),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=strict,
    )
    line = 1
    try:
        for cells in reader:
            if row := Row.of(line, cells, _spaced("".join(source), separator)):
                yield row
            source.clear()
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"line {line} cannot be read ({error}); put quotes around the whole of a cell, "
            "and double any inside it"
        ) from error


def _spaced(source: str, separator: str) -> tuple[int, ...]:
    """The cells that follow a separator and a space, as prose does."""
    if separator not in ",;" or f"{separator} " not in source:
        return ()
    cells = _QUOTED.sub('"', source).split(separator)
    return tuple(n for n, cell in enumerate(cells) if n and re.match(r" \S", cell))


def _holds_a_row(cell: str, separator: str) -> bool:
    sign = re.escape(separator)
    return bool(re.search(rf"\n[^\s{sign}][^\n{sign}]{{0,60}}{sign}[^\W\d]", cell))


def _fit(text: str, separator: str) -> tuple[bool, int, int]:
    """Whether a separator finds a header; how many rows it cuts after a word; and alike."""
    try:
        rows = [row.cells for row in islice(_rows(text, separator, True, False), PREVIEWED)]
    except InputError:
        rows = []
    # A word has no other separator in it, as the start of a row that is cut wrongly has.
    others = set(SEPARATORS) if separator != "\t" else set()
    cut = [cells for cells in rows if len(cells) > 1 and not set(cells[0]) & others]
    return any(map(is_header, rows)), len(cut), max(Counter(map(len, cut)).values(), default=0)


def _can_be_quoted(text: str) -> bool:
    """A stray quote shows as an error, or as a cell that has swallowed whole rows."""
    try:
        cells = (cell for row in _rows(text, "\t", True) for cell in row.cells)
        return not any("\t" in cell and "\n" in cell for cell in cells)
    except InputError:
        return False
