"""The reader's pane: a chapter of the text, with a cursor and marks on its hard words."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, islice
from typing import ClassVar, NamedTuple

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from dictui.lexicon.occurrences import Span
from dictui.tui.book import Book, Place
from dictui.view.glosses import hint
from dictui.view.page import HINT, Layout

_MAX_WIDTH = 90  # columns; longer lines are hard to follow
_MIN_WIDTH = 8
_WHEEL = 3  # rows


class Row(NamedTuple):
    paragraph: int
    number: int  # in its paragraph; the one past the last is the gap before the next paragraph


class TextPane(Widget, can_focus=True):
    """Only the paragraphs in view are laid out, so the length of a chapter costs nothing."""

    ALLOW_SELECT = False
    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"text--{name}" for name in ("cursor", "hard", "hint", "heading", "code")
    }

    class Clicked(Message):
        def __init__(self, place: Place) -> None:
            super().__init__()
            self.place = place

    class Scrolled(Message):
        """Other rows may be in view."""

    def __init__(self, book: Book, cursor: Place) -> None:
        super().__init__(id="text")
        self._book, self.cursor = book, cursor
        self._top = cursor  # a place in the first row, which stays there as the rows are redone
        self._drawn: list[Row] = []
        self.selected: tuple[Span, ...] = ()  # in the cursor's paragraph
        self.shows_hints = False

    def move(self, place: Place, to_top: bool = False) -> None:
        is_same_chapter = self._book.chapter_of(place) == self._book.chapter_of(self._top)
        self.cursor = place
        if to_top or not is_same_chapter:
            self._top = place
            if not to_top:
                self._scroll(-(self.size.height // 3))
        self.redraw()
        self.post_message(self.Scrolled())

    def redraw(self) -> None:
        """Also bring the cursor into view."""
        row, view = self._row_of(self.cursor), self._view()
        if view and row not in view:
            below = list(islice(self._rows_from(view[-1], 1), _WHEEL + 1))
            above = list(islice(self._rows_from(view[0], -1), _WHEEL + 1))
            self._top = self.cursor
            if row not in above:
                self._scroll(1 - len(view) if row in below else -(self.size.height // 3))
        self.refresh()

    def in_view(self) -> tuple[Place, Place]:
        """The start of the first row, and the end of the last."""
        last = next((row for row in reversed(self._view()) if self._offsets(row)), None)
        end = Place(last.paragraph, self._offsets(last)[-1]) if last else self._top
        return self._place_at(self._row_of(self._top), 0) or self._top, end

    def beside_cursor(self, direction: int) -> Place | None:
        """The place a line above or below it, unless the chapter ends there."""
        column = self._layout(self.cursor.paragraph).column_of(self.cursor.offset)
        rows = islice(self._rows_from(self._row_of(self.cursor), direction), 1, None)
        return next(filter(None, (self._place_at(row, column) for row in rows)), None)

    def next_page(self, direction: int) -> Place | None:
        """Where it starts, unless the chapter ends first."""
        height = max(1, self.size.height)
        rows = list(islice(self._rows_from(self._row_of(self._top), direction), height + 1))
        if len(rows) <= (height if direction > 0 else 1):
            return None
        onward = self._rows_from(rows[-1], 1)
        return next(filter(None, (self._place_at(row, 0) for row in onward)), None)

    def render_lines(self, crop: Region) -> list[Strip]:
        self._drawn = self._view()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        base = self.rich_style
        if y >= len(self._drawn) or self._is_gap(row := self._drawn[y]):
            return Strip.blank(self.size.width, base)
        text, offsets = self._layout(row.paragraph).rows[row.number]
        paragraph = self._book.paragraphs[row.paragraph]
        hard = [span for mark in self._book.marks(row.paragraph) for span in mark.spans]
        selected = self.selected if row.paragraph == self.cursor.paragraph else ()
        usual = "heading" if paragraph.heading else "code" if paragraph.is_code else ""

        def kind(character: tuple[str, int]) -> str:
            offset = character[1]
            for name, spans in (("cursor", selected), ("hard", hard)):
                if any(start <= offset < end for start, end in spans):
                    return name
            return "hint" if offset == HINT else usual

        segments = [
            Segment(
                "".join(character for character, _ in run),
                self.get_component_rich_style(f"text--{name}") if name else base,
            )
            for name, run in groupby(zip(text, offsets, strict=True), kind)
        ]
        return Strip(segments).crop_extend(0, self.size.width, base)

    def on_resize(self) -> None:
        self.redraw()
        self.post_message(self.Scrolled())

    def on_click(self, event: events.Click) -> None:
        view, spot = self._view(), event.get_content_offset(self)
        if (
            spot is not None
            and spot.y < len(view)
            and (place := self._place_at(view[spot.y], spot.x))
        ):
            self.post_message(self.Clicked(place))

    def on_mouse_scroll_down(self) -> None:
        self._turn_wheel(_WHEEL)

    def on_mouse_scroll_up(self) -> None:
        self._turn_wheel(-_WHEEL)

    def _turn_wheel(self, rows: int) -> None:
        self._scroll(rows)
        first, last = self.in_view()
        if not first <= self.cursor <= last:
            self.post_message(self.Clicked(first if rows > 0 else last))
        self.refresh()
        self.post_message(self.Scrolled())

    def _scroll(self, count: int) -> None:
        """The first row is never one without words, so a scroll up may stop a row short."""
        rows = islice(
            self._rows_from(self._row_of(self._top), 1 if count > 0 else -1), abs(count) + 1
        )
        self._top = [self._top, *filter(None, (self._place_at(row, 0) for row in rows))][-1]

    def _view(self) -> list[Row]:
        return list(islice(self._rows_from(self._row_of(self._top), 1), self.size.height))

    def _rows_from(self, row: Row, direction: int) -> Iterator[Row]:
        """This row, and those beyond it in its chapter."""
        chapter = self._book.chapters[self._book.chapter_of(Place(row.paragraph))]
        end = chapter.stop if direction > 0 else chapter.start - 1
        for paragraph in range(row.paragraph, end, direction):
            count = len(self._layout(paragraph).rows) + (paragraph != chapter[-1])
            for number in range(count)[::direction]:
                if paragraph != row.paragraph or (number - row.number) * direction >= 0:
                    yield Row(paragraph, number)

    def _row_of(self, place: Place) -> Row:
        return Row(place.paragraph, self._layout(place.paragraph).row_of(place.offset))

    def _is_gap(self, row: Row) -> bool:
        return row.number >= len(self._layout(row.paragraph).rows)

    def _offsets(self, row: Row) -> list[int]:
        return [] if self._is_gap(row) else self._layout(row.paragraph).offsets(row.number)

    def _place_at(self, row: Row, column: int) -> Place | None:
        offset = (
            None if self._is_gap(row) else self._layout(row.paragraph).offset_at(row.number, column)
        )
        return None if offset is None else Place(row.paragraph, offset)

    def _layout(self, paragraph: int) -> Layout:
        marks = self._book.marks(paragraph) if self.shows_hints else []
        hints = tuple((mark.spans[-1][1], text) for mark in marks if (text := hint(mark.sense)))
        width = max(_MIN_WIDTH, min(self.size.width or _MAX_WIDTH, _MAX_WIDTH))
        return _laid_out(self._book.paragraphs[paragraph].text, width, hints)


@lru_cache(maxsize=200)
def _laid_out(text: str, width: int, hints: tuple[tuple[int, str], ...]) -> Layout:
    return Layout(text, width, dict(hints))
