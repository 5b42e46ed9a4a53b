"""Choose the measure that a test file calls for, and lay out the scores."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from rich.markup import escape
from rich.progress import Progress

from dictui.core.dictionary import Dictionary
from dictui.errors import InputError

from ..data.cases import read_idioms, read_lookups, read_requests, read_substitutes, unknown_words
from ..data.entries import read_english
from ..data.files import read_table
from ..data.splits import Split
from .datasets import read_sense_cases
from .lookups import score_idioms, score_lookups
from .reverse import score_requests, score_reverse, score_substitutes

Case = TypeVar("Case")


def score_file(
    dictionary: Dictionary, path: Path, development: bool, progress: Progress
) -> dict[str, float]:
    def tracked(cases: Sequence[Case]) -> Iterable[Case]:
        if not cases:
            raise InputError(f"{path} has no case to score; give a larger file")
        return progress.track(cases, description=escape(path.name))

    if path.name.endswith("lookups.tsv"):
        return score_lookups(dictionary, tracked(read_lookups(path)))
    if path.name.endswith("requests.tsv"):
        return score_requests(dictionary, tracked(read_requests(path)))
    if path.name.startswith("ls07"):
        return score_substitutes(dictionary, tracked(read_substitutes(path)))
    if path.name == "idioms.tsv":
        return score_idioms(dictionary, tracked(read_idioms(path, for_fitting=False)))
    if path.name.endswith(".tsv"):
        rows = read_table(path, "description", "word")
        return score_reverse(dictionary, tracked([(text, word) for text, word in rows]))
    # The other two import torch, for the judge of meaning.
    if path.name.endswith(".data.xml"):
        from .known_words import score_senses

        return score_senses(dictionary, tracked(read_sense_cases(path)))
    if path.name.endswith((".jsonl", ".jsonl.gz")):
        from .unknown_words import score_guesses

        split = Split.DEVELOPMENT if development else Split.TEST
        words = unknown_words(read_english(path), split, dictionary.has)
        return score_guesses(dictionary, tracked(list(words)))
    raise InputError(f"cannot tell what {path} tests; give a .tsv, .data.xml or .jsonl file")


def table(report: Mapping[str, Mapping[str, float]]) -> str:
    sections = (
        "\n".join(
            [name, *(f"  {metric:<42}{round(value, 3):>8g}" for metric, value in rows.items())]
        )
        for name, rows in report.items()
    )
    return "\n\n".join(sections)
