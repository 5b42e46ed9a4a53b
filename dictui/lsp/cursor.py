"""Find the word under an editor's cursor, and its sentence in the lines around it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from dictui.core.segmentation import sentences_of, words_of
from dictui.documents.unwrapping import unwrap
from dictui.lexicon.occurrences import Occurrence

Position = tuple[int, int]  # a line, and a code point in it

_REACH = 12  # lines on each side
_REACH_CHARACTERS = 1_500
_MARGIN = re.compile(r"\s*(?:(?:>|#+|//+|--|%+|;+|[-*+]|\d+[.)])\s+)*")  # of comments and Markdown
_ITEM = re.compile(r"[\s>]*(?:[-*+]|\d+[.)])\s")
_HEADING = re.compile(r"#+ ")
_FENCE = re.compile(r"\s*(?:```|~~~)")
_MARKUP = re.compile(r"\]\([^()\s]*\)|[*_\[\]]|</?\w[^<>]*>")
_ARTICLE = re.compile(r"\b([Aa]n?) [*_\[]*\Z")
_BEFORE_DIVISION = re.compile(r"[^\W\d_]{1,40}-\s*\Z")
_AFTER_DIVISION = re.compile(r"\s*([a-z]{1,40})")


@dataclass(frozen=True, slots=True)
class Use:
    sentence: Occurrence
    start: Position
    end: Position
    article: (
        tuple[int, str] | None
    )  # the column and text of an "a" or "an" just before, on its line


def use_at(lines: Sequence[str], cursor: Position, is_markdown: bool) -> Use | None:
    """None on a number, on code, and between words."""
    row = cursor[0]
    if row >= len(lines) or (is_markdown and _is_fenced(lines, row)):
        return None
    if not (found := _word_at(lines, cursor)):
        return None
    (first, start), (last, end) = found
    above = [*map(_without_margin, _neighbours(lines, first, -1, is_markdown))][::-1]
    below = map(_without_margin, _neighbours(lines, last, 1, is_markdown))
    before = "".join([*above, _without_margin(lines[first][:start])])[-_REACH_CHARACTERS:]
    after = "".join([lines[last][end:], *below])[:_REACH_CHARACTERS]
    word = lines[first][start:] + lines[last][:end] if first < last else lines[first][start:end]
    # The digit keeps the space beside the word from being trimmed.
    before, word, after = _prose(f"{before}0")[:-1], _prose(word), _prose(f"0{after}")[1:]
    text = before + word + after
    for begin, stop in sentences_of(text):
        if begin <= len(before) and len(before + word) <= stop:
            span = len(before) - begin, len(before + word) - begin
            return Use(Occurrence(text[begin:stop], (span,)), *found, _article(lines[first], start))
    return None


def _word_at(lines: Sequence[str], cursor: Position) -> tuple[Position, Position] | None:
    """Its start and its end, which are on two lines if a hyphen divides it."""
    row, column = cursor
    offset = max(0, column - _REACH_CHARACTERS)
    words = words_of(lines[row][offset : column + _REACH_CHARACTERS])
    if not (word := next((w for w in words if w.start <= column - offset < w.end), None)):
        return None
    start, end = (row, offset + word.start), (row, offset + word.end)
    for upper in range(max(0, row - 1), min(row + 1, len(lines) - 1)):
        line = lines[upper]
        head = _BEFORE_DIVISION.search(line, max(0, len(line.rstrip()) - 50))
        if head and (tail := _AFTER_DIVISION.match(lines[upper + 1])):
            joined = (upper, head.start()), (upper + 1, tail.end())
            if joined[0] <= start and end <= joined[1]:
                return joined
    return start, end


def _neighbours(lines: Sequence[str], row: int, direction: int, is_markdown: bool) -> list[str]:
    """The lines of the same paragraph, list item or comment, nearest first."""
    found = []
    for other in range(row + direction, row + direction * (_REACH + 1), direction):
        if not 0 <= other < len(lines) or not _without_margin(lines[other] + " ").strip():
            break
        upper, lower = sorted([other, other - direction])
        is_heading = is_markdown and any(_HEADING.match(lines[n]) for n in (upper, lower))
        if is_heading or _ITEM.match(lines[lower]) or _FENCE.match(lines[other]):
            break
        found.append(lines[other][-_REACH_CHARACTERS:])
    return found


def _article(line: str, column: int) -> tuple[int, str] | None:
    found = _ARTICLE.search(line, max(0, column - 10), column)
    return (found.start(), found[1]) if found else None


def _is_fenced(lines: Sequence[str], row: int) -> bool:
    return sum(bool(_FENCE.match(line)) for line in lines[: row + 1]) % 2 == 1


def _without_margin(line: str) -> str:
    return _MARGIN.sub("", line, count=1)


def _prose(text: str) -> str:
    return unwrap(_MARKUP.sub("", text.replace("\r", "")))
