"""The left pane: a word and its sentence give a definition and ranked senses."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.message import Message
from textual.suggester import Suggester
from textual.widgets import Input

from dictui.core.dictionary import Dictionary
from dictui.core.results import Definition
from dictui.core.stepping import step
from dictui.errors import DictuiError
from dictui.lexicon.entries import Sense
from dictui.tui.drawing import Choices, Paragraph, notices, quiet
from dictui.tui.engine import Engine
from dictui.tui.panes.fields import Field
from dictui.tui.trail import Place
from dictui.view.entry import definition_notices, heading_lines, sense_lines
from dictui.view.lines import Line

_MAX_PHRASE_WORDS = 4
_HINT = quiet(
    "Type a word. Add its sentence to learn what it means there.",
    "Or paste a sentence, and step through it with ctrl+n and ctrl+b.",
)


@dataclass(frozen=True, slots=True)
class _Page:
    heading: list[Line]
    definition: Definition | None = None
    senses: tuple[list[Line], ...] = ()


class _Completer(Suggester):
    def __init__(self, engine: Engine) -> None:
        super().__init__(use_cache=False, case_sensitive=True)  # the sources can change
        self._engine = engine

    async def get_suggestion(self, value: str) -> str | None:
        word = await self._engine.ask(lambda dictionary: dictionary.complete(value))
        return word and value + word[len(value) :]


class DefinePane(Vertical):
    BORDER_TITLE = "Define"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "app.focus_next", show=False)]

    class Shown(Message):
        """The pane has drawn a new answer."""

    def __init__(self, engine: Engine) -> None:
        super().__init__()
        self._engine = engine
        self._typed = ""
        self.definition: Definition | None = None
        self.word = Input(placeholder="a word or phrase", id="word", suggester=_Completer(engine))
        self.sentence = Input(placeholder="where you met it", id="sentence", select_on_focus=False)
        self.heading = Paragraph(id="heading")
        self.senses = Choices(id="senses")

    def compose(self) -> ComposeResult:
        yield Field("Word", self.word)
        yield Field("Sentence", self.sentence)
        yield self.heading
        yield self.senses

    def on_mount(self) -> None:
        self._draw(_Page(_HINT))

    @property
    def place(self) -> Place:
        sense = self.chosen_sense
        return Place(self.word.value, self.sentence.value, sense.key if sense else "")

    @property
    def chosen_sense(self) -> Sense | None:
        if self.definition is None or self.senses.highlighted is None:
            return None
        return self.definition.senses[self.senses.highlighted].sense

    def go(self, place: Place) -> None:
        # Only typing is completed: stepping to "gave" must not show "gavel".
        completer, self.word.suggester = self.word.suggester, None
        with self.prevent(Input.Changed):
            self.word.clear()  # drops the completion even if the word stays the same
            self.word.value, self.sentence.value = place.word, place.sentence
        self.word.suggester = completer
        self._typed = place.word
        self.word.cursor_position = len(place.word)
        self.sentence.cursor_position = place.sentence.rfind("*") + 1
        self._look_up(place)

    def step(self, direction: int) -> None:
        if stop := step(self.word.value, self.sentence.value, direction):
            self.go(Place(*stop))
        else:
            self.sentence.focus()
            self.notify("Paste a sentence first.")

    @on(Input.Changed)
    def _follow_typing(self) -> None:
        word, sentence = self.word.value, self.sentence.value
        is_pasted = len(word) - len(self._typed) > _MAX_PHRASE_WORDS
        self._typed = word
        if is_pasted and len(word.split()) > _MAX_PHRASE_WORDS:
            self._read_if_sentence(word, sentence)
        else:
            self._look_up(Place(word, sentence))

    @work(exclusive=True)
    async def _read_if_sentence(self, pasted: str, sentence: str) -> None:
        """Many words pasted as the word are a sentence to step through, if not an idiom."""
        is_idiom = await self._engine.ask(lambda dictionary: dictionary.has(pasted))
        stop = None if is_idiom else step("", pasted, 1)
        self.go(Place(*stop) if stop else Place(pasted, sentence))

    @on(Input.Submitted)
    def _move_on(self) -> None:
        if self.word.value.strip():
            self.screen.focus_next()
        elif self.sentence.value.strip():
            self.step(1)

    @work(exclusive=True)
    async def _look_up(self, place: Place) -> None:
        page = _Page(_HINT)
        if place.word.strip():
            try:
                page = await self._engine.ask(partial(_page, place))
            except DictuiError as error:
                page = _Page(notices([str(error)]))
        self._draw(page, place.sense)

    def _draw(self, page: _Page, sense: str = "") -> None:
        self.definition = page.definition
        keys = [scored.sense.key for scored in page.definition.senses] if page.definition else []
        self.heading.show(page.heading)
        self.senses.show(page.senses, keys.index(sense) if sense in keys else 0)
        self.post_message(self.Shown())


def _page(place: Place, dictionary: Dictionary) -> _Page:
    definition = dictionary.define(place.word, place.sentence, sense=place.sense)
    heading = [*notices(definition_notices(definition)), *heading_lines(dictionary, definition)]
    places = range(len(definition.senses))
    senses = tuple([*sense_lines(dictionary, definition, n), Line()] for n in places)
    return _Page(heading, definition, senses)
