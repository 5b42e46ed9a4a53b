"""What every screen with a Define pane can do: follow, save, copy and remember words."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import ClassVar

from textual import events, on
from textual.binding import Binding
from textual.content import Content
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import OptionList

from dictui.core.dictionary import Dictionary
from dictui.core.results import Candidate, RankedSense
from dictui.errors import DictuiError
from dictui.notebook.entries import saved_word
from dictui.notebook.store import Notebook
from dictui.tui.drawing import Follow
from dictui.tui.engine import Engine, Scope
from dictui.tui.help import Help, Notes
from dictui.tui.navigation import Location, NavigationHistory
from dictui.tui.panes.define import DefinePane
from dictui.tui.picker import Picker
from dictui.view.entry import related_words
from dictui.view.lines import Line, Role, Span
from dictui.view.saved import history_line, saved_lines

READ_SECONDS = 2.0  # a word shown for less was only on the way to another


class DefineScreen(Screen[None]):
    KEYS: ClassVar[Sequence[Binding]] = ()  # for the palette and the help
    NOTES: ClassVar[Notes] = ()  # for the help
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (100, "wide")]  # noqa: RUF012

    def __init__(self, engine: Engine, notebook: Notebook) -> None:
        super().__init__()
        self._engine, self._notebook = engine, notebook
        self._navigation = NavigationHistory()
        self._reading: Timer | None = None
        self.define = DefinePane(engine)

    @property
    def _chosen_sense(self) -> RankedSense | Candidate | None:
        return self.define.chosen_sense

    def load(self, dictionary: Dictionary) -> None:
        """Load the parts of the model that this screen uses."""
        dictionary.define("load", "a heavy load")

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """A notebook that cannot be used is worth a message, not the end of the app."""
        try:
            yield
        except DictuiError as error:
            self.notify(str(error), severity="error", markup=False)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        """A pane stays the one in use while a list is over it, or the terminal has no focus."""
        panes = self.query("#panes > *")
        if any(pane in event.widget.ancestors_with_self for pane in panes):
            for pane in panes:
                pane.set_class(pane in event.widget.ancestors_with_self, "in-use")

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

    def action_back(self) -> None:
        self._travel(self._navigation.back(self.define.location))

    def action_forward(self) -> None:
        self._travel(self._navigation.forward(self.define.location))

    def action_copy(self) -> None:
        if not (sense := self._chosen_sense):
            self.notify("There is nothing to copy yet.")
            return
        pos = sense.pos and f" ({sense.pos})"
        is_found = isinstance(sense, Candidate)
        text = sense.lemma if is_found else f"{sense.lemma}{pos}: {sense.definition}"
        self.app.copy_to_clipboard(text)  # through the terminal, so it works over SSH
        self.notify(text, title="Copied", markup=False)

    def action_save(self) -> None:
        if not (sense := self._chosen_sense):
            self.notify("Define or find a word first; the highlighted sense is what gets saved.")
            return
        sentence = ""
        if isinstance(sense, RankedSense) and (definition := self.define.definition):
            sentence = definition.context or ""
        word = saved_word(sense, sentence)
        with self.reporting():
            self._notebook.save(word)
            self.notify(f"{word.word}: {word.definition}", title="Saved", markup=False)

    def action_saved(self) -> None:
        with self.reporting():
            rows = [
                (Location(w.word, w.sentence, w.sense, w.spans), saved_lines(w))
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
        for pane in self.query("DefinePane, FindPane"):
            pane.border_title = Content(f"{pane.BORDER_TITLE}{source}{offensive}")
        self.define.go(replace(self.define.location, sense=""))

    def action_help(self) -> None:
        self.app.push_screen(Help(self.KEYS, self.NOTES))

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
            picker = Picker(title, rows, self._unsave if removable else None)
            self.app.push_screen(picker, self._go)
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
        self.set_focus(self.define.word)
