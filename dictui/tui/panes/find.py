"""The right pane: a description and filters give ranked words."""

from dataclasses import asdict, dataclass
from functools import partial
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Vertical
from textual.widgets import Input, OptionList, Select

from dictui.core.dictionary import Dictionary
from dictui.core.queries import Filters
from dictui.core.results import Candidate, Findings
from dictui.errors import DictuiError
from dictui.lexicon.entries import Pos
from dictui.lexicon.occurrences import read_asterisks
from dictui.tui.drawing import Choices, Follow, Paragraph, notices, quiet
from dictui.tui.engine import Engine, Scope
from dictui.tui.panes.fields import Field
from dictui.view.candidates import candidate_lines, findings_notice, source_notices
from dictui.view.lines import Line

_COUNT = 30
_NOTHING = Findings("", ())
_HINT = quiet(
    "Describe the word that you want: “fear of heights”.",
    "Or ask: “opposite of brave”, “a ___ glance”, “a *big* mistake”.",
    "ctrl+f filters by part of speech, spelling, rhyme or length.",
)


@dataclass(frozen=True, slots=True)
class _Page:
    notice: list[Line]
    findings: Findings = _NOTHING
    candidates: tuple[list[Line], ...] = ()


class FindPane(Vertical):
    BORDER_TITLE = "Find"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "app.focus_next", show=False)]

    def __init__(self, engine: Engine) -> None:
        super().__init__()
        self._engine = engine
        self.findings = _NOTHING
        self.description = Input(placeholder="what the word means", id="description")
        self._pos = Select(
            [(pos.value, pos) for pos in Pos if pos], prompt="any", id="pos", compact=True
        )
        self._pattern = Input(placeholder="b?t*  @#@  //listen", id="pattern")
        self._rhymes = Input(placeholder="a word", id="rhymes")
        self._syllables = Input(placeholder="any", id="syllables", restrict=r"([1-9][0-9]?)?")
        self._notice = Paragraph(id="notice")
        self.candidates = Choices(id="candidates")

    def compose(self) -> ComposeResult:
        yield Field("Meaning", self.description)
        yield Grid(
            Field("Pattern", self._pattern),
            Field("Rhymes", self._rhymes),
            Field("Kind", self._pos),
            Field("Syllables", self._syllables),
            id="filters",
        )
        yield self._notice
        yield self.candidates

    def on_mount(self) -> None:
        self._draw(_Page(_HINT))

    @property
    def chosen_sense(self) -> Candidate | None:
        row = self.candidates.highlighted
        return None if row is None else self.findings.candidates[row]

    def toggle_filters(self) -> None:
        """Hidden filters do not apply, but keep their values."""
        self.toggle_class("filtering")
        self.screen.set_focus(self._pattern if self.has_class("filtering") else self.description)
        self.search()

    @on(Input.Changed)
    @on(Select.Changed)
    def _follow_typing(self) -> None:
        self.search()

    @on(Input.Submitted)
    def _move_on(self) -> None:
        self.candidates.focus()

    @on(OptionList.OptionSelected, "#candidates")
    def _define_candidate(self) -> None:
        if sense := self.chosen_sense:
            self.post_message(Follow(sense.lemma, sense=sense.id))

    def _filters(self) -> Filters:
        if not self.has_class("filtering"):
            return Filters()
        return Filters(
            self._pos.selection,
            self._pattern.value.strip() or None,
            self._rhymes.value.strip() or None,
            int(self._syllables.value or 0) or None,
        )

    @work(exclusive=True)
    async def search(self) -> None:
        description, filters = self.description.value.strip(), self._filters()
        if not description and filters == Filters():
            self._draw(_Page(_HINT))
            return
        try:
            page = await self._engine.ask(partial(_page, description, filters, self._engine.scope))
        except DictuiError as error:
            page = _Page(notices([str(error)]))
        self._draw(page)

    def _draw(self, page: _Page) -> None:
        self.findings = page.findings
        self._notice.show(page.notice)
        self.candidates.show(page.candidates)


def _page(description: str, filters: Filters, scope: Scope, dictionary: Dictionary) -> _Page:
    query, options = read_asterisks(description), asdict(filters) | asdict(scope)
    findings = dictionary.find(query.text, _COUNT, spans=query.spans, **options)
    told = filter(
        None, [*source_notices(dictionary, scope.source, True), findings_notice(findings)]
    )
    return _Page(notices(told), findings, tuple([line] for line in candidate_lines(findings)))
