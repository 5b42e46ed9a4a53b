"""The help screen, made from the key bindings themselves."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from dictui.tui.drawing import Drawing
from dictui.tui.keys import key_names
from dictui.view.lines import Line, Role, Span

Notes = Sequence[tuple[str, str]]  # a key or a term, and what there is to say of it


class Help(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,f1,q", "dismiss", "Close"),
        Binding("j", "scroll(1)"),
        Binding("k", "scroll(-1)"),
    ]

    def __init__(self, bindings: Iterable[Binding], notes: Notes) -> None:
        super().__init__()
        self._keys = [(key_names(binding), binding.tooltip) for binding in bindings]
        self._notes = notes

    def compose(self) -> ComposeResult:
        lines = _rows([*self._keys, *self._notes])
        box = VerticalScroll(Static(Drawing(lines)))
        box.border_title, box.border_subtitle = "Help", "esc close"
        yield box

    def action_scroll(self, rows: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=rows, animate=False)

    def on_click(self) -> None:
        if self.is_active:  # a double click comes twice
            self.dismiss()


def _rows(pairs: Iterable[tuple[str, str]]) -> list[Line]:
    return [Line((Span(text),), (Span(f"{name:<17}", Role.HEADWORD),)) for name, text in pairs]
