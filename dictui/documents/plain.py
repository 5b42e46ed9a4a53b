"""Find the paragraphs and headings of plain text, whether or not it is hard-wrapped."""

import re
from collections.abc import Iterator

from dictui.documents.document import Paragraph
from dictui.documents.unwrapping import is_in_use, unwrap

_BLANK_LINES = re.compile(r"\n(?:[^\S\n]*\n)+|[\f\u2029]")
_NUMBER = r"\d+|[IVXLC]+|(?i:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_HEADING = re.compile(
    rf"\s*(?=[A-Z])(?i:chapter|book|part|volume|act|canto|letter|stave) (?:{_NUMBER})"
    r"(?:[.:]?\s*|(?:[.:]| ?[-–—]+| (?=[A-Z])) ?[^a-z\n].{0,70})"
)
_ENDS_SENTENCE = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)(?<!\bSt)[.!?:…][\"'”’)]*\Z")
_EMPHASIS = re.compile(r"(?<!\w)_(?=[^\s_])([^_]{1,200})_(?!\w)")
_MAX_WRAPPED_WIDTH = 150  # characters; a longer line is a paragraph
_MAX_BLOCK = 60  # lines; more than that with no blank one hold several paragraphs
_SHORT, _FULL = 0.5, 0.85  # of the usual line's width
_MAX_SEARCHED = 100_000  # characters on which a divided word is looked for whole


def read(text: str) -> list[Paragraph]:
    return [one for block in _BLANK_LINES.split(text) for one in of_lines(block, _MAX_BLOCK)]


def of_lines(block: str, max_lines: int) -> Iterator[Paragraph]:
    """Up to `max_lines` wrapped lines are one paragraph; in more, the short ones end paragraphs."""
    lines = [line for line in map(str.strip, block.split("\n")) if line]
    if not lines:
        return
    width = sorted(map(len, lines))[len(lines) * 9 // 10]
    is_whole = len(lines) <= max_lines and width <= _MAX_WRAPPED_WIDTH
    start = position = 0

    def is_word(word: str) -> bool:  # a name is in no dictionary, but comes again in its text
        near = max(0, position - _MAX_SEARCHED // 2)
        return is_in_use(word) or block.find(word, near, near + _MAX_SEARCHED) >= 0

    for end, line in enumerate(lines, 1):
        position += len(line) + 1
        is_heading = end - start == 1 and bool(_HEADING.fullmatch(line))
        is_last = end == len(lines) or (is_heading and not lines[end][0].islower())
        if is_last or (not is_whole and _ends_paragraph(line, lines[end], width)):
            if text := unwrap("\n".join(lines[start:end]), is_word):
                yield Paragraph(_EMPHASIS.sub(r"\1", text) if "_" in text else text, +is_heading)
            start = end


def _ends_paragraph(line: str, following: str, width: int) -> bool:
    if following[0].islower():
        return False
    if _ENDS_SENTENCE.search(line[-12:]):
        is_short = len(line) < _FULL * width or width > _MAX_WRAPPED_WIDTH
        return is_short or following[0] in '“"' or bool(_HEADING.fullmatch(following))
    return len(line) < _SHORT * width and not line.endswith((".", ",", "-"))
