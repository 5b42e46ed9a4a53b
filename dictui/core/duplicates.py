"""Dictionaries copy from one another. Show once what several say in nearly the same words."""

from collections.abc import Sequence

from dictui.lexicon.entries import Sense
from dictui.lexicon.function_words import FUNCTION_WORDS
from dictui.lexicon.morphology import fold, words_of

_SHARED = 0.7  # of the words that either gloss has
_NEGATIONS = frozenset({"no", "not", "non", "never", "without"})
_FILLERS = (FUNCTION_WORDS | {"is", "are", "be", "any", "one", "etc"}) - _NEGATIONS


def without_duplicates(senses: Sequence[Sense]) -> list[Sense]:
    """Of each set of duplicates, the first stays."""
    if len({sense.source for sense in senses}) < 2:
        return list(senses)
    kept: dict[Sense, frozenset[str]] = {}
    for sense in senses:
        gist = _gist(sense.synset.gloss)
        if not any(
            _are_alike(gist, other) and _may_be_duplicates(sense, one)
            for one, other in kept.items()
        ):
            kept[sense] = gist
    return list(kept)


def _gist(gloss: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for word in words_of(gloss) if word not in _FILLERS)


def _are_alike(gist: frozenset[str], other: frozenset[str]) -> bool:
    return len(gist & other) > _SHARED * len(gist | other) and not (gist ^ other) & _NEGATIONS


def _may_be_duplicates(sense: Sense, other: Sense) -> bool:
    kinds = {sense.synset.pos, other.synset.pos} - {""}
    return (
        sense.source != other.source and len(kinds) < 2 and fold(sense.lemma) == fold(other.lemma)
    )
