"""Read an article of GCIDE, the Webster's of 1913 that most dictd servers carry.

Its index sends every word that an article mentions to the whole of it, so the article's own
layout has to say which word each paragraph defines.
"""

import re
import unicodedata
from collections.abc import Iterator

from dictui.formats.markup import without_links
from dictui.formats.records import Entry, Form, LeftOut, Record
from dictui.lexicon.entries import Pos

_HEADWORD = re.compile(r"(?P<word>[^\\\n.(]{1,200}?\.?) ?\\[^\\]{1,200}\\[,;]?\s*")
_LINK = re.compile(r"\{([^{}]*)\}")
_BRACKETS = r"\[(?:[^\[\]]|\[[^\[\]]*\])*\]"
# What stands between the headword and its first sense: sounds, grammar and etymology.
_PREAMBLE = re.compile(
    rf"""(?:{_BRACKETS} | \((?![A-Z][a-z. &]+\))(?:[^()]|\([^()]*\))*\) | \{{[^{{}}]*\}}
    | (?:[a-z]{{1,7}}|[A-Z]{{1,2}})\.(?=[\s,;]|$) | or\b | [\s,;&.])*+""",
    re.VERBOSE,
)
_POS = re.compile(r"\b(n|v|a|adj|adv|prep|conj|pron|interj)\.")
_CREDIT = re.compile(r"\[(?:[^\[\]\n]*(?:Webster|PJC|WordNet|Century)[^\[\]\n]*|[A-Z]{2,3}|\d)\]")
_PARAGRAPH = re.compile(r"\n\s*\n|\n(?= {3}[0-9]+\. )")
_NUMBER = re.compile(r"[0-9]+\. ")
_PHRASES = re.compile(r"(?:\{[^{}]*\}(?:,| or|, or)? ?)+(?=.)")
_INFLECTION = re.compile(r"\b(?:pl|p|pr|imp|n|[Cc]ompar|superl)\.\s+(?:[A-Z]\.\s+)?\{([^{}-]*)\}")
_DERIVED = re.compile(r"--\s+\{([^{}]*)\}")
_ALIAS = re.compile(r"(?:[Cc]alled also|also called|[Ww]ritten also) (?:the )?\{([^{}]*)\}")
_UNSPOKEN = re.compile(r'[*"`]')  # the marks of syllables and stress
_REMARK = re.compile(r"(?:Note|Syn|Usage)\b")
_FIELD = re.compile(r"[\s,.]*\(([A-Z][A-Za-z. &]+)\)")
_LABEL = re.compile(r"\s*\[([A-Za-z][A-Za-z.,& ]{1,40})\]")
_AUTHOR = re.compile(r"\s*--[A-Z0-9](?:(?!\(\w\)).)*")
_ACCENT = re.compile(
    r"""\[(["'`^~=.,])([a-zA-Z]{1,2})\]|\[([a-zA-Z])(?:\^|um|mac)\]|\[(ae|oe|AE|OE)\]"""
)
_MARKS = dict(zip("\"'`^~,", "\u0308\u0301\u0300\u0302\u0303\u0327", strict=True))
_QUOTATION_INDENT = " " * 7


def fits(article: str) -> bool:
    """Another dictionary's headword may have a backslash in it, but not between spaces or lines."""
    found = _HEADWORD.match(article)
    return bool(found and "\n\n" not in found[0] and (" \\" in found[0] or _CREDIT.search(article)))


def records_of(article: str) -> Iterator[Record]:
    text, words = _CREDIT.sub("", _ACCENT.sub(_accented, article)), []
    while headword := _HEADWORD.match(text):
        words.append(headword["word"].strip())
        text = text[headword.end() :]
    preamble = _PREAMBLE.match(text)
    grammar, body = (preamble[0], text[preamble.end() :]) if preamble else ("", text)
    named = _POS.search(grammar)
    pos = Pos.named(named[1]) if named else Pos.UNSTATED
    # Every headword has a capital here, so a name shows only by its mark.
    words = [word if "prop. n" in grammar else _lowered(word) for word in words]
    if "[" in grammar:
        yield LeftOut("note", "on origin or usage", words[0])
    for form in _INFLECTION.findall(grammar):
        yield Form(_UNSPOKEN.sub("", form), pos, words[0])
    for derived in _DERIVED.findall(body):
        yield Form(_UNSPOKEN.sub("", derived), Pos.UNSTATED, words[0])

    for paragraph in _PARAGRAPH.split(body):
        text = " ".join(paragraph.split())
        if _REMARK.match(text):
            yield LeftOut("note", "on origin or usage", words[0])
        elif paragraph.startswith(_QUOTATION_INDENT):
            yield LeftOut("quotation", "from literature", words[0], count=bool(text))
        elif (phrases := _PHRASES.match(text)) and paragraph.startswith(" "):
            own = [_lowered(phrase).removeprefix("to ") for phrase in _LINK.findall(phrases[0])]
            yield from _entry(own, Pos.UNSTATED, text[phrases.end() :])
        else:
            number = _NUMBER.match(text)
            yield from _entry(words, pos, text[number.end() if number else 0 :])


def _entry(words: list[str], pos: Pos, text: str) -> Iterator[Record]:
    text = _DERIVED.split(text)[0]
    words = [*words, *map(_lowered, _ALIAS.findall(text))]
    field = _FIELD.match(text)
    labels = (*(field.groups() if field else ()), *_LABEL.findall(text))
    text = _AUTHOR.sub(" ", _LABEL.sub("", text[field.end() if field else 0 :]))
    gloss, _, example = without_links(text).lstrip(" ,.;:").partition("; as, ")
    if any(map(str.isalpha, gloss)) and not gloss.startswith(("etc.", "See under")):
        yield Entry(tuple(words), pos, gloss.replace("; -- ", "; "), (example,), labels)
    elif any(map(str.isalpha, gloss)):
        yield LeftOut("phrase", "defined under another word", "".join(words[:1]))


def _lowered(word: str) -> str:
    return word[:1].lower() + word[1:] if word[1:].islower() else word


def _accented(sign: re.Match[str]) -> str:
    """GCIDE is ASCII, and writes "é" as "['e]"."""
    letters = sign[2] or sign[3] or sign[4]
    return unicodedata.normalize("NFC", letters + _MARKS.get(sign[1], ""))
