"""Step through a sentence, one word at a time."""

from dictui.lexicon.function_words import FUNCTION_WORDS
from dictui.lexicon.morphology import fold
from dictui.lexicon.occurrences import locate, word_spans


def step(word: str, sentence: str, direction: int) -> tuple[str, str] | None:
    """The next or previous word that a dictionary could define, and the sentence marking it.

    `word` is the one defined now, if any. The ends of the sentence join up.
    """
    plain, spans = word_spans(sentence)
    stops = [(start, end) for start, end in spans if fold(plain[start:end]) not in FUNCTION_WORDS]
    if not stops:
        return None
    occurrence = locate(word, {fold(word)}, sentence)
    here = len(occurrence[0]) if occurrence else -direction * len(plain) - direction
    ahead = [stop for stop in stops[::direction] if (stop[0] - here) * direction > 0]
    start, end = (ahead or stops[::direction])[0]
    return plain[start:end], f"{plain[:start]}*{plain[start:end]}*{plain[end:]}"
