"""Suggest what a misspelled word was meant to be."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from dictui.lexicon.store import Lexicon

_COUNT = 5
_ZIPF_PER_EDIT = 2.5  # one more edit is as unlikely as a word 300 times rarer
_TYPO_MIN_ZIPF = 2.5
_TYPO_ZIPF_LEAD = 1.0  # common slips are in the frequency list too, but well below their word
_AFFIXES = (
    re.compile(r"(?:un|re|non|anti|over|under|pre|mis)(.{4,})"),
    re.compile(r"(.{3,})(?:less|ness|ish|like|able|ful|hood|proof)"),
)
_DOUBLED = re.compile(r"(.)\1")


@dataclass(frozen=True, slots=True)
class Spellings:
    suggestions: tuple[str, ...]
    is_typo: bool  # plainly, of the first suggestion


def suggest(
    word: str, usage: Lexicon, lexicons: Sequence[Lexicon], is_offered: Callable[[str], bool]
) -> Spellings:
    """Words near a folded word that may be offered, by closeness and frequency in `usage`."""
    reach = 1 if len(word) <= 4 else 2
    near = {
        other: distance
        for lexicon in lexicons
        for length in range(len(word) - reach, len(word) + reach + 1)
        for other, distance, _ in process.extract(
            word, _of_length(lexicon, length), scorer=OSA.distance, score_cutoff=reach, limit=None
        )
        if other != word
    }
    zipfs = {other: usage.zipf(other) for other in near}

    def cost(other: str) -> float:
        edits = (near[other] + OSA.distance(_sound(word), _sound(other))) / 2
        return _ZIPF_PER_EDIT * edits + (other[0] != word[0]) - zipfs[other]

    ordered = sorted(near, key=lambda other: (cost(other), other))
    suggestions = tuple(islice(filter(is_offered, ordered), _COUNT))
    if not suggestions:
        return Spellings((), is_typo=False)
    best = suggestions[0]
    is_close = near[best] == 1 or _sound(best) == _sound(word)
    needed = max(_TYPO_MIN_ZIPF, usage.zipf(word) + _TYPO_ZIPF_LEAD)
    is_typo = is_close and zipfs[best] >= needed and not _is_coinage(word, usage)
    return Spellings(suggestions, is_typo=is_typo)


@lru_cache(maxsize=256)
def _of_length(lexicon: Lexicon, length: int) -> list[str]:
    return lexicon.spellings(length)


def _is_coinage(word: str, usage: Lexicon) -> bool:
    """Whether it is a known word with a living affix: "cageless" is no slip for "careless"."""
    stems = (found[1] for affix in _AFFIXES if (found := affix.fullmatch(word)))
    # A slip that only looks like one, as "untill" does, is common enough to have a frequency.
    return not usage.zipf(word) and bool(usage.word_ids(stems))


def _sound(word: str) -> str:
    """A spelling without what people most often get wrong: which vowel, and double letters."""
    return _DOUBLED.sub(r"\1", re.sub("[aeiouy]+", "a", word))
