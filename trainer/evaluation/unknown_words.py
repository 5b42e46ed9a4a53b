"""Score the guesses at words that the dictionary lacks and that no run trains on."""

from collections.abc import Iterable

from dictui.core.dictionary import Dictionary
from dictui.lexicon.morphology import fold
from dictui.lexicon.occurrences import mentions

from ..data.cases import UnknownWord
from .text_metrics import scores_with_floor


def score_guesses(dictionary: Dictionary, cases: Iterable[UnknownWord]) -> dict[str, float]:
    """The text's scores are over the guesses that are offered."""
    count, texts, references, circular = 0, [], [], 0
    for case in cases:
        count += 1
        answer = dictionary.define(case.word, case.occurrence.text)
        if answer.is_unknown and answer.shown:
            texts.append(answer.shown.text)
            references.append(case.reference)
            circular += mentions({fold(case.word)}, answer.shown.text)
    scores = (
        {"circular": circular / len(texts), **scores_with_floor(texts, references)} if texts else {}
    )
    return {"cases": count, "offered": len(texts) / count, **scores}
