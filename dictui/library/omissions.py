"""Count what an import leaves out, to say so at its end."""

from collections import Counter

from dictui.formats.records import LeftOut
from dictui.lexicon.text import printable

_MAX_PLACE = 40  # characters


class Omissions:
    def __init__(self) -> None:
        self._counts: Counter[tuple[str, str]] = Counter()
        self._first: dict[tuple[str, str], str] = {}

    def add(self, omission: LeftOut) -> None:
        if omission.count:
            kind = omission.what, omission.why
            self._counts[kind] += omission.count
            self._first.setdefault(kind, printable(omission.where[:_MAX_PLACE]))

    def lines(self) -> list[str]:
        lines = []
        for (what, why), count in self._counts.most_common():
            plural = f"{what[:-1]}ies" if what.endswith("y") else f"{what}s"
            line = f"left out {count:,} {what if count == 1 else plural} {why}"
            place = self._first[what, why]
            lines.append(f"{line} ({'first: ' * (count > 1)}{place})" if place else line)
        return lines
