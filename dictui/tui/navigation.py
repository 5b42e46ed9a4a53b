"""Where the reader has been, for back and forward."""

from dataclasses import dataclass, field

from dictui.lexicon.occurrences import Span


@dataclass(frozen=True, slots=True)
class Location:
    word: str
    sentence: str = ""
    sense: str = field(default="", compare=False)  # the id of the sense to highlight
    spans: tuple[Span, ...] = ()  # of the word; without any, asterisks in the sentence mark it
    is_on_show: bool = False  # the sentence is, in another pane


class NavigationHistory:
    def __init__(self) -> None:
        self._behind: list[Location] = []
        self._ahead: list[Location] = []

    def leave(self, here: Location) -> None:
        """Note a jump from here to somewhere new."""
        if here.word:
            self._behind.append(here)
        self._ahead.clear()

    def back(self, here: Location) -> Location | None:
        return _move(self._behind, self._ahead, here)

    def forward(self, here: Location) -> Location | None:
        return _move(self._ahead, self._behind, here)


def _move(source: list[Location], destination: list[Location], here: Location) -> Location | None:
    if not source:
        return None
    destination.append(here)
    return source.pop()
