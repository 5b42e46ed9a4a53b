"""Found words as lines."""

from dictui.core.dictionary import Dictionary
from dictui.core.results import Findings
from dictui.view.entry import meaning
from dictui.view.lines import Line, Role, Span, score_bar

_MAX_WORD_COLUMN = 16
_MAX_GLOSS = 300  # characters


def findings_notice(findings: Findings) -> str | None:
    if not findings.candidates:
        return "no word passes those filters; loosen one"
    if findings.understood:
        return findings.understood
    return "nothing matches well; try other words" if findings.is_weak else None


def source_notices(dictionary: Dictionary, source: str | None, searching: bool) -> list[str]:
    """Which dictionaries the answers go without, and why."""
    unindexed = dictionary.unindexed(source) if searching else []
    return [
        *(f"going on without {name}: {fault}" for name, fault in dictionary.faults.items()),
        *(
            f"{name} is left out, because it has no index for this model; run `dictui reindex`"
            for name in unindexed
        ),
    ]


def candidate_lines(findings: Findings) -> list[Line]:
    """One line for each candidate."""
    longest = max((len(found.word) for found in findings.candidates), default=0)
    column = min(longest, _MAX_WORD_COLUMN)
    lines = []
    for found in findings.candidates:
        bar = score_bar(found.score) if findings.query else ()
        word = (Span(found.word, Role.HEADWORD), Span(" " * max(1, column + 1 - len(found.word))))
        lines.append(Line(meaning(found, _MAX_GLOSS), (*bar, *word)))
    return lines
