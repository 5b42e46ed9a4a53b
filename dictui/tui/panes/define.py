"""The left pane: a word and its sentence give a definition and ranked senses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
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
from dictui.core.results import Definition, RankedSense
from dictui.core.stepping import step
from dictui.errors import DictuiError, InputError
from dictui.lexicon.occurrences import Occurrence, read_asterisks
from dictui.tui.drawing import Choices, Paragraph, notices, quiet
from dictui.tui.engine import Engine, Scope
from dictui.tui.navigation import Location
from dictui.tui.panes.fields import Field
from dictui.view.candidates import source_notices
from dictui.view.entry import correction, definition_notices, heading_lines, sense_lines
from dictui.view.lines import Line, Role

_MAX_PHRASE_WORDS = 4
_HINT = (
    "Type a word. Add its sentence to learn what it means there.",
    "Or paste a sentence, and step through it with ctrl+n and f7.",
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
        scope = self._engine.scope
        word = await self._engine.ask(
            lambda one: one.complete(value, scope.source, scope.offensive)
        )
        return word and value + word[len(value) :]


class DefinePane(Vertical):
    BORDER_TITLE = "Define"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "app.focus_next", show=False)]

    class Shown(Message):
        """The pane has drawn a new answer."""

    def __init__(self, engine: Engine) -> None:
        super().__init__()
        self._engine = engine
        self.hint: Sequence[str] = _HINT  # on show while there is no word
        self._typed = ""
        self._reached = Location("")  # until something is typed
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
        self._draw(_Page(quiet(*self.hint)))

    @property
    def location(self) -> Location:
        sense = self.chosen_sense
        word, sentence = self.word.value, self.sentence.value
        return replace(self._reached, word=word, sentence=sentence, sense=sense.id if sense else "")

    @property
    def chosen_sense(self) -> RankedSense | None:
        if self.definition is None or self.senses.highlighted is None:
            return None
        return self.definition.senses[self.senses.highlighted]

    def go(self, location: Location) -> None:
        # Only typing is completed: stepping to "gave" must not show "gavel".
        completer, self.word.suggester = self.word.suggester, None
        with self.prevent(Input.Changed):
            self.word.clear()  # drops the completion even if the word stays the same
            self.word.value, self.sentence.value = location.word, location.sentence
        self.word.suggester = completer
        self._typed, self._reached = location.word, location
        self.word.cursor_position = len(location.word)
        self.sentence.cursor_position = location.sentence.rfind("*") + 1
        self._look_up(location)

    def step(self, direction: int) -> None:
        if stop := _step(self.word.value, self.sentence.value, direction):
            self.go(stop)
        else:
            self.sentence.focus()
            self.notify("Paste a sentence first.")

    @on(Input.Changed)
    def _follow_typing(self) -> None:
        word, sentence = self.word.value, self.sentence.value
        is_pasted = len(word) - len(self._typed) > _MAX_PHRASE_WORDS
        self._typed, self._reached = word, Location(word)
        if is_pasted and len(word.split()) > _MAX_PHRASE_WORDS:
            self._read_if_sentence(word, sentence)
        else:
            self._look_up(Location(word, sentence))

    @work(exclusive=True)
    async def _read_if_sentence(self, pasted: str, sentence: str) -> None:
        """Many words pasted as the word are a sentence to step through, if not an idiom."""
        is_idiom = await self._engine.ask(lambda dictionary: dictionary.has(pasted))
        stop = None if is_idiom else _step("", pasted, 1)
        self.go(stop or Location(pasted, sentence))

    @on(Input.Submitted)
    def _move_on(self) -> None:
        if self.word.value.strip():
            self.screen.focus_next()
        elif self.sentence.value.strip():
            self.step(1)

    @work(exclusive=True)
    async def _look_up(self, location: Location) -> None:
        page = _Page(quiet(*self.hint))
        if location.word.strip():
            try:
                page = await self._engine.ask(partial(_page, location, self._engine.scope))
            except DictuiError as error:
                page = _Page(notices([str(error)]))
        self._draw(page, location.sense)

    def _draw(self, page: _Page, sense: str = "") -> None:
        self.definition = page.definition
        keys = [one.id for one in page.definition.senses] if page.definition else []
        self.heading.show(page.heading)
        self.senses.show(page.senses, keys.index(sense) if sense in keys else 0)
        self.post_message(self.Shown())


def _step(word: str, sentence: str, direction: int) -> Location | None:
    if not (stop := step(word, read_asterisks(sentence), direction)):
        return None
    return Location(stop.written, "*".join(stop.parts))


def _page(location: Location, scope: Scope, dictionary: Dictionary) -> _Page:
    sentence = Occurrence(location.sentence, location.spans)
    if not location.spans:
        sentence = read_asterisks(location.sentence)
    look_up = partial(
        dictionary.define,
        location.word,
        sentence.text,
        spans=sentence.spans,
        source=scope.source,
        offensive=scope.offensive,
    )
    try:
        definition = look_up(sense=location.sense)
    except InputError:  # a saved sense may be of a dictionary that is gone, or not in use
        definition = look_up()
    told = [*source_notices(dictionary, scope.source, False), *definition_notices(definition)]
    heading = heading_lines(definition, correction(dictionary, definition, scope.source))
    if location.is_on_show:
        heading = (line for line in heading if line.body and not _quotes_sentence(line))
    senses = tuple([*sense_lines(definition, n), Line()] for n in range(len(definition.senses)))
    return _Page([*notices(told), *heading], definition, senses)


def _quotes_sentence(line: Line) -> bool:
    return any(span.role is Role.MARKED for span in line.body)
