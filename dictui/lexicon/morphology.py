"""English word forms: folding spellings together, and undoing or adding inflection."""

import re
import unicodedata
from collections.abc import Iterator

from dictui.lexicon.entries import Pos

WORD = re.compile(r"[^\W_]+(?:[\u0300-\u036f]+[^\W_]*)*")

# Each ending, with what it replaces.
_S_ENDINGS = {
    "s": "", "ses": "s", "xes": "x", "zes": "z", "ches": "ch", "shes": "sh", "oes": "o", "ies": "y"
}.items()  # fmt: skip
_ENDINGS: dict[Pos, tuple[tuple[str, str], ...]] = {
    Pos.NOUN: (*_S_ENDINGS, ("men", "man")),
    Pos.VERB: (*_S_ENDINGS, ("ied", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")),
    Pos.ADJECTIVE: (
        ("er", ""),
        ("er", "e"),
        ("ier", "y"),
        ("est", ""),
        ("est", "e"),
        ("iest", "y"),
    ),
}
_ENDINGS[Pos.UNSTATED] = (*_ENDINGS[Pos.NOUN], *_ENDINGS[Pos.VERB])
# "hop" doubles its consonant before a vowel, so "hoped" and "hoping" are not its forms.
_DOUBLES_LAST_LETTER = re.compile(r"[^aeiouy]*[aeiou][^aeiouwxy]")
_DOUBLED = re.compile(r"(.*[aeiou]([bdgkmnprtv]))\2(?:ed|ing)")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_PLAIN_MARKS = str.maketrans("’‘ʼ`´-‐‑–—_", "'''''      ")


def fold(text: str) -> str:
    """The spelling that words are looked up by: no case, accents, hyphens or curly quotes."""
    if not text.strip("-_ "):
        return " ".join(text.split())  # a glossary can define "--", which has nothing else
    text = text.translate(_PLAIN_MARKS)
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(text.casefold().split())


def words_of(text: str) -> list[str]:
    """The folded words of a text, without its punctuation."""
    return WORD.findall(without_ligatures(fold(text)))


def without_ligatures(folded: str) -> str:
    """`fold` keeps them, because they are letters of their own in some added dictionaries."""
    return folded if folded.isascii() else folded.translate(_LIGATURES)


def squeeze(text: str) -> str:
    """Only the letters and digits, which "icecream" and "ice cream" have in common."""
    return "".join(words_of(text))


def regular_bases(form: str, pos: Pos) -> Iterator[str]:
    """What a folded word could be a regular inflection of. Most are not real words."""
    for ending, replacement in _ENDINGS.get(pos, ()):
        if form.endswith(ending):
            base = form.removesuffix(ending) + replacement
            if _takes(base, ending, replacement):
                yield base
    if pos is Pos.VERB and (doubled := _DOUBLED.fullmatch(form)):
        yield doubled[1]


def regular_forms(base: str, pos: Pos) -> Iterator[str]:
    """The inflections that a folded word would have if it were regular."""
    if pos is Pos.VERB and _DOUBLES_LAST_LETTER.fullmatch(base):
        yield from (base + base[-1] + ending for ending in ("ed", "ing"))
    for ending, replacement in _ENDINGS.get(pos, ()):
        if base.endswith(replacement) and _takes(base, ending, replacement):
            yield base.removesuffix(replacement) + ending


def _takes(base: str, ending: str, replacement: str) -> bool:
    if len(base) < 2 or (ending == "s" and base.endswith("s")):
        return False
    return bool(replacement) or ending == "s" or not _DOUBLES_LAST_LETTER.fullmatch(base)
