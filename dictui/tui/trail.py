"""Where the reader has been, for back and forward."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Place:
    word: str
    sentence: str = ""
    sense: str = field(default="", compare=False)  # the id of the sense to highlight


class Trail:
    def __init__(self) -> None:
        self._behind: list[Place] = []
        self._ahead: list[Place] = []

    def leave(self, here: Place) -> None:
        """Note a jump from here to somewhere new."""
        if here.word:
            self._behind.append(here)
        self._ahead.clear()

    def back(self, here: Place) -> Place | None:
        return _move(self._behind, self._ahead, here)

    def forward(self, here: Place) -> Place | None:
        return _move(self._ahead, self._behind, here)


def _move(source: list[Place], destination: list[Place], here: Place) -> Place | None:
    if not source:
        return None
    destination.append(here)
    return source.pop()
