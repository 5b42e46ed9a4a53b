"""Results for programs: JSON objects and TSV rows."""

import json
from typing import Any

from dictui.core.results import Definition, Findings

DEFINITION_COLUMNS = 7
_DIGITS = 4


def as_json(result: Definition | Findings) -> str:
    return json.dumps(result, ensure_ascii=False, default=_fields)


def definition_row(definition: Definition) -> str:
    """Word, sense id, part of speech, score, gloss, kind of generated text, generated text."""
    best, generated = ["", "", "", ""], ["", ""]
    for sense in definition.senses[:1]:
        best = [sense.id, sense.pos, f"{sense.score:.{_DIGITS}f}", sense.definition]
    if shown := definition.shown:
        generated = ["verified" if shown.verified else "guess", shown.text]
    return "\t".join([definition.word, *best, *generated])


def findings_row(findings: Findings) -> str:
    """The description, then the words, best first."""
    return "\t".join([findings.query, *(found.word for found in findings.candidates)])


def _fields(result: Any) -> dict[str, object]:
    values = ((name, getattr(result, name)) for name in result.__slots__)
    return {name: round(v, _DIGITS) if isinstance(v, float) else v for name, v in values}
