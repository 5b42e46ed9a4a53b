"""Which senses a search may return."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dictui.core.queries import Filters, clean
from dictui.core.source import Source
from dictui.core.spelling_patterns import SpellingPattern, read_pattern
from dictui.errors import InputError
from dictui.lexicon.entries import Pos
from dictui.lexicon.morphology import fold
from dictui.lexicon.store import Lexicon
from dictui.lexicon.text import MAX_WORD

Allowed = dict[Source, NDArray[np.bool_]]  # a flag for each of its senses


def allowed_senses(sources: Sequence[Source], english: Lexicon, filters: Filters) -> Allowed:
    """Of each source that has any, the senses that pass."""
    masks = {source: _passing(source, english, filters) for source in sources}
    return {source: mask for source, mask in masks.items() if mask.any()}


def _passing(source: Source, english: Lexicon, filters: Filters) -> NDArray[np.bool_]:
    lexicon, columns = source.lexicon, source.columns
    allowed = ~columns.offensive | filters.offensive
    if filters.pos:
        allowed &= columns.pos == filters.pos.code
    if filters.pattern:
        allowed &= _matching(source, english, read_pattern(filters.pattern))
    if filters.rhymes:
        allowed &= np.isin(columns.word, _rhyming(lexicon, english, filters.rhymes))
    if filters.syllables is not None:
        allowed &= np.isin(columns.word, lexicon.ids_with_syllables(filters.syllables))
    return allowed


def _matching(source: Source, english: Lexicon, pattern: SpellingPattern) -> NDArray[np.bool_]:
    lexicon, columns = source.lexicon, source.columns
    if pattern.anagram:
        return np.isin(columns.word, lexicon.ids_of_anagrams(pattern.anagram))
    matches = np.isin(columns.word, lexicon.ids_matching(pattern.glob))
    if pattern.accented:
        rows = np.flatnonzero(matches)
        matches[rows] = [pattern.fits(sense.lemma) for sense in lexicon.senses_at(rows.tolist())]
    elif lexicon.about.language == english.about.language:
        bases: dict[Pos, list[str]] = defaultdict(list)
        for base, pos, forms in english.inflections_holding(pattern.glob):
            bases[pos] += [base] * any(map(pattern.fits, forms))
        for pos, words in bases.items():
            ids = list(lexicon.word_ids(words).values())
            matches |= np.isin(columns.word, ids) & (columns.pos == pos.code) & ~columns.proper
    return matches


def _rhyming(lexicon: Lexicon, english: Lexicon, word: str) -> list[int]:
    folded = fold(clean(word, "word to rhyme with", MAX_WORD))
    last = folded.rpartition(" ")[2]
    if not (rhymes := [sound.rhyme for sound in english.pronunciations(last)]):
        raise InputError(f"no pronunciation of {folded!r} is known; try a word that sounds like it")
    return lexicon.ids_rhyming(rhymes, last)
