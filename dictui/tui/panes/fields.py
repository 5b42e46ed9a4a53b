"""One-line controls, and their labels."""

from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Label

from dictui.lexicon.text import printable


class Field(Horizontal):
    def __init__(self, label: str, control: Widget) -> None:
        super().__init__(Label(label), control)
        control.add_class("-textual-compact")


def one_line(pasted: str) -> str:
    """Textual would keep only the first line. A space at either end parts it from what is there."""
    line = " " * pasted.startswith(" ") + printable(pasted)
    return line.removesuffix(" ") + " " if pasted.endswith(" ") else line
