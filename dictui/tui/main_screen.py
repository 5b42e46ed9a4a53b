"""The main screen: both panes, and the actions that span them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container
from textual.content import Content
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Footer, OptionList

from dictui.core.results import Candidate, RankedSense
from dictui.errors import DictuiError
from dictui.lexicon.occurrences import Occurrence
from dictui.notebook.store import Notebook, SavedWord
from dictui.tui.drawing import Follow
from dictui.tui.engine import Engine, Scope
from dictui.tui.help import Help
from dictui.tui.keys import KEYS
from dictui.tui.navigation import Location, NavigationHistory
from dictui.tui.panes.define import DefinePane
from dictui.tui.panes.find import FindPane
from dictui.tui.picker import Picker
from dictui.view.entry import related_words
from dictui.view.lines import Line, Role, Span
from dictui.view.saved import history_line, saved_lines

READ_SECONDS = 2.0  # a word shown for less was only on the way to another


class MainScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [*KEYS]
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (100, "wide")]  # noqa: RUF012
    AUTO_FOCUS = "#word"

    def __init__(self, engine: Engine, notebook: Notebook) -> None:
        super().__init__()
        self._engine, self._notebook = engine, notebook
        self._navigation = NavigationHistory()
        self._reading: Timer | None = None
        self.define, self.find = DefinePane(engine), FindPane(engine)

    def compose(self) -> ComposeResult:
        yield Container(self.define, self.find, id="panes")
        yield Footer(compact=True)

    @property
    def _is_finding(self) -> bool:
        return self.focused is not None and self.find in self.focused.ancestors

    @property
    def _chosen_sense(self) -> RankedSense | Candidate | None:
        """The one highlighted in the pane that has the focus."""
        return (self.find if self._is_finding else self.define).chosen_sense

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """A notebook that cannot be used is worth a message, not the end of the app."""
        try:
            yield
        except DictuiError as error:
            self.notify(str(error), severity="error", markup=False)

    @on(Follow)
    def _follow(self, request: Follow) -> None:
        self._go(Location(request.word, sense=request.sense))

    @on(DefinePane.Shown)
    def _start_reading(self) -> None:
        self.forget_reading()
        self._reading = self.set_timer(READ_SECONDS, self.remember)

    def forget_reading(self) -> None:
        if self._reading:
            self._reading.stop()
        self._reading = None

    def remember(self) -> None:
        """Put the word on show into the history, once."""
        definition, is_new = self.define.definition, self._reading is not None
        self.forget_reading()
        if is_new and definition and definition.senses:
            with suppress(DictuiError):  # nobody asked for this write, so nobody is told
                self._notebook.remember(definition.word, definition.context or "")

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

    def action_back(self) -> None:
        self._travel(self._navigation.back(self.define.location))

    def action_forward(self) -> None:
        self._travel(self._navigation.forward(self.define.location))

    def action_copy(self) -> None:
        if not (sense := self._chosen_sense):
            self.notify("There is nothing to copy yet.")
            return
        pos = sense.pos and f" ({sense.pos})"
        text = sense.lemma if self._is_finding else f"{sense.lemma}{pos}: {sense.definition}"
        self.app.copy_to_clipboard(text)  # through the terminal, so it works over SSH
        self.notify(text, title="Copied", markup=False)

    def action_save(self) -> None:
        if not (sense := self._chosen_sense):
            self.notify("Define or find a word first; the highlighted sense is what gets saved.")
            return
        sentence = ""
        if not self._is_finding and (definition := self.define.definition):
            sentence = definition.context or ""
        word = SavedWord(sense.lemma, sentence, sense.id, sense.pos, sense.definition)
        with self.reporting():
            self._notebook.save(word)
            self.notify(f"{word.word}: {word.definition}", title="Saved", markup=False)

    def action_saved(self) -> None:
        with self.reporting():
            rows = [
                (Location(w.word, w.sentence, w.sense), saved_lines(w))
                for w in self._notebook.saved()
            ]
            self._pick("Saved words", rows, "Nothing is saved yet; ctrl+s saves a sense.", True)

    def action_history(self) -> None:
        with self.reporting():
            rows = [(Location(*past), [history_line(*past)]) for past in self._notebook.history()]
            self._pick("History", rows, "The history is empty.")

    async def action_next_source(self) -> None:
        sources = [None, *await self._engine.ask(lambda dictionary: dictionary.sources)]
        scope = self._engine.scope
        place = sources.index(scope.source) if scope.source in sources else 0
        self._change_scope(replace(scope, source=sources[place + 1 - len(sources)]))

    def action_offensive(self) -> None:
        self._change_scope(replace(self._engine.scope, offensive=not self._engine.scope.offensive))

    def _change_scope(self, scope: Scope) -> None:
        self._engine.scope = scope
        source = f" in {scope.source}" if scope.source else ""
        offensive = ", with offensive words" if scope.offensive else ""
        for pane in (self.define, self.find):
            pane.border_title = Content(f"{pane.BORDER_TITLE}{source}{offensive}")
        self.define.go(Location(self.define.word.value, self.define.sentence.value))
        self.find.search()

    def action_help(self) -> None:
        self.app.push_screen(Help(KEYS))

    @on(OptionList.OptionSelected, "#senses")
    def action_related(self) -> None:
        definition, sense = self.define.definition, self.define.chosen_sense
        groups: Sequence[tuple[str, Sequence[str]]] = ()
        if sense:
            groups = related_words(sense)
        elif definition:
            groups = (("spelling", definition.suggestions), ("near", definition.nearest))
        rows = [
            (Location(word), [Line((Span(word),), (Span(f"{kind:<10}", Role.QUIET),))])
            for kind, words in groups
            for word in words
        ]
        self._pick("Related words", rows, "There are no related words to follow.")

    def _pick(
        self,
        title: str,
        rows: Sequence[tuple[Location, list[Line]]],
        empty: str,
        removable: bool = False,
    ) -> None:
        if rows:
            self.app.push_screen(Picker(title, rows, self._unsave if removable else None), self._go)
        else:
            self.notify(empty)

    def _unsave(self, location: Location) -> bool:
        with self.reporting():
            self._notebook.unsave(location.word, location.sentence, location.sense)
            return True
        return False

    def _go(self, location: Location | None) -> None:
        if location:
            self.remember()
            self._navigation.leave(self.define.location)
            self._travel(location)

    def _travel(self, location: Location | None) -> None:
        if location:
            self.define.go(location)
            self._reveal_definition()

    def _reveal_definition(self) -> None:
        """Stacked panes give their room to the one with the focus; side by side it can stay."""
        if self.has_class("narrow") or not self._is_finding:
            self.set_focus(self.define.word)
