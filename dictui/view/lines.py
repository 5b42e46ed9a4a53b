"""Text with roles. It is never parsed as markup, so what users and dictionaries say stays text."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

_BAR_CELLS = 5
_MIN_BODY_WIDTH = 16


class Role(Enum):
    PLAIN = auto()
    QUIET = auto()
    HEADWORD = auto()
    MARKED = auto()  # the word in its sentence
    POS = auto()
    LABEL = auto()
    EXAMPLE = auto()
    LINK = auto()  # another word that can be looked up
    SCORE = auto()
    GENERATED = auto()
    GUESS = auto()


class Span(NamedTuple):
    text: str
    role: Role = Role.PLAIN
    target: str = ""  # the word that a link leads to


@dataclass(frozen=True, slots=True)
class Line:
    """When the body wraps, it hangs to the right of the lead."""

    body: tuple[Span, ...] = ()
    lead: tuple[Span, ...] = ()

    def __str__(self) -> str:
        return "".join(span.text for span in (*self.lead, *self.body))

    def wrapped(self, width: int) -> Iterator[list[Span]]:
        """The rows that the line takes on a screen this wide."""
        from rich.cells import cell_len  # a pipe never waits for Rich

        indent = sum(cell_len(span.text) for span in self.lead)
        text, lead, end = "".join(span.text for span in self.body), self.lead, 0
        room = max(width - indent, _MIN_BODY_WIDTH)
        for row in [text] if cell_len(text) <= room else _wrap(text, room):
            start = text.index(row, end)
            end = start + len(row)
            yield [*lead, *self._between(start, end)]
            lead = (Span(" " * indent),)

    def _between(self, start: int, end: int) -> Iterator[Span]:
        for span in self.body:
            if part := span.text[max(start, 0) : max(end, 0)]:
                yield span._replace(text=part)
            start, end = start - len(span.text), end - len(span.text)


def score_bar(score: float) -> tuple[Span, ...]:
    halves = round(2 * _BAR_CELLS * score)
    bar = "━" * (halves // 2) + "╸" * (halves % 2)
    figure = f"{score:.0%}" if score >= 0.005 else "<1%"
    return Span(bar.ljust(_BAR_CELLS), Role.SCORE), Span(f" {figure:>4} ", Role.QUIET)


def link(word: str) -> Span:
    return Span(word, Role.LINK, word)


def links(title: str, words: tuple[str, ...]) -> tuple[Span, ...]:
    """The title and then the words, or nothing if there are no words."""
    spans = [span for word in words for span in (Span(", ", Role.QUIET), link(word))]
    return (Span(f"{title}: ", Role.QUIET), *spans[1:]) if words else ()


def labels(names: tuple[str, ...]) -> tuple[Span, ...]:
    return (Span(f"[{', '.join(names)}] ", Role.LABEL),) if names else ()


def _wrap(text: str, width: int) -> list[str]:
    from rich import get_console
    from rich.text import Text

    return [row.plain.rstrip() for row in Text(text).wrap(get_console(), width, overflow="fold")]
