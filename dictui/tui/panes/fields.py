"""A one-line control with its label."""

from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Label


class Field(Horizontal):
    def __init__(self, label: str, control: Widget) -> None:
        super().__init__(Label(label), control)
        control.add_class("-textual-compact")
