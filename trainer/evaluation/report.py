"""Choose the measure that a test file calls for, and lay out the scores."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from rich.markup import escape
from rich.progress import Progress

from dictui.core.dictionary import Dictionary
from dictui.errors import InputError

from ..data.splits import Split
from .datasets import read_descriptions, read_sense_cases
from .reverse import score_reverse

Case = TypeVar("Case")


def score_file(
    dictionary: Dictionary, path: Path, development: bool, progress: Progress
) -> dict[str, float]:
    def tracked(cases: Sequence[Case]) -> Iterable[Case]:
        if not cases:
            raise InputError(f"{path} has no case to score; give a larger file")
        return progress.track(cases, description=escape(path.name))

    if path.name.endswith(".tsv"):
        return score_reverse(dictionary, tracked(read_descriptions(path)))
    # The other two import torch, for the judge of meaning.
    if path.name.endswith(".data.xml"):
        from .known_words import score_senses

        return score_senses(dictionary, tracked(read_sense_cases(path)))
    if path.name.endswith((".jsonl", ".jsonl.gz")):
        from .unknown_words import read_unknown_cases, score_guesses

        split = Split.DEVELOPMENT if development else Split.TEST
        return score_guesses(dictionary, tracked(read_unknown_cases(dictionary, path, split)))
    raise InputError(f"cannot tell what {path} tests; give a .tsv, .data.xml or .jsonl file")


def table(report: Mapping[str, Mapping[str, float]]) -> str:
    sections = (
        "\n".join(
            [name, *(f"  {metric:<36}{round(value, 3):>8g}" for metric, value in rows.items())]
        )
        for name, rows in report.items()
    )
    return "\n\n".join(sections)
