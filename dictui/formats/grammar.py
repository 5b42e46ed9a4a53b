"""Read the marks that come before a definition: its sound, its part of speech and its labels."""

import re
from dataclasses import dataclass, field

from rapidfuzz.fuzz import ratio

from dictui.lexicon.entries import Pos
from dictui.lexicon.morphology import fold, squeeze

# Word classes that `Pos` lacks. They become labels, and end the part of speech before them.
_OTHER_CLASSES = re.compile(
    r"abbr(?:ev(?:iation)?)?|(?:af|in|inter|pre|suf)fix|pref|suff|character|contraction"
    r"|num(?:eral)?|particle|phrase|postp(?:osition)?|proverb|punct|symbol"
)
_USAGE = re.compile(r"((?:pl|obs|arch|colloq|fig|fam|prop)\.)")
_VERBS = re.compile(r"v\.? ?[ti]|(?:(?:in)?transitive|phrasal|auxiliary) verb")
_ABBREVIATION = re.compile(
    r"""(?P<noun> s\.\ ?[mf]\.(?:\ pl\.)? | n\.\ ?(?:[mf]|pl)\. )
    | (?P<verb> [vV]\.\ ?(?:[tian]|tr|intr|réfl|pron|impers)\. )
    | \((?P<enclosed>[a-z]{1,12})\.?\) | (?P<name>[a-zé]{1,6})\.""",
    re.VERBOSE,
)
_SOUND = re.compile(r"/(?![\s/])([^/]{1,80})(?<!\s)/(?=[\s,;]|$)|//(?=,|$)")
_BRACKETED_SOUND = re.compile(r"\[([^\[\]]{0,40}[\u0250-\u02ffæŋðθ][^\[\]]{0,40})\]")
_RESPELLING = re.compile(r"\(((?:[^()]|\([^()]*\)){1,600})\)")
_LABELS = re.compile(
    r"""(?: <([^<>"“‘]{2,60})> | \[(?!from\b)([^\[\]"“‘]{2,40})\]
    | \((?=[a-z]|[A-Z][a-z]+[.)]|U[KS]\))([^()"“‘]{2,60})\) )(?=[\s,:]|$)""",
    re.VERBOSE,
)
_LATE_CLASS = re.compile(r"(?<= )(?:s\. [mf]|v\. (?:[an]|réfl)|ad[jv])\.")
_BETWEEN = re.compile(r"[\s,;:]*(?:(?:or|and|&) (?=/|[a-z]{1,6}\.))?")
_MIN_LIKENESS = 50  # percent, of a respelling to its word
_MAX_LABEL = 60  # characters
_MAX_MARKS = 12


@dataclass
class Marks:
    pos: Pos | None = None  # None if no word class is named; UNSTATED if it is another one
    labels: list[str] = field(default_factory=list)
    sounds: list[str] = field(default_factory=list)
    rest: str = ""


def word_class(name: str) -> Pos | None:
    """None if `name` is no word class. A capital "A" or "S" is more likely a grade."""
    plain = fold(name[:40]).removesuffix(".")
    if len(plain) == 1 and name.isupper() and plain not in "nv":
        return None
    if _VERBS.fullmatch(plain):
        return Pos.VERB
    return Pos.named(plain) or (Pos.UNSTATED if _OTHER_CLASSES.fullmatch(plain) else None)


def leading_marks(text: str, has_lettered_list: bool = False) -> Marks:
    """Take the marks off the start of a sense. In a lettered list, "a." is no adjective."""
    marks = Marks(rest=text)
    for _ in range(_MAX_MARKS):
        rest = marks.rest
        if found := _SOUND.match(rest) or _BRACKETED_SOUND.match(rest):
            marks.sounds += filter(None, [found[1]])
        elif (found := _ABBREVIATION.match(rest)) and _names_class(found, has_lettered_list):
            _take_class(marks, found)
        elif found := _LABELS.match(rest) or _USAGE.match(rest):
            marks.labels += found[found.lastindex or 0].split(", ")
        else:
            break
        between = _BETWEEN.match(rest, found.end())
        marks.rest = rest[between.end() if between else found.end() :]
    return marks


def grammar_marks(text: str, word: str) -> Marks:
    """A line that holds no definition, such as "(mê-zon) s. f.". A little more is a label."""
    if (pos := word_class(text)) is not None:
        return Marks(pos, [] if pos else [text])
    sounds = []
    if (found := _RESPELLING.search(text)) and _is_respelling(found[1], word):
        sounds, text = [found[1]], text[found.end() :].strip(" ,")
    marks = leading_marks(text)
    marks.sounds[:0] = sounds
    if marks.pos is None and (late := _LATE_CLASS.search(marks.rest)):
        marks.pos = leading_marks(late[0]).pos
    if len(marks.rest) <= _MAX_LABEL:
        marks.labels += [marks.rest] if any(map(str.isalpha, marks.rest)) else []
        marks.rest = ""
    return marks


def _is_respelling(text: str, word: str) -> bool:
    first = re.split("[,;]", text)[0]
    is_alike = ratio(squeeze(first.partition(" ")[0]), squeeze(word)) >= _MIN_LIKENESS
    return is_alike or (bool(re.search(r"\w-\w|'$", first)) and not first.startswith("non-"))


def _names_class(found: re.Match[str], has_lettered_list: bool) -> bool:
    after = found.string[found.end() : found.end() + 8]
    if after[:1].isalnum() and not _USAGE.match(after):
        return False  # "a.m."
    name = found["enclosed"] or found["name"]
    if name == "a":
        return bool(found["name"]) and not has_lettered_list
    return not name or (name not in ("s", "r", "j", "name") and word_class(name) is not None)


def _take_class(marks: Marks, found: re.Match[str]) -> None:
    name = found["enclosed"] or found["name"] or ("noun" if found["noun"] else "verb")
    pos = word_class(name)
    if not pos or marks.pos not in (None, pos):
        marks.labels.append(found[0].strip("()"))
    marks.pos = marks.pos or pos
