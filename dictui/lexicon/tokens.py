"""Split a text into the words that matching works on."""

import re
from typing import NamedTuple

from dictui.lexicon.morphology import WORD, fold, without_ligatures

# "o'clock", "dog's", "dogs'", "C++" and "C#" are one token each.
_TOKEN = re.compile(rf"{WORD.pattern}(?:['’]{WORD.pattern})*(?:(?<=s)['’](?= )|\+\+|#(?!\w))?")
_WITHIN_CLAUSE = re.compile(r"""['"‘’“”*_]*(?:[-‐‑]| |-\s)?['"‘’“”*_]*""")


class Token(NamedTuple):
    folded: str
    start: int
    end: int
    follows_break: bool  # punctuation stands between it and the token before


def tokens_of(text: str) -> list[Token]:
    tokens, end = [], 0
    for found in _TOKEN.finditer(text):
        follows_break = not _WITHIN_CLAUSE.fullmatch(text, end, found.start())
        tokens.append(Token(without_ligatures(fold(found[0])), *found.span(), follows_break))
        end = found.end()
    return tokens
