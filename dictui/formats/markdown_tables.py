"""Read the tables of a Markdown page."""

import re
from collections.abc import Iterator

from dictui.formats.markup import markdown_text
from dictui.formats.records import LeftOut, Record
from dictui.formats.table_layout import Row
from dictui.formats.tables import Table, records_of_several

_RULE = re.compile(r"^ *+\|? *+:?-++:? *+(?:\| *+:?-++:? *+)++\|? *$", re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")


def fits(text: str) -> bool:
    return bool(_RULE.search(text))


def read(text: str) -> Iterator[Record]:
    # Cut here, because a Markdown parser silently drops the cells that a stray bar adds.
    lines = text.split("\n")
    tables: list[Table] = []
    is_inside = False
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        if _RULE.match(following):
            tables.append(Table(f"the table at line {number}", [], has_header=True))
            is_inside = True
        is_inside = is_inside and "|" in line
        if not is_inside and line.strip():
            yield LeftOut("line", "outside the tables", f"line {number}")
        elif is_inside and not _RULE.match(line):
            cells = _BAR.split(line.strip().removeprefix("|"))
            if row := Row.of(number, [markdown_text(cell.replace("\\|", "|")) for cell in cells]):
                tables[-1].rows.append(row)
    yield from records_of_several(tables)
