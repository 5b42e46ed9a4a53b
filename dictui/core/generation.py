"""Have the decoder define a sense, and check the text before it is called verified."""

import math
from collections.abc import Sequence
from statistics import fmean

from dictui.core.results import Generated
from dictui.core.sources import Sources
from dictui.lexicon.entries import Sense, Synset
from dictui.lexicon.function_words import FUNCTION_WORDS
from dictui.lexicon.lookup import all_forms, look_up
from dictui.lexicon.morphology import WORD, fold, words_of
from dictui.lexicon.store import Lexicon
from dictui.model import passages
from dictui.model.decoder import Draft, Search

_GROUNDED = Search(beams=3, allow_repeats=True, margin=5.0)
# A piece that the decoder doubts is nearly always where a definition goes wrong.
_MIN_PIECE_PROBABILITY = 0.3
_LANDING_RANK = 50  # among the synsets of the model's lexicon
_NEGATIONS = frozenset({"no", "not", "never", "without", "t"})


def define_sense(sources: Sources, written: str, senses: Sequence[Sense]) -> Generated:
    """Define the first of a word's ranked senses."""
    model, synset, source = sources.model, senses[0].synset, sources.of_sense(senses[0])
    if not source.is_readable:
        return as_generated([], "", verified=False)
    # An idiom's definition may use one of its words; a word's may use no form of it.
    is_phrase = " " in fold(senses[0].lemma)
    own = senses[:1] if is_phrase else [sense for sense in senses if " " not in fold(sense.lemma)]
    banned = all_forms(model.lexicon, senses[0].lemma if is_phrase else written, own)
    drafts = model.decoder.write(model.encoder.read(passages.of_synset(synset)), banned, _GROUNDED)
    for draft in drafts:
        is_sure = min(draft.log_probabilities) >= math.log(_MIN_PIECE_PROBABILITY)
        if words_of(draft.text) == words_of(synset.gloss) or (
            draft.is_ended
            and is_sure
            and not invents(model.lexicon, draft.text, synset)
            and (source.was_trained_on or is_excerpt(draft.text, synset.gloss))
            and lands_on_first(sources, draft.text, senses)
        ):
            return as_generated([draft], synset.gloss, verified=True)
    return as_generated(drafts, synset.gloss, verified=False)


def lands_on_first(sources: Sources, text: str, senses: Sequence[Sense]) -> bool:
    """Whether the text, read back, is near the first sense, and nearer than to the others."""
    embedding = sources.model.encoder.embed(passages.of_description(text))
    alike = [sense for sense in senses if sense.source == senses[0].source]
    first, *others = (sources.vectors(alike).meanings @ embedding).tolist()
    if index := sources.by_name[sources.model.lexicon.name].index:
        others.append(float(index.meanings.nearest(embedding, _LANDING_RANK)[1][-1]))
    return all(first >= other for other in others)


def invents(lexicon: Lexicon, text: str, synset: Synset) -> bool:
    """Whether the text has a name, a number or a non-word that the sense does not."""
    stated = words_of(f"{synset.gloss} {' '.join(synset.lemmas)}")
    for word in set(words_of(text)).difference(stated, FUNCTION_WORDS):
        senses = look_up(lexicon, word)
        commonest = max(senses, key=lambda sense: sense.count, default=None)
        if commonest is None or not commonest.lemma.islower() or _is_number(senses):
            return True
    return False


def is_excerpt(text: str, gloss: str) -> bool:
    """Whether the text only leaves words out. The decoder can bend a gloss that is new to it."""
    rest = iter(words_of(gloss))
    for word in words_of(text):
        if next((other for other in rest if other == word or other in _NEGATIONS), None) != word:
            return False
    return True


def as_generated(drafts: Sequence[Draft], gloss: str, verified: bool) -> Generated:
    if not drafts:
        return Generated("", 0.0, verified=False)
    # The decoder writes without capitals or accents; the gloss knows which words have them.
    spellings = {fold(word): word for word in sorted(WORD.findall(gloss))}
    text = WORD.sub(lambda word: spellings.get(word[0], word[0]), drafts[0].text)
    return Generated(text, math.exp(fmean(drafts[0].log_probabilities)), verified)


def _is_number(senses: Sequence[Sense]) -> bool:
    """WordNet lists a number's digits among its synonyms: "seven, 7, VII"."""
    return any(lemma[0].isdigit() for sense in senses for lemma in sense.synset.lemmas)
