"""Read the patterns by which `find` filters spellings."""

import re
import unicodedata
from dataclasses import dataclass
from fnmatch import fnmatchcase

from dictui.core.queries import clean
from dictui.errors import InputError
from dictui.lexicon.morphology import fold, squeeze
from dictui.lexicon.text import MAX_WORD

_WILDCARDS = {"?": "[^ .']", ".": "[^ ']", "@": "[aeiou]", "#": "[b-df-hj-np-tv-z]"}


@dataclass(frozen=True, slots=True)
class SpellingPattern:
    glob: str = ""  # for folded words, in SQLite's syntax
    accented: str = ""  # for words as they are written, if an accent was typed
    anagram: str = ""

    def fits(self, word: str) -> bool:
        return bool(self.anagram) or (
            fnmatchcase(fold(word), self.glob.replace("[^", "[!"))
            and fnmatchcase(_composed(word), self.accented or "*")
        )


def read_pattern(typed: str) -> SpellingPattern:
    typed = clean(typed, "pattern", MAX_WORD).replace("_", "?")
    folded = fold(typed)
    if re.fullmatch(r"//[\w ']+", folded):
        return SpellingPattern(anagram=squeeze(folded))
    if not re.fullmatch(r"[\w '.*?@#]+", folded):
        raise InputError(
            f"cannot read the pattern {folded!r}; use letters with * ? @ #, or //letters alone"
        )
    # Any sign but an accented letter is left to the folded pattern.
    signs = (s if s == "*" or (s.isalpha() and fold(s) != s) else "?" for s in _composed(typed))
    accented = "".join(signs)
    glob = "".join(_WILDCARDS.get(sign, sign) for sign in folded)
    return SpellingPattern(glob, accented if accented.strip("*?") else "")


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text.lower())
