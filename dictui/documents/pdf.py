"""Read a PDF's text, without its page numbers and running heads."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing

import pypdfium2

from dictui.documents import plain
from dictui.documents.document import Paragraph, check_text_size
from dictui.errors import InputError

MAX_PAGES = 5_000

_LOCKED = (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
_DIVISION = re.compile("[\x02\ufffe]")  # PDFium's signs for a hyphen at a line's end
_DIGITS = re.compile(r"\d+")
_MIN_REPEATS = 3


def read(data: bytes) -> list[Paragraph]:
    try:
        pages = list(_pages(data))
    except pypdfium2.PdfiumError as error:
        if error.err_code in _LOCKED:
            raise InputError("it is locked with a password; save a copy without one") from error
        raise InputError("it is a damaged PDF; download it again") from error
    if not any(character.isalpha() for page in pages for line in page for character in line):
        raise InputError(
            "it has no text, so it is probably scanned; run OCR on it, as with ocrmypdf"
        )
    # A heading such as "Chapter 3" also repeats but for its number, though on few of the pages.
    edges = Counter(_DIGITS.sub("", line) for page in pages for line in {*page[:1], *page[-1:]})
    running = {line for line, count in edges.items() if count >= max(_MIN_REPEATS, len(pages) / 3)}
    lines = (
        line
        for page in pages
        for place, line in enumerate(page)
        if 0 < place < len(page) - 1 or not (line.isdigit() or _DIGITS.sub("", line) in running)
    )
    return list(plain.of_lines("\n".join(lines), max_lines=1))


def _pages(data: bytes) -> Iterator[list[str]]:
    with closing(pypdfium2.PdfDocument(data)) as document:
        if len(document) > MAX_PAGES:
            raise InputError(f"it has over {MAX_PAGES:,} pages; split it into parts")
        size = 0
        for page in document:
            with closing(page):
                text = page.get_textpage().get_text_bounded()
            size += len(text)
            check_text_size(size)
            yield [line.strip() for line in _DIVISION.sub("-\n", text).splitlines() if line.strip()]
