"""Lay a paragraph out in rows, with hints among its words."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping

from rich.cells import cell_len, chop_cells

HINT = -1  # stands for an offset where a character is not the paragraph's own

_UNBROKEN = re.compile(r"\n| *(?:[^ \n—]*—+|[^ \n]+) *| +")


class Layout:
    """Each row is some text, with the offset in the paragraph of each of its characters."""

    def __init__(self, text: str, width: int, hints: Mapping[int, str]) -> None:
        """`hints` are by the offset that they come before."""
        offsets = list(range(len(text)))
        for offset in sorted(hints, reverse=True):
            inserted = f" [{hints[offset]}]"
            text = text[:offset] + inserted + text[offset:]
            offsets[offset:offset] = [HINT] * len(inserted)
        self.rows = [(text[start:end], offsets[start:end]) for start, end in _wrap(text, width)]
        self._starts = [(min(own), n) for n, own in enumerate(map(self.offsets, self)) if own]

    def __iter__(self) -> Iterator[int]:
        return iter(range(len(self.rows)))

    def offsets(self, row: int) -> list[int]:
        """Those of the paragraph's own characters in a row."""
        return [offset for offset in self.rows[row][1] if offset != HINT]

    def row_of(self, offset: int) -> int:
        place = bisect_right(self._starts, offset, key=lambda start: start[0])
        return self._starts[place - 1][1] if place else 0

    def column_of(self, offset: int) -> int:
        text, offsets = self.rows[self.row_of(offset)]
        return cell_len(text[: offsets.index(offset)]) if offset in offsets else 0

    def offset_at(self, row: int, column: int) -> int | None:
        """That of the nearest character of the paragraph's own at or before a column."""
        text, offsets = self.rows[row]
        count = len(chop_cells(text, column + 1)[0]) if text else 0
        before = [offset for offset in offsets[:count] if offset != HINT]
        return before[-1] if before else next(iter(self.offsets(row)), None)


def _wrap(text: str, width: int) -> Iterator[tuple[int, int]]:
    start = used = 0
    for piece in _UNBROKEN.finditer(text):
        if piece[0] == "\n":
            yield start, piece.start()
            start, used = piece.end(), 0
            continue
        word = piece[0].rstrip()
        if used and used + cell_len(word) > width:
            yield start, piece.start()
            start, used = piece.start(), 0
        if cell_len(word) > width:
            for part in chop_cells(word, width)[:-1]:
                yield start, start + len(part)
                start += len(part)
        used += cell_len(text[max(start, piece.start()) : piece.end()])
    yield start, len(text)
