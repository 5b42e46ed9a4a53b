"""Read a glossary that is kept as text, in whichever layout it has."""

import re
from collections.abc import Iterator
from typing import BinaryIO

import webencodings

from dictui.errors import InputError
from dictui.formats import anki, delimited, markdown_tables, tabfile, term_lists
from dictui.formats.records import Record
from dictui.formats.tables import records_of

MAX_SIZE = 50_000_000  # bytes
_FENCE = re.compile(r"\A```\w*(?=\n)|(?<=\n)```\s*\Z")  # around text that was copied from a chat


def read(file: BinaryIO, encoding: str = "utf-8") -> Iterator[Record]:
    text = _text(file, encoding)
    # These say what they are. A list and a delimited table are told apart by their lines.
    for layout in (anki, tabfile, markdown_tables):
        if layout.fits(text):
            yield from layout.read(text)
            return
    separator = delimited.separator_of(text)
    if term_lists.fits(text, separator):
        yield from term_lists.read(text)
    else:
        yield from records_of(delimited.rows_of(text, separator))


def _text(file: BinaryIO, encoding: str) -> str:
    if len(data := file.read(MAX_SIZE + 1)) > MAX_SIZE:
        raise InputError(f"a glossary can have {MAX_SIZE:,} bytes; split it into several")
    try:
        text: str = webencodings.decode(data, encoding, errors="strict")[0]
    except LookupError:
        raise InputError(f"{encoding!r} is no encoding; try windows-1252") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"line {line} is not in the encoding {error.encoding}; "
            "save it as CSV UTF-8, or name its own, as in --encoding windows-1252"
        ) from error
    if "\0" in text:
        raise InputError("it has NUL bytes; give a dictionary as text, such as CSV in UTF-8")
    return _FENCE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
