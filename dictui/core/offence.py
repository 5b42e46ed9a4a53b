"""Keep slurs and obscenities out of the words that dictui offers unasked."""

from collections.abc import Iterable
from itertools import pairwise

from dictui.core.sources import Sources
from dictui.lexicon.entries import Sense
from dictui.lexicon.morphology import fold, words_of
from dictui.lexicon.occurrences import mentions
from dictui.model import passages

_SLUR_MARGIN = 0.1  # of cosine


def is_avoided(sources: Sources, word: str) -> bool:
    """Whether it is, or holds, a word that is mostly a slur or an obscenity."""
    avoided = sources.english.avoided
    words = [word.lower()] if word.isascii() and word.isalpha() else words_of(word)
    pairs = map(" ".join, pairwise(words))
    singulars = (one.removesuffix("s") for one in words if len(one) > 4)
    return not avoided.isdisjoint([" ".join(words), *words, *pairs, *singulars])


def may_offer(sources: Sources, sense: Sense) -> bool:
    return not (sense.is_offensive or is_avoided(sources, sense.lemma))


def reads_as_slur(sources: Sources, sense: Sense, description: str) -> bool:
    """Whether a harmless sense's word has a slur that suits the description about as well."""
    word = [fold(sense.lemma)]
    slurs = [
        other
        for source in sources.by_name.values()
        if source.is_readable and any("slur" in row[2] for row in source.lexicon.labels_of(word))
        for other in source.lexicon.senses(word)
        if "slur" in other.labels
    ]
    if not (slurs and description):
        return False
    query = sources.model.encoder.embed(passages.of_description(description))
    own, *others = (sources.vectors([sense, *slurs]).meanings @ query).tolist()
    return bool(max(others) > own - _SLUR_MARGIN)


def may_offer_word(sources: Sources, word: str) -> bool:
    """Whether it has a harmless sense, and is no form of an avoided word."""
    senses = sources.look_up(word)
    is_harmless = any(not sense.is_offensive for sense in senses)
    return is_harmless and not any(is_avoided(sources, sense.lemma) for sense in senses)


def harmless_examples(sources: Sources, sense: Sense, examples: Iterable[str]) -> list[str]:
    """An example of a slur is a use of it. One of a swear word demeans nobody."""
    if sense.is_offensive and "obscene" not in sense.labels:
        return []
    if is_avoided(sources, sense.lemma):
        return [text for text in examples if mentions({fold(sense.lemma)}, text)]
    return [text for text in examples if not is_avoided(sources, text)]
