"""Step through a sentence, one word at a time."""

import re

from dictui.lexicon.function_words import FUNCTION_WORDS
from dictui.lexicon.morphology import WORD, fold
from dictui.lexicon.occurrences import Occurrence

_COMPOUND = re.compile(rf"{WORD.pattern}(?:[-'’]{WORD.pattern})*")


def step(word: str, sentence: Occurrence, direction: int) -> Occurrence | None:
    """The next or previous word that is worth looking up. The ends of the sentence join up.

    The step is from the first span that has `word`, or else from where that word first stands.
    """
    text, tokens = sentence.text, list(_COMPOUND.finditer(sentence.text))
    stops = [token.span() for token in tokens if fold(token[0]) not in FUNCTION_WORDS]
    if not stops:
        return None
    own = [token.span() for token in tokens if fold(token[0]) == fold(word)]
    starts = [span for span in own if sentence.overlaps([span])] or own or sentence.spans
    here = starts[0][0] if starts else -direction * len(text) - direction
    ahead = [stop for stop in stops[::direction] if (stop[0] - here) * direction > 0]
    return Occurrence(text, ((ahead or stops[::direction])[0],))
