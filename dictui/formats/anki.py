"""Read Anki's "Notes in Plain Text", whose first lines give its layout."""

import re
from collections.abc import Iterator

from dictui.errors import InputError
from dictui.formats import delimited
from dictui.formats.records import LeftOut, Record
from dictui.formats.table_layout import Row, is_header
from dictui.formats.tables import records_of

_SETTING = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column)"
    r":(.*)\n"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}


def fits(text: str) -> bool:
    return bool(_SETTING.match(text))


def read(text: str) -> Iterator[Record]:
    settings, end = {}, 0
    while setting := _SETTING.match(text, end):
        settings[setting[1]], end = setting[2], setting.end()
    notes = "\n" * text.count("\n", 0, end) + text[end:]  # so that lines keep their numbers
    named = settings.get("separator") or delimited.separator_of(notes)
    if len(separator := _SEPARATORS.get(named.strip().lower(), named)) != 1 or separator == '"':
        raise InputError(f"#separator:{named[:20]} is not one of Anki's; export the notes again")
    others = {value.strip() for name, value in settings.items() if name.endswith(" column")}

    def fields(row: Row) -> Row | None:
        kept = [cell for column, cell in enumerate(row.cells, 1) if str(column) not in others]
        return Row.of(row.line, kept)

    rows = list(filter(None, map(fields, delimited.rows_of(notes, separator))))
    if others:
        yield LeftOut("column", "of Anki's tags, decks or ids", count=len(others))
    header = fields(Row(0, tuple(settings.get("columns", "").split(separator))))
    if header and is_header(header.cells):
        rows.insert(0, header)
    elif all(len(row.cells) <= 2 for row in rows):
        rows.insert(0, Row(0, ("front", "back")))
    yield from records_of(
        rows, is_html={"true": True, "false": False}.get(settings.get("html", ""))
    )
