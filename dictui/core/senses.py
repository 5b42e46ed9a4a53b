"""Rank a word's senses, for a sentence or without one."""

import math
from collections.abc import Sequence

from dictui.core.results import Scored
from dictui.lexicon.entries import Sense
from dictui.lexicon.lookup import bare
from dictui.lexicon.morphology import WORD, fold
from dictui.lexicon.occurrences import Marked
from dictui.model.parts import Model

_TIER = 15.0  # more than any difference in log count


def rank_alone(written: str, senses: Sequence[Sense]) -> tuple[Scored, ...]:
    """Commonest first, but the exact spelling leads and a name never leads for "banks"."""

    def logit(sense: Sense) -> float:
        tier = (bare(sense.lemma) == bare(written)) - _is_name_in_lower_case(sense, written)
        return _TIER * tier + _commonness(sense)

    return _by_probability(senses, list(map(logit, senses)))


def rank_in_context(model: Model, context: Marked, senses: Sequence[Sense]) -> tuple[Scored, ...]:
    if len(senses) == 1:
        return (Scored(senses[0], 1.0),)
    weights = model.manifest.sense_weights
    logits = [
        sum(weights[name] * value for name, value in clues.items())
        for clues in sense_clues(model, context, senses)
    ]
    return _by_probability(senses, logits)


def sense_clues(model: Model, context: Marked, senses: Sequence[Sense]) -> list[dict[str, float]]:
    """The evidence for each sense. The export learns a weight for each clue."""
    point = model.encoder.read(context).point
    cosines = model.senses.cosines(point, [sense.synset.id for sense in senses]).tolist()
    written = " ".join(context[1::2])
    is_capitalised = written[:1].isupper() and bool(WORD.search(context[0]))
    return [
        {
            "cosine": cosine,
            "commonness": _commonness(sense),
            "uninflected": fold(sense.lemma) == fold(written),
            "name in lower case": _is_name_in_lower_case(sense, written),
            "name with capital": is_capitalised and not sense.lemma.islower(),
        }
        for sense, cosine in zip(senses, cosines, strict=True)
    ]


def _commonness(sense: Sense) -> float:
    """The log of its tag count, with the dictionary's order to part senses that have none."""
    return math.log1p(sense.count + 1 / sense.number)


def _is_name_in_lower_case(sense: Sense, written: str) -> bool:
    return written.islower() and sense.is_name


def _by_probability(senses: Sequence[Sense], logits: Sequence[float]) -> tuple[Scored, ...]:
    """Softmax, best first. Of two lemmas in one synset, as "axe" and "ax", the likelier stays."""
    best: dict[int, tuple[Sense, float]] = {}
    for sense, logit in sorted(zip(senses, logits, strict=True), key=lambda pair: -pair[1]):
        best.setdefault(sense.synset.id, (sense, logit))
    top = max(logits, default=0.0)
    total = sum(math.exp(logit - top) for _, logit in best.values())
    return tuple(Scored(sense, math.exp(logit - top) / total) for sense, logit in best.values())
