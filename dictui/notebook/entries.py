"""What the notebook keeps of a sense."""

from dictui.core.results import Candidate, RankedSense
from dictui.notebook.store import SavedWord


def saved_word(sense: RankedSense | Candidate, sentence: str = "") -> SavedWord:
    texts = sense.lemma, sentence, sense.id, sense.pos, sense.definition
    if isinstance(sense, Candidate):
        return SavedWord(*texts)
    return SavedWord(*texts, next(iter(sense.pronunciations), ""), sense.plain, sense.spans)
