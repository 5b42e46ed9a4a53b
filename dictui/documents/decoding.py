"""Turn a file's bytes into text."""

import re

import webencodings

from dictui.documents.document import check_text_size
from dictui.errors import InputError

_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # as in the output of a program


def decode(data: bytes, encoding: str) -> str:
    """A byte-order mark overrides the `encoding`. Lines end in LF."""
    check_text_size(len(data))
    try:
        text: str = webencodings.decode(data, encoding, errors="strict")[0]
    except LookupError:
        raise InputError(f"{encoding[:40]!r} is no encoding; try windows-1252") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"line {line} is not text in {error.encoding}; "
            "save it as UTF-8, or name its encoding, as in --encoding windows-1252"
        ) from error
    if "\0" in text:
        raise InputError("it has NUL bytes, so it is not text in that encoding; save it as UTF-8")
    return _COLOUR.sub("", text).replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
