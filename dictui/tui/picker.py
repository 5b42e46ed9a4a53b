"""A list over the panes, from which to pick a word or a chapter."""

from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import ModalScreen
from textual.widgets import OptionList

from dictui.tui.drawing import Choices
from dictui.view.lines import Line

Choice = TypeVar("Choice")


class Picker(ModalScreen[Choice | None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,q", "dismiss", "Close"),
        Binding("delete", "remove", "Remove"),
    ]

    def __init__(
        self,
        title: str,
        rows: Sequence[tuple[Choice, list[Line]]],
        remove: Callable[[Choice], bool] | None = None,
        highlighted: int = 0,
    ) -> None:
        super().__init__()
        self._rows, self._remove, self._highlighted = list(rows), remove, highlighted
        self._choices = Choices()
        self._choices.border_title = title
        self._choices.border_subtitle = f"enter open · {'delete remove · ' * bool(remove)}esc close"

    def compose(self) -> ComposeResult:
        yield self._choices

    def on_mount(self) -> None:
        self._choices.show([lines for _, lines in self._rows], self._highlighted)
        self.call_after_refresh(self._choices.scroll_to_highlight)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if self.is_active:  # a double click selects twice
            self.dismiss(self._rows[event.option_index][0])

    def on_click(self, event: events.Click) -> None:
        if event.widget is self and self.is_active:
            self.dismiss(None)

    def action_remove(self) -> None:
        row = self._choices.highlighted
        if self._remove and row is not None and self._remove(self._rows[row][0]):
            del self._rows[row]
            self._choices.remove_option_at_index(row)
            if not self._rows:
                self.dismiss(None)
