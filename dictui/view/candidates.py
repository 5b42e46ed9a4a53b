"""Found words as lines."""

from dictui.core.results import Findings
from dictui.view.lines import Line, Role, Span, labels, score_bar

_MAX_WORD_COLUMN = 16


def findings_notice(findings: Findings) -> str | None:
    if not findings.candidates:
        return "no word passes those filters; loosen one"
    return "nothing matches well; try other words" if findings.is_weak else None


def candidate_lines(findings: Findings) -> list[Line]:
    """One line for each candidate."""
    longest = max((len(found.sense.lemma) for found in findings.candidates), default=0)
    column = min(longest, _MAX_WORD_COLUMN)
    lines = []
    for found in findings.candidates:
        sense, synset = found.sense, found.sense.synset
        bar = score_bar(found.score) if findings.query else ()
        word = (Span(sense.lemma, Role.HEADWORD), Span(" " * max(1, column + 1 - len(sense.lemma))))
        gloss = (Span(f"{synset.pos} ", Role.POS), *labels(sense.labels), Span(synset.gloss))
        lines.append(Line(gloss, (*bar, *word)))
    return lines
