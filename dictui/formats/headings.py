"""Take the headwords off the top of an article, where they are spelled better than in an index."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from dictui.formats.grammar import word_class
from dictui.formats.markup import Line, Role
from dictui.formats.records import Form, Sound
from dictui.lexicon.entries import Pos
from dictui.lexicon.morphology import squeeze

_HEADING = re.compile(
    r"""(?P<word>.{1,200}?) (?:\ /(?P<ipa>[^/]+)/)* (?P<variants>(?<=/)\ \(.{1,300}\))?
    (?:\ <(?P<grammar>[^<>]*)>)?""",
    re.VERBOSE,
)
_CAPITAL_HEADING = re.compile(
    r"(?P<word>[^,a-z]{1,200})(?:(?: or|,) (?P<other>[^,a-z]{1,200}))?[,.] *"
)
_VARIANT = re.compile(r"[(,] ?([^/(),]+?) ?(?:/[^/]*/|(?=[,)]))")
_MAX_HEADING = 600  # characters


@dataclass
class Head:
    words: list[str]
    body: list[Line]
    pos: Pos | None = None
    records: list[Sound | Form] = field(default_factory=list)


def head_of(keys: Sequence[str], lines: Sequence[Line]) -> Head:
    """`keys` are the index's. dictd's have lost their capitals and punctuation."""
    head, known = Head([], []), set(map(_bare, keys))
    last = max((n for n, line in enumerate(lines) if line.text), default=0)
    start = 0
    while start < last:
        line = lines[start]
        if line.role not in (Role.TEXT, Role.HEADING) or len(line.text) > _MAX_HEADING:
            break
        if line.text:
            found = _HEADING.fullmatch(line.text)
            word = line.text if _bare(line.text) in known or not found else found["word"]
            # The same letters again are a pronunciation, or a translation that is spelled alike.
            is_again = any(_bare(word) == _bare(other) for other in head.words)
            is_key = word.lower() in {key.lower() for key in keys} - set(map(str.lower, head.words))
            if _bare(word) not in known or head.records or (is_again and not is_key):
                break
            head.words.append(word)
            if found and word != line.text:
                head.records += [Sound(word, found["ipa"])] if found["ipa"] else []
                for variant in _VARIANT.findall(found["variants"] or ""):
                    if _bare(variant) in known:
                        head.words.append(variant)
                    else:
                        head.records.append(Form(variant, Pos.UNSTATED, word))
                head.pos = word_class((found["grammar"] or "").partition(",")[0])
        start += 1
    head.body = list(lines[start:])
    if not head.words and head.body:
        _take_capitals(head, known)
    spelled = set(map(_bare, head.words))
    head.words += [key for key in keys if key in head.words or _bare(key) not in spelled]
    head.words = list(dict.fromkeys(head.words))
    return head


def _take_capitals(head: Head, known: set[str]) -> None:
    """As in "BORE, n.  One who talks on". The capitals are only the heading's style."""
    first = head.body[0]
    found = _CAPITAL_HEADING.match(first.text)
    if found and _bare(found["word"]) in known:
        rest = first.text[found.end() :]
        if re.match(r"[a-z]{1,6}\.", rest):
            head.words = [word.lower() for word in found.groups() if word]
            head.body[0] = first._replace(text=rest)


def _bare(word: str) -> str:
    return squeeze(word) or word
