"""Split a paragraph into sentences, and a sentence into the words that can be looked up."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from dictui.documents.unwrapping import is_in_use
from dictui.lexicon.function_words import FUNCTION_WORDS
from dictui.lexicon.morphology import WORD, squeeze
from dictui.lexicon.occurrences import Span

MAX_SENTENCE = 1_000  # characters; a longer one is divided

_END = re.compile(r"""(?<![.!?…])[.!?…]++["'”’)\]]*+(?:\[\d+\])*+ (?=[-–—"'“‘(\[` ]{0,4}(\w))""")
_ABBREVIATION = re.compile(
    r"""(?:\b(?:Mrs?|Ms|Mx|Messrs|Mme|Mlle|Dr|Prof|Rev|Hon|St|Mt|Capt|Col|Gen|Lt|Sgt|Gov|Sen|Rep
    |Figs?|Vol|vs|cf|viz|e\.g|i\.e|U\.S|U\.K)|(?<![\w'’])[A-HJ-Z])\Z""",
    re.VERBOSE,
)
_BEFORE_NUMBER = re.compile(
    r"\b(?:no|pp?|ch|vol|fig|approx|jan|feb|aug|sept?|oct|nov|dec)\Z", re.IGNORECASE
)
_CODE = r"""
    `[^`]*`
    | (?<![\w.@/\\-]) (?: [a-z]++://\S+ | (?<![^ ])--?[a-z][\w-]*+
      | [\w.+-]*+@[\w.-]+ | [~.]*+/[\w./-]+ | [\w/-]++(?:\.[a-z]\w*+)+(?:/\S*)? | \w++\(\) )"""
_PART = rf"{WORD.pattern}(?:['’_]{WORD.pattern})*"
_TOKEN = re.compile(rf"(?P<code>{_CODE})|{_PART}(?:[-‐‑]{_PART})*", re.VERBOSE)
_UNHYPHENATED = re.compile(r"[^-‐‑]+")
_NO_WORD = re.compile(r"[\d_]|[a-z][A-Z]|\A[IVXLC]{2,}\Z|\A[ivx]{2,}\Z|.{60}")
_POSSESSIVE = re.compile(r"(?<!\b[Ii]t)(?<!\b[Hh]e)(?<!\b[Ss]he)(?<!\b[Ll]et)['’]s\Z")
_OPENING = re.compile(r"""(?:\A\W*|[.!?:] \W*|[“‘]|(?:\A|[ —])["'])\Z""")
_TITLE = re.compile(r"\b(?:Mrs?|Ms|Dr|St|Prof|Capt|[A-Z])\. \Z")
_AFTER_LOWER_CASE = re.compile(r"[a-z,;] ([A-Z][a-z]+)")
_LOOK_BACK = 8  # characters


class Word(NamedTuple):
    start: int
    end: int
    is_name: bool


def sentences_of(paragraph: str) -> Iterator[Span]:
    """A speech keeps what follows it in lower case: “Who?” she asked."""
    start = 0
    for stop in _END.finditer(paragraph):
        before = paragraph[max(0, stop.start() - _LOOK_BACK) : stop.start()]
        is_abbreviation = stop[0] == ". " and (
            _ABBREVIATION.search(before) or (stop[1].isdigit() and _BEFORE_NUMBER.search(before))
        )
        if not (is_abbreviation or stop[1].islower()):
            yield from _divided(paragraph, start, stop.end() - 1)
            start = stop.end()
    if start < len(paragraph):
        yield from _divided(paragraph, start, len(paragraph))


def words_of(sentence: str, names: Collection[str] = ()) -> list[Word]:
    """Without numbers and code. A capital makes a name, but at the start only one of `names`."""
    words = []
    for token in _TOKEN.finditer(sentence):
        if token["code"]:
            continue
        for start, end in _parts(token):
            text = sentence[start:end]
            if text.isalpha() and text.islower() and 3 < len(text) < 30:  # most words, and quickly
                words.append(Word(start, end, False))
            elif not _NO_WORD.search(text):
                text = _POSSESSIVE.sub("", text)
                is_name = text[0].isupper() and _is_name(sentence, start, text, names)
                words.append(Word(start, start + len(text), is_name))
    return words


def names_in(paragraphs: Iterable[str]) -> frozenset[str]:
    """The words that have a capital within a sentence."""
    return frozenset(name for text in paragraphs for name in _AFTER_LOWER_CASE.findall(text))


def _divided(text: str, start: int, end: int) -> Iterator[Span]:
    while end - start > MAX_SENTENCE:
        limit = start + MAX_SENTENCE
        cuts = (text.rfind(sign, limit - MAX_SENTENCE // 2, limit) for sign in ("; ", ", ", " "))
        cut = next((text.index(" ", cut) for cut in cuts if cut > 0), limit)
        yield start, cut
        start = cut + (text[cut] == " ")
    if start < end:
        yield start, end


def _parts(token: re.Match[str]) -> list[Span]:
    """A compound is one word if people know it as one, as they do "to-morrow"."""
    text = token[0]
    if _UNHYPHENATED.fullmatch(text) or is_in_use(text) or is_in_use(squeeze(text)):
        return [token.span()]
    return [part.span() for part in _UNHYPHENATED.finditer(token.string, *token.span())]


def _is_name(sentence: str, start: int, word: str, names: Collection[str]) -> bool:
    if word == "I" or word.startswith(("I'", "I’")):
        return False
    if word.isupper() and len(word) > 1:  # an acronym, unless its neighbours are in capitals too
        return not sentence.isupper()
    before = sentence[max(0, start - _LOOK_BACK) : start]
    if not _OPENING.search(before) or _TITLE.search(before):
        return True
    return word in names and word.lower() not in FUNCTION_WORDS
