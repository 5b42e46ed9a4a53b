"""A text as chapters of paragraphs, and the limits on its size."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from dictui.errors import InputError

MAX_FILE = 200_000_000  # bytes, of an EPUB or a PDF
MAX_TEXT = 20_000_000  # bytes of text and markup, unpacked
_MAX_PARAGRAPH = 10_000  # characters; a longer one is divided, so that no screen waits for it
_MAX_TITLE = 70


@dataclass(frozen=True, slots=True)
class Paragraph:
    """One printable line, in which code stands between backticks. Only a code block has more."""

    text: str
    heading: int = 0  # its level, from 1
    is_code: bool = False


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    paragraphs: tuple[Paragraph, ...]


@dataclass(frozen=True, slots=True)
class Document:
    chapters: tuple[Chapter, ...]

    @classmethod
    def of(cls, parts: Iterable[Sequence[Paragraph]]) -> "Document":
        """Each part, such as a file of an EPUB, begins a chapter, and so do its main headings."""
        chapters: list[Chapter] = []
        held: list[Paragraph] = []
        for section in (section for part in parts for section in _sections(part)):
            held += (piece for paragraph in section for piece in _divided(paragraph))
            if not all(paragraph.heading for paragraph in section):
                chapters.append(Chapter(_title(section), tuple(held)))
                held = []
        if held:
            chapters.append(Chapter(_title(held), tuple(held)))
        return cls(tuple(chapters))

    @property
    def length(self) -> int:
        """In characters."""
        return sum(len(one.text) for chapter in self.chapters for one in chapter.paragraphs)


def check_text_size(size: int) -> None:
    if size > MAX_TEXT:
        raise InputError(f"it has over {MAX_TEXT // 10**6} MB of text; split it into parts")


def _sections(paragraphs: Sequence[Paragraph]) -> Iterator[Sequence[Paragraph]]:
    """The main headings are the highest that repeat: a lone one is the title of the whole."""
    counts = Counter(paragraph.heading for paragraph in paragraphs if paragraph.heading)
    main = min((level for level, count in counts.items() if count > 1), default=0)
    start = 0
    for place, paragraph in enumerate(paragraphs):
        if place and 0 < paragraph.heading <= main:
            yield paragraphs[start:place]
            start = place
    if paragraphs:
        yield paragraphs[start:]


def _title(section: Sequence[Paragraph]) -> str:
    text = next((one for one in section[:3] if one.heading), section[0]).text.partition("\n")[0]
    return text[:_MAX_TITLE] + "…" * (len(text) > _MAX_TITLE)


def _divided(paragraph: Paragraph) -> Iterator[Paragraph]:
    text, start = paragraph.text, 0
    while len(text) - start > _MAX_PARAGRAPH:
        limit = start + _MAX_PARAGRAPH
        cuts = (text.rfind(sign, limit - _MAX_PARAGRAPH // 2, limit) for sign in ("\n", ". ", " "))
        end = next((cut + 1 for cut in cuts if cut > 0), limit)
        yield replace(paragraph, text=text[start:end].strip())
        start = end
    yield replace(paragraph, text=text[start:].strip()) if start else paragraph
