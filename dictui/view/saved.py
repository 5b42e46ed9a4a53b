"""Saved words and history as lines."""

from dictui.notebook.store import SavedWord
from dictui.view.lines import Line, Role, Span

_MAX_SENTENCE = 200


def saved_lines(word: SavedWord) -> list[Line]:
    meaning = (Span(f"{word.pos} ", Role.POS), Span(word.definition))
    lines = [Line(meaning, (Span(f"{word.word}  ", Role.HEADWORD),))]
    return [*lines, Line(_quoted(word.sentence), (Span("  "),))] if word.sentence else lines


def history_line(word: str, sentence: str) -> Line:
    return Line(_quoted(sentence), (Span(f"{word}  ", Role.HEADWORD),))


def _quoted(sentence: str) -> tuple[Span, ...]:
    shown = sentence[:_MAX_SENTENCE] + "…" * (len(sentence) > _MAX_SENTENCE)
    return (Span(f"“{shown}”", Role.EXAMPLE),) if sentence else ()
