"""The main screen: the Define and Find panes, and the actions that span them."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container
from textual.widgets import Footer

from dictui.core.dictionary import Dictionary
from dictui.core.results import Candidate, RankedSense
from dictui.lexicon.occurrences import Occurrence
from dictui.notebook.store import Notebook
from dictui.tui.define_screen import DefineScreen
from dictui.tui.engine import Engine, Scope
from dictui.tui.keys import KEYS, NOTES
from dictui.tui.panes.find import FindPane


class MainScreen(DefineScreen):
    KEYS, NOTES = KEYS, NOTES
    BINDINGS: ClassVar[list[BindingType]] = [*KEYS]
    AUTO_FOCUS = "#word"

    def __init__(self, engine: Engine, notebook: Notebook) -> None:
        super().__init__(engine, notebook)
        self.find = FindPane(engine)
        self.define.add_class("in-use")

    def compose(self) -> ComposeResult:
        yield Container(self.define, self.find, id="panes")
        yield Footer(compact=True)

    def load(self, dictionary: Dictionary) -> None:
        dictionary.load()

    @property
    def _is_finding(self) -> bool:
        return self.focused is not None and self.find in self.focused.ancestors

    @property
    def _chosen_sense(self) -> RankedSense | Candidate | None:
        """The one highlighted in the pane that has the focus."""
        return (self.find if self._is_finding else self.define).chosen_sense

    def action_switch_pane(self) -> None:
        self.set_focus(self.define.word if self._is_finding else self.find.description)

    def action_filters(self) -> None:
        self.find.toggle_filters()

    def action_step(self, direction: int) -> None:
        self._reveal_definition()
        self.define.step(direction)

    def action_replace(self) -> None:
        if not ((definition := self.define.definition) and definition.senses):
            self.notify("Define a word first.")
            return
        if definition.context and definition.spans:
            request = "*".join(Occurrence(definition.context, definition.spans[:1]).parts)
        else:
            request = f"another word for {definition.word}"
        self.find.description.value = request
        self.set_focus(self.find.description)

    def _change_scope(self, scope: Scope) -> None:
        super()._change_scope(scope)
        self.find.search()

    def _reveal_definition(self) -> None:
        """Stacked panes give their room to the one with the focus; side by side it can stay."""
        if self.has_class("narrow") or not self._is_finding:
            self.set_focus(self.define.word)
