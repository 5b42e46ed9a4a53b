"""The main screen: both panes, and the actions that span them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container
from textual.content import Content
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Footer, OptionList

from dictui.errors import DictuiError
from dictui.lexicon.entries import Sense
from dictui.notebook.store import Notebook, SavedWord
from dictui.tui.drawing import Follow
from dictui.tui.engine import Engine
from dictui.tui.help import Help
from dictui.tui.keys import KEYS
from dictui.tui.panes.define import DefinePane
from dictui.tui.panes.find import FindPane
from dictui.tui.picker import Picker
from dictui.tui.trail import Place, Trail
from dictui.view.entry import related_words
from dictui.view.lines import Line, Role, Span
from dictui.view.saved import history_line, saved_lines

READ_SECONDS = 2.0  # a word shown for less was only on the way to another


class Desk(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [*KEYS]
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (100, "wide")]  # noqa: RUF012
    AUTO_FOCUS = "#word"

    def __init__(self, engine: Engine, notebook: Notebook) -> None:
        super().__init__()
        self._engine, self._notebook = engine, notebook
        self._trail = Trail()
        self._source: str | None = None
        self._reading: Timer | None = None
        self.define, self.find = DefinePane(engine), FindPane(engine)

    def compose(self) -> ComposeResult:
        yield Container(self.define, self.find, id="panes")
        yield Footer(compact=True)

    @property
    def _is_finding(self) -> bool:
        return self.focused is not None and self.find in self.focused.ancestors

    @property
    def _chosen_sense(self) -> Sense | None:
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
        self._go(Place(request.word, sense=request.sense))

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

    def action_back(self) -> None:
        self._travel(self._trail.back(self.define.place))

    def action_forward(self) -> None:
        self._travel(self._trail.forward(self.define.place))

    def action_copy(self) -> None:
        if not (sense := self._chosen_sense):
            self.notify("There is nothing to copy yet.")
            return
        pos = sense.synset.pos and f" ({sense.synset.pos})"
        text = sense.lemma if self._is_finding else f"{sense.lemma}{pos}: {sense.synset.gloss}"
        self.app.copy_to_clipboard(text)  # through the terminal, so it works over SSH
        self.notify(text, title="Copied", markup=False)

    def action_save(self) -> None:
        if not (sense := self._chosen_sense):
            self.notify("Define or find a word first; the highlighted sense is what gets saved.")
            return
        sentence = ""
        if not self._is_finding and (definition := self.define.definition):
            sentence = "".join(definition.occurrence or ()) or definition.context or ""
        word = SavedWord(sense.lemma, sentence, sense.key, sense.synset.pos, sense.synset.gloss)
        with self.reporting():
            self._notebook.save(word)
            self.notify(f"{word.word}: {word.definition}", title="Saved", markup=False)

    def action_saved(self) -> None:
        with self.reporting():
            rows = [
                (Place(w.word, w.sentence, w.sense), saved_lines(w)) for w in self._notebook.saved()
            ]
            self._pick("Saved words", rows, "Nothing is saved yet; ctrl+s saves a sense.", True)

    def action_history(self) -> None:
        with self.reporting():
            rows = [(Place(*past), [history_line(*past)]) for past in self._notebook.history()]
            self._pick("History", rows, "The history is empty.")

    @on(OptionList.OptionSelected, "#senses")
    def action_related(self) -> None:
        self._list_related()

    async def action_next_source(self) -> None:
        sources = [None, *await self._engine.ask(lambda dictionary: dictionary.sources)]
        if len(sources) == 2:
            self.notify("There is one dictionary; `dictui add FILE` adds another.")
            return
        source = self._source = sources[sources.index(self._source) + 1 - len(sources)]
        await self._engine.ask(lambda dictionary: dictionary.limit_to(source))
        for pane in (self.define, self.find):
            pane.border_title = Content(
                f"{pane.BORDER_TITLE} in {source}" if source else pane.BORDER_TITLE
            )
        self.define.go(Place(self.define.word.value, self.define.sentence.value))
        self.find.search()

    def action_help(self) -> None:
        self.app.push_screen(Help(KEYS))

    @work(exclusive=True)
    async def _list_related(self) -> None:
        definition, sense = self.define.definition, self.define.chosen_sense
        groups: Sequence[tuple[str, Sequence[str]]] = ()
        if sense:
            groups = await self._engine.ask(lambda dictionary: related_words(dictionary, sense))
        elif definition:
            groups = (("spelling", definition.suggestions), ("near", definition.nearest))
        rows = [
            (Place(word), [Line((Span(word),), (Span(f"{kind:<10}", Role.QUIET),))])
            for kind, words in groups
            for word in words
        ]
        self._pick("Related words", rows, "There are no related words to follow.")

    def _pick(
        self,
        title: str,
        rows: Sequence[tuple[Place, list[Line]]],
        empty: str,
        removable: bool = False,
    ) -> None:
        if rows:
            self.app.push_screen(Picker(title, rows, self._unsave if removable else None), self._go)
        else:
            self.notify(empty)

    def _unsave(self, place: Place) -> bool:
        with self.reporting():
            self._notebook.unsave(place.word, place.sentence, place.sense)
            return True
        return False

    def _go(self, place: Place | None) -> None:
        if place:
            self.remember()
            self._trail.leave(self.define.place)
            self._travel(place)

    def _travel(self, place: Place | None) -> None:
        if place:
            self.define.go(place)
            self._reveal_definition()

    def _reveal_definition(self) -> None:
        """Stacked panes give their room to the one with the focus; side by side it can stay."""
        if self.has_class("narrow") or not self._is_finding:
            self.set_focus(self.define.word)
