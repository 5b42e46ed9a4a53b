"""What can be asked, and the limits on it."""

from collections.abc import Sequence
from dataclasses import dataclass

from dictui.errors import InputError
from dictui.lexicon.entries import Pos
from dictui.lexicon.occurrences import Occurrence, Span
from dictui.lexicon.text import printable

MAX_DESCRIPTION = 2_000  # characters
MAX_SENTENCE = 50_000
MAX_COUNT = 10_000
_MAX_SPANS = 100


@dataclass(frozen=True, slots=True)
class DefineQuery:
    word: str
    context: str | None
    spans: tuple[Span, ...]  # of the context, where the word is likely to be
    pos: Pos | None
    sense: str | None  # the id of one to put first
    count: int | None
    generate: bool
    offensive: bool


@dataclass(frozen=True, slots=True)
class Filters:
    pos: Pos | None = None
    pattern: str | None = None
    rhymes: str | None = None
    syllables: int | None = None
    offensive: bool = False  # lets more words pass, not fewer

    @property
    def narrows(self) -> bool:
        return bool(self.pos or self.pattern or self.rhymes or self.syllables)


def clean(text: str, name: str, limit: int) -> str:
    """Text as one line, without control characters. `name` is what an error calls it."""
    if len(text) > limit:
        raise InputError(f"the {name} is longer than {limit:,} characters; shorten it")
    try:
        # Python holds bytes that it could not decode, as in an ASCII locale, as surrogates.
        text = text.encode(errors="surrogateescape").decode()
    except UnicodeError:
        raise InputError(f"the {name} is not UTF-8; convert the input to UTF-8") from None
    if "\x00" in text:
        raise InputError(f"the {name} has NUL bytes, as UTF-16 does; convert the input to UTF-8")
    return printable(text)


def clean_marked(text: str, spans: Sequence[Span], name: str, limit: int) -> Occurrence:
    """The same, with spans that move along with their words."""
    cleaned = clean(text, name, limit)
    if any(not 0 <= start < end <= len(text) for start, end in spans):
        raise InputError(f"a span lies outside the {name}; give (start, end) offsets into it")
    if cleaned == text:
        return Occurrence(text, tuple(sorted(spans)))

    def moved(start: int, end: int) -> Span:
        # The letter keeps the space before the span from being trimmed.
        before, through = (
            clean(part, name, limit + 1) for part in (f"{text[:start]}x", text[:end])
        )
        return len(before) - 1, len(through)

    kept = (moved(*span) for span in sorted(spans)[:_MAX_SPANS])
    return Occurrence(cleaned, tuple((start, end) for start, end in kept if start < end))


def checked_count(count: int) -> int:
    if not 1 <= count <= MAX_COUNT:
        raise InputError(f"cannot list {count}; ask for 1 to {MAX_COUNT:,}")
    return count
