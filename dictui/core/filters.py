"""Which senses a search may return."""

import re

import numpy as np
from numpy.typing import NDArray

from dictui.core.queries import MAX_WORD, Filters, clean
from dictui.errors import InputError
from dictui.lexicon.columns import SenseColumns
from dictui.lexicon.morphology import fold, squeeze
from dictui.lexicon.store import Lexicon

_WILDCARDS = {"*": "*", "?": "[a-z0-9]", "@": "[aeiou]", "#": "[b-df-hj-np-tv-z]"}
_ASKS_FOR_OFFENSIVE = re.compile(
    r"\b(slurs?|offensive|obscen\w+|vulgar|derogatory|pejorative|profan\w+|expletive"
    r"|(swear|curse|rude|dirty|insulting|racist) ?(word|term|name)s?)\b"
)


def asks_for_offensive(description: str) -> bool:
    return bool(_ASKS_FOR_OFFENSIVE.search(fold(description)))


def allowed_senses(
    lexicon: Lexicon, columns: SenseColumns, filters: Filters, offensive: bool
) -> NDArray[np.bool_]:
    """A flag for every sense in the lexicon."""
    allowed = ~columns.offensive | offensive
    if filters.pos:
        allowed &= columns.pos == filters.pos.code
    if filters.pattern:
        allowed &= np.isin(columns.word, _matching(lexicon, filters.pattern))
    if filters.rhymes:
        allowed &= np.isin(columns.word, _rhyming(lexicon, filters.rhymes))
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


def _rhyming(lexicon: Lexicon, word: str) -> list[int]:
    folded = fold(clean(word, "word to rhyme with", MAX_WORD))
    last = folded.rpartition(" ")[2]
    if not lexicon.pronunciations(last):
        raise InputError(f"no pronunciation of {folded!r} is known; try a word that sounds like it")
    return lexicon.ids_rhyming(last)
