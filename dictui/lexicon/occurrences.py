"""A word's place in a text, and the asterisks by which people mark it."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import accumulate, pairwise

from dictui.lexicon.morphology import words_of

Span = tuple[int, int]
Marked = tuple[str, ...]  # a text in parts; the second, fourth and so on are the word

_ASTERISKS = re.compile(r"\*{1,3}([^*\s](?:[^*]*[^*\s])?)\*{1,3}")


@dataclass(frozen=True, slots=True)
class Occurrence:
    """A phrase with other words inside it has several spans: "*gave* it *up*"."""

    text: str
    spans: tuple[Span, ...]

    @property
    def parts(self) -> Marked:
        cuts = [0, *(edge for span in self.spans for edge in span), len(self.text)]
        return tuple(self.text[start:end] for start, end in pairwise(cuts))

    @property
    def written(self) -> str:
        return " ".join(self.text[start:end] for start, end in self.spans)

    def overlaps(self, others: Iterable[Span]) -> bool:
        return any(
            begin < end and start < stop for begin, stop in others for start, end in self.spans
        )


def read_asterisks(marked: str) -> Occurrence:
    """The text without its asterisks, and what stood between them."""
    parts = _ASTERISKS.split(marked)
    ends = list(accumulate(map(len, parts)))
    return Occurrence("".join(parts), tuple(zip(ends[:-1:2], ends[1::2], strict=True)))


def mentions(forms: Collection[str], text: str) -> bool:
    """Whether any of these folded words or phrases stands in the text."""
    padded = f" {' '.join(words_of(text))} "
    return any(f" {form} " in padded for form in forms)
