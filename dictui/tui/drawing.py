"""Draw the view's lines in Textual, in the theme's colours and with links that can be clicked."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual import events
from textual.binding import Binding, BindingType
from textual.css.styles import RulesMap
from textual.message import Message
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widget import Widget
from textual.widgets import OptionList, Static

from dictui.view.lines import Line, Role, Span

_STYLES = {
    Role.PLAIN: "",
    Role.QUIET: "$foreground 60%",
    Role.HEADWORD: "bold",
    Role.MARKED: "bold underline $text-accent",
    Role.POS: "italic $text-secondary",
    Role.LABEL: "$text-warning",
    Role.EXAMPLE: "italic $foreground 75%",
    Role.LINK: "$text-primary",
    Role.SCORE: "$text-success",
    Role.GENERATED: "bold $text-success",
    Role.GUESS: "bold $text-warning",
}


class Follow(Message):
    """A request to define this word, in the sense with this id if one is given."""

    def __init__(self, word: str, sense: str = "") -> None:
        super().__init__()
        self.word, self.sense = word, sense


class Drawing(Visual):
    def __init__(self, lines: Iterable[Line]) -> None:
        self.lines = list(lines)
        self._rows = cache(self._wrap)

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        @cache
        def paint(role: Role) -> RichStyle:
            return (style + options.get_style(_STYLES[role])).rich_style

        def segment(span: Span) -> Segment:
            link = RichStyle.from_meta({"word": span.target}) if span.target else None
            return Segment(span.text, paint(span.role) + link)

        return [Strip(map(segment, row)).crop(0, width) for row in self._rows(width)[:height]]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self._rows(width))

    def _wrap(self, width: int) -> list[list[Span]]:
        return [row for line in self.lines for row in line.wrapped(width)]


class Paragraph(Static):
    """Lines that take no room when there are none."""

    def show(self, lines: Sequence[Line]) -> None:
        self.display = bool(lines)
        self.update(Drawing(lines))

    def on_click(self, event: events.Click) -> None:
        _follow_link(self, event)


class Choices(OptionList):
    """A list in which each choice is a few lines."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("j", "cursor_down", show=False),
        Binding("k", "cursor_up", show=False),
    ]

    def show(self, choices: Sequence[Sequence[Line]], highlighted: int = 0) -> None:
        self.set_options(map(Drawing, choices))
        self.highlighted = highlighted if choices else None
        self.can_focus = bool(choices)

    def on_click(self, event: events.Click) -> None:
        _follow_link(self, event)


def quiet(*texts: str) -> list[Line]:
    return [Line((Span(text, Role.QUIET),)) for text in texts]


def notices(texts: Iterable[str]) -> list[Line]:
    return [Line((Span(f"{text[0].upper()}{text[1:]}.", Role.LABEL),)) for text in texts]


def _follow_link(widget: Widget, event: events.Click) -> None:
    if word := event.style.meta.get("word"):
        event.prevent_default()
        widget.post_message(Follow(word))
