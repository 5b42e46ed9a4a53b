"""The reader's screen: a text beside the Define pane, which follows the cursor."""

from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container
from textual.content import Content
from textual.widgets import Footer, Input

from dictui.core.levels import DEFAULT_LEVEL, READER_LEVELS, Level
from dictui.documents.document import Document
from dictui.errors import DictuiError
from dictui.lexicon.morphology import fold
from dictui.notebook.store import Bookmark, Notebook
from dictui.tui.book import Book, Place
from dictui.tui.define_screen import DefineScreen
from dictui.tui.engine import Engine
from dictui.tui.keys import READER_KEYS, READER_NOTES
from dictui.tui.navigation import Location
from dictui.tui.panes.define import DefinePane
from dictui.tui.panes.fields import Field
from dictui.tui.panes.text import TextPane
from dictui.tui.picker import Picker
from dictui.tui.typeahead import BACKGROUND
from dictui.view.lines import Line, Role, Span

_MAX_SOUGHT = 200  # sentences that one jump reads, since other keys wait for it


class ReaderScreen(DefineScreen):
    KEYS, NOTES = READER_KEYS, READER_NOTES
    BINDINGS: ClassVar[list[BindingType]] = [*READER_KEYS]
    AUTO_FOCUS = "#text"

    def __init__(
        self, document: Document, key: str, level: Level | None, engine: Engine, notebook: Notebook
    ) -> None:
        """The place in the document is remembered under `key`."""
        super().__init__(engine, notebook)
        self._key, self._kept = key, Bookmark()
        self.book, shows_hints = Book(document, level or DEFAULT_LEVEL, set()), False
        with suppress(DictuiError):  # one can read without a notebook
            self._kept = notebook.bookmark(key) or self._kept
            self.book.known = notebook.known()
            shows_hints = notebook.preference("hints") == "on"
            self.book.level = level or Level.parse(
                notebook.preference("level") or DEFAULT_LEVEL.name
            )
        self.text = TextPane(self.book, self.book.place_of(self._kept))
        self.text.shows_hints = shows_hints
        self.define.hint = ["Move to a word with the arrow keys, or click one. n finds a hard one."]
        self._query = Input(placeholder="words in the text")
        self._is_marking = False

    def compose(self) -> ComposeResult:
        yield Container(self.text, self.define, id="panes")
        search = Field("Search", self._query)
        search.id = "search"
        yield search
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._show_position()
        self.call_after_refresh(lambda: self._move(self.text.cursor))  # a key may come first

    def remember(self) -> None:
        """The place is kept at each pause too, so that a kill loses little."""
        super().remember()
        self._keep_place()

    def action_step(self, direction: int) -> None:
        self._move(self.book.step(self.text.cursor, direction))

    def action_line(self, direction: int) -> None:
        if place := self.text.beside_cursor(direction):
            self._move(place)
        else:
            self._cross_chapter(direction)

    def action_page(self, direction: int) -> None:
        if place := self.text.next_page(direction):
            self._move(place, to_top=True)
        else:
            self._cross_chapter(direction)

    def action_edge(self, direction: int) -> None:
        self._move(self._edge(self.book.chapter_of(self.text.cursor), direction))

    def action_chapter(self, direction: int) -> None:
        self._open_chapter(self.book.chapter_of(self.text.cursor) + direction)

    def action_chapters(self) -> None:
        rows = [
            (number, [Line((Span(title),), (Span(f"{number + 1:3}  ", Role.QUIET),))])
            for number, title in enumerate(self.book.titles)
        ]
        picker = Picker("Chapters", rows, highlighted=self.book.chapter_of(self.text.cursor))
        self.app.push_screen(picker, self._open_chapter)

    @work(exclusive=True)
    async def action_hard_word(self, direction: int) -> None:
        book, here = self.book, self.text.cursor
        own = book.mark_at(here)
        with self.reporting():
            for count, sentence in enumerate(book.sentences_from(here, direction)):
                if count == _MAX_SOUGHT:
                    self._move(sentence)
                    self.notify("Nothing is hard up to here; v changes the level.")
                    return
                await self._engine.ask(partial(book.analyze, sentence))
                for mark in book.marks(sentence.paragraph)[::direction]:
                    place = Place(sentence.paragraph, mark.spans[0][0])
                    is_beyond = place > here if direction > 0 else place < here
                    is_read = book.sentence_at(place) == book.sentence_at(sentence)
                    if is_beyond and is_read and mark != own:
                        self._move(place)
                        return
            self.notify("There are no more hard words that way.")

    def action_hints(self) -> None:
        self.text.shows_hints = not self.text.shows_hints
        self._redraw()
        with self.reporting():
            self._notebook.prefer("hints", "on" if self.text.shows_hints else "off")

    def action_level(self) -> None:
        following = (READER_LEVELS.index(self.book.level) + 1) % len(READER_LEVELS)
        self.book.level = READER_LEVELS[following]
        self._redraw()
        with self.reporting():
            self._notebook.prefer("level", self.book.level.name)

    def action_known(self) -> None:
        if not (sense := self.define.chosen_sense):
            self.notify("Move to a word first.")
            return
        lemma = fold(sense.lemma)
        with self.reporting():
            self._notebook.set_known(lemma, is_known := lemma not in self.book.known)
            self.book.known ^= {lemma}
            self._redraw()
            self.notify(sense.lemma, title="Known" if is_known else "No longer known", markup=False)

    def action_search(self) -> None:
        self.add_class("searching")
        self.set_focus(self._query)

    def action_to_text(self) -> None:
        self.remove_class("searching")
        self.set_focus(self.text)

    def action_switch_pane(self) -> None:
        is_to_senses = self.focused is self.text and self.define.senses.can_focus
        self.set_focus(self.define.senses if is_to_senses else self.text)

    @on(Input.Submitted, "#search Input")
    def _search(self) -> None:
        """The query stays in its field, so that / and enter find it again."""
        self.action_to_text()
        query = " ".join(self._query.value.split())
        if query and (place := self.book.search(query, self.text.cursor)):
            self._move(place, is_pointed_at=True)
        elif query:
            self.notify(f"“{query}” is not in the text.", markup=False)

    @on(TextPane.Clicked)
    def _follow_click(self, event: TextPane.Clicked) -> None:
        self._move(event.place, is_pointed_at=True)

    @on(DefinePane.Shown)
    def _select_phrase(self) -> None:
        """The cursor takes in all the words of the leading sense."""
        definition, cursor = self.define.definition, self.text.cursor
        if definition and definition.senses and (sentence := self.book.sentence_at(cursor)):
            spans = [(sentence[0] + a, sentence[0] + b) for a, b in definition.senses[0].spans]
            is_here = (
                definition.context == self.book.paragraphs[cursor.paragraph].text[slice(*sentence)]
            )
            if is_here and any(start <= cursor.offset < end for start, end in spans):
                self.text.selected = tuple(spans)
                self.text.refresh()

    @on(TextPane.Scrolled)
    def _start_marking(self) -> None:
        if not self._is_marking:
            self._is_marking = True
            self._mark_view()

    @work(group=BACKGROUND)
    async def _mark_view(self) -> None:
        """A sentence at a time, so that a definition never waits for more than one."""
        with suppress(DictuiError):  # the Define pane tells of a model that cannot be used
            while sentence := self._unmarked():
                await self._engine.ask(partial(self.book.analyze, sentence))
                self.text.redraw()
        self._is_marking = False

    def _unmarked(self) -> Place | None:
        first, last = self.text.in_view()
        in_view = takewhile(lambda one: one <= last, self.book.sentences_from(first, 1))
        return next((one for one in in_view if not self.book.is_analyzed(one)), None)

    def _move(self, place: Place | None, to_top: bool = False, is_pointed_at: bool = False) -> None:
        """A name is defined only for someone who points at it."""
        if not place:
            return
        word, mark = self.book.word_at(place), self.book.mark_at(place)
        if not word and (
            word := self.book.word_at(before := Place(place.paragraph, place.offset - 1))
        ):
            place = before  # on the space or the comma after it
        own = (word.start, word.end) if word else (place.offset, place.offset + 1)
        self.text.selected = mark.spans if mark else (own,)
        self.text.move(place, to_top)
        self._show_position()
        location = Location("")
        if (
            word
            and (is_pointed_at or not word.is_name)
            and (sentence := self.book.sentence_at(place))
        ):
            text, (start, end) = (
                self.book.paragraphs[place.paragraph].text,
                mark.word if mark else own,
            )
            span = start - sentence[0], end - sentence[0]
            location = Location(
                text[start:end], text[slice(*sentence)], "", (span,), is_on_show=True
            )
        self.define.go(location)

    def _open_chapter(self, number: int | None) -> None:
        if number is not None and 0 <= number < len(self.book.chapters):
            self._move(self._edge(number, -1), to_top=True)

    def _cross_chapter(self, direction: int) -> None:
        number = self.book.chapter_of(self.text.cursor) + direction
        if 0 <= number < len(self.book.chapters):
            self._move(self._edge(number, -direction))

    def _edge(self, chapter: int, direction: int) -> Place:
        if direction < 0:
            return Place(self.book.chapters[chapter][0])
        last = self.book.chapters[chapter][-1]
        return Place(last, len(self.book.paragraphs[last].text) - 1)

    def _redraw(self) -> None:
        self.text.redraw()
        self._show_position()
        self._start_marking()

    def _show_position(self) -> None:
        book, cursor = self.book, self.text.cursor
        chapter, share = book.chapter_of(cursor), book.share_before(cursor)
        self.text.border_title = Content(book.titles[chapter])
        self.text.border_subtitle = (
            f"{book.level.name} · {chapter + 1}/{len(book.chapters)} · {share:.0%}"
        )

    def _keep_place(self) -> None:
        if (bookmark := self.book.bookmark(self.text.cursor)) != self._kept:
            with suppress(DictuiError):  # nobody asked for this write, so nobody is told
                self._notebook.set_bookmark(self._key, bookmark)
                self._kept = bookmark

    def _reveal_definition(self) -> None:
        """The pane is always in view, and the keys stay with the text."""
