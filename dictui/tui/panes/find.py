"""The right pane: a description and filters give ranked words."""

from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Vertical
from textual.widgets import Input, OptionList, Select

from dictui.core.queries import Filters
from dictui.core.results import Findings
from dictui.errors import DictuiError
from dictui.lexicon.entries import Pos
from dictui.tui.drawing import Choices, Follow, Paragraph, notices, quiet
from dictui.tui.engine import Engine
from dictui.tui.panes.fields import Field
from dictui.view.candidates import candidate_lines, findings_notice
from dictui.view.lines import Line

_COUNT = 30
_NOTHING = Findings("", ())
_HINT = quiet(
    "Describe the word that you want: “fear of heights”.",
    "ctrl+f filters by part of speech, spelling, rhyme or length.",
)


class FindPane(Vertical):
    BORDER_TITLE = "Find"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "app.focus_next", show=False)]

    def __init__(self, engine: Engine) -> None:
        super().__init__()
        self._engine = engine
        self.findings = _NOTHING
        self.description = Input(placeholder="what the word means", id="description")
        self._pos = Select([(pos.value, pos) for pos in Pos], prompt="any", id="pos", compact=True)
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
        self._draw(_NOTHING, _HINT)

    def toggle_filters(self) -> None:
        """Hidden filters do not apply, but keep their values."""
        self.toggle_class("filtering")
        self.screen.set_focus(self._pattern if self.has_class("filtering") else self.description)
        self._search()

    @on(Input.Changed)
    @on(Select.Changed)
    def _follow_typing(self) -> None:
        self._search()

    @on(Input.Submitted)
    def _move_on(self) -> None:
        self.candidates.focus()

    @on(OptionList.OptionSelected, "#candidates")
    def _define_candidate(self, event: OptionList.OptionSelected) -> None:
        sense = self.findings.candidates[event.option_index].sense
        self.post_message(Follow(sense.lemma, sense=sense.key))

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
    async def _search(self) -> None:
        description, filters = self.description.value.strip(), self._filters()
        if not description and filters == Filters():
            self._draw(_NOTHING, _HINT)
            return
        try:
            findings = await self._engine.ask(lambda d: d.find(description, _COUNT, filters))
        except DictuiError as error:
            self._draw(_NOTHING, notices([str(error)]))
        else:
            self._draw(findings, notices(filter(None, [findings_notice(findings)])))

    def _draw(self, findings: Findings, notice: list[Line]) -> None:
        self.findings = findings
        self._notice.show(notice)
        self.candidates.show([[line] for line in candidate_lines(findings)])
