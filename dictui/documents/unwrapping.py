"""Join hard-wrapped lines, and mend the words that a hyphen divides at a line's end."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from dictui.lexicon.morphology import fold
from dictui.lexicon.store import Lexicon
from dictui.lexicon.text import printable

_DIVISION = re.compile(r"([-‐\xad])[ \t]*\n[ \t]*(?=([^\W\d_]{1,40}))")
_LAST_LETTERS = re.compile(r"[^\W\d_]+\Z")
_MAX_PART = 40  # letters

IsWord = Callable[[str], bool]


@lru_cache(maxsize=50_000)
def is_in_use(word: str) -> bool:
    """Whether people write this English word or phrase, in this form."""
    return bool(_english().in_use([fold(word)]))


def unwrap(lines: str, is_word: IsWord = is_in_use) -> str:
    """One printable line."""
    return printable(_DIVISION.sub(lambda division: _joint(division, is_word), lines))


def _joint(division: re.Match[str], is_word: IsWord) -> str:
    """The hyphen of "suf-ficient" goes, and that of "self-command" stays."""
    end = division.start()
    if not (first := _LAST_LETTERS.search(division.string[max(0, end - _MAX_PART) : end])):
        return division[0]
    before, after = first[0], division[2]
    if division[1] == "\xad":
        return ""
    if after[0].isupper() and not before.isupper():
        return "-"
    is_compound = is_in_use(before) and is_in_use(after) and min(len(before), len(after)) > 2
    return "-" if is_compound and not is_word(before + after) else ""


@cache
def _english() -> Lexicon:
    return Lexicon()
