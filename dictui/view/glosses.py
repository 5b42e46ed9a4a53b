"""A text's glosses as lines, and the hints that stand in the text itself."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from dictui.core.analysis import SURE
from dictui.core.glossing import Gloss
from dictui.core.results import RankedSense
from dictui.lexicon.occurrences import Occurrence
from dictui.view.entry import meaning
from dictui.view.lines import Line, Role, Span

_INDENT = (Span("  "),)
_SIDE = 100  # characters of the sentence on each side of the word
_MAX_HINT = 48  # characters
_ASIDES = re.compile(r" ?\([^()]*\)|;.*|,? (?:especially|usually|such as|typically|often|as in) .*")


def gloss_lines(glosses: Iterable[Gloss], with_chapters: bool) -> Iterator[Line]:
    chapter = None
    for gloss in glosses:
        sense = gloss.sense
        if with_chapters and gloss.chapter != chapter:
            chapter = gloss.chapter
            yield from (Line((Span(chapter, Role.GENERATED),)), Line())
        sound = "".join(f"  /{ipa}/" for ipa in sense.pronunciations[:1])
        doubt = f"  {sense.score:.0%} likely" if sense.score < SURE else ""
        facts = Span(f"{sound}  {gloss.level}", Role.QUIET), Span(doubt, Role.GUESS)
        yield Line((Span(sense.lemma, Role.HEADWORD), *facts))
        yield Line(meaning(sense), _INDENT)
        if sense.plain:
            yield Line((Span(sense.plain), Span(" ‹dictui, model-written›", Role.QUIET)), _INDENT)
        yield Line(tuple(_quoted(Occurrence(gloss.sentence, sense.spans))), _INDENT)
        yield Line()


@lru_cache(maxsize=1_000)
def hint(sense: RankedSense) -> str:
    """A few words of the meaning, or nothing unless the sense is sure."""
    if sense.score < SURE:
        return ""
    text = _ASIDES.sub("", sense.plain or sense.definition).strip()
    return text if len(text) <= _MAX_HINT else text[:_MAX_HINT].rsplit(" ", 1)[0].rstrip(",") + "…"


def _quoted(occurrence: Occurrence) -> Iterator[Span]:
    before, *middle, after = occurrence.parts
    if len(before) > _SIDE:
        before = "…" + before[-_SIDE:].partition(" ")[2]
    if len(after) > _SIDE:
        after = after[:_SIDE].rpartition(" ")[0] + "…"
    for place, part in enumerate([before, *middle, after]):
        yield Span(part, Role.MARKED if place % 2 else Role.EXAMPLE)
