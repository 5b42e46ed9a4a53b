"""Which senses a search may return."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dictui.core.queries import Filters, clean
from dictui.core.source import Source
from dictui.errors import InputError
from dictui.lexicon.morphology import fold, squeeze
from dictui.lexicon.store import Lexicon
from dictui.lexicon.text import MAX_WORD

Allowed = dict[Source, NDArray[np.bool_]]  # a flag for each of its senses

_WILDCARDS = {"*": "*", "?": "[^ .']", "@": "[aeiou]", "#": "[b-df-hj-np-tv-z]"}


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
        allowed &= np.isin(columns.word, _matching(lexicon, filters.pattern))
    if filters.rhymes:
        allowed &= np.isin(columns.word, _rhyming(lexicon, english, filters.rhymes))
    if filters.syllables is not None:
        allowed &= np.isin(columns.word, lexicon.ids_with_syllables(filters.syllables))
    return allowed


def _matching(lexicon: Lexicon, pattern: str) -> list[int]:
    pattern = fold(clean(pattern, "pattern", MAX_WORD))
    if re.fullmatch(r"//[\w ']+", pattern):
        return lexicon.ids_of_anagrams(squeeze(pattern))
    if not re.fullmatch(r"[\w '.*?@#]+", pattern):
        raise InputError(
            f"cannot read the pattern {pattern!r}; use letters with * ? @ #, or //letters alone"
        )
    return lexicon.ids_matching("".join(_WILDCARDS.get(sign, sign) for sign in pattern))


def _rhyming(lexicon: Lexicon, english: Lexicon, word: str) -> list[int]:
    folded = fold(clean(word, "word to rhyme with", MAX_WORD))
    last = folded.rpartition(" ")[2]
    if not (rhymes := [sound.rhyme for sound in english.pronunciations(last)]):
        raise InputError(f"no pronunciation of {folded!r} is known; try a word that sounds like it")
    return lexicon.ids_rhyming(rhymes, last)
