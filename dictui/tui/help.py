"""The help screen, made from the key bindings themselves."""

from collections.abc import Iterable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from dictui.tui.drawing import Drawing
from dictui.view.lines import Line, Role, Span

_MORE_KEYS = (
    ("tab", "Go to the next field or list"),
    ("right", "Accept the completion of a word"),
    ("enter", "On a found word, define it; on a sense, list its related words"),
    ("ctrl+p", "Open the command palette: these, themes and history settings"),
    ("ctrl+q", "Quit"),
)
_NOTES = (
    ("*word*", "In a sentence, marks which occurrence is meant"),
    ("Patterns", "* any letters, ? one, @ a vowel, # a consonant, //letters an anagram"),
    ("Generated", "The model wrote it, and it checks out against the first sense"),
    ("Guess", "The model wrote it for a word that has no entry; it may be wrong"),
)


class Help(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,f1,q", "dismiss", "Close")]

    def __init__(self, bindings: Iterable[Binding]) -> None:
        super().__init__()
        self._keys = [(binding.key.split(",")[0], binding.tooltip) for binding in bindings]

    def compose(self) -> ComposeResult:
        lines = [*_rows([*self._keys, *_MORE_KEYS]), Line(), *_rows(_NOTES)]
        box = VerticalScroll(Static(Drawing(lines)))
        box.border_title, box.border_subtitle = "Help", "esc close"
        yield box

    def on_click(self) -> None:
        if self.is_active:  # a double click comes twice
            self.dismiss()


def _rows(pairs: Iterable[tuple[str, str]]) -> list[Line]:
    return [Line((Span(text),), (Span(f"{name:<11}", Role.HEADWORD),)) for name, text in pairs]
