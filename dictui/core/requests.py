"""Tell what a writer is asking for: a word for a description, or one of four other things."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from dictui.lexicon.occurrences import Occurrence


class Kind(StrEnum):
    OPPOSITE = "opposite"
    SYNONYM = "synonym"
    BLANK = "blank"
    REPLACE = "replace"


class Register(StrEnum):
    ANY = ""
    FORMAL = "more formal "
    SIMPLE = "simpler "


_OPENING = r"(?:(?:what(?:['’]?s| is| are)|give me|i need) )?(?:(?:an?|the|some) )?"
_WORD = r"[\"'‘“]?(?P<word>[\w'’ -]{1,60}?)[\"'’”]?"
_FORMAL = r"(?P<formal>more (?:formal|polite|academic|literary)|formal|fancier|fancy|academic)"
_SIMPLE = r"(?P<simple>simpler|simple|easier|easy|plainer|plain|less formal|informal|more common)"
_OTHER = r"another|other|different|better|similar|alternative"
_OPPOSITE = r"(?:word (?:for|meaning) (?:the )?)?(?:opposite|antonym)s?(?: words?)? (?:of|for|to)"
_WORD_FOR = r"(?:words?|terms?|ways?) (?:for|than|to say|of saying)"
_FORMS = [
    (kind, re.compile(rf"{_OPENING}{form}[?.!]?", re.IGNORECASE))
    for kind, form in (
        (Kind.OPPOSITE, rf"{_OPPOSITE} {_WORD}"),
        (Kind.OPPOSITE, rf"{_WORD} antonyms?"),
        (Kind.SYNONYM, rf"(?:{_FORMAL} |{_SIMPLE} )?synonyms? (?:of|for) {_WORD}"),
        (Kind.SYNONYM, rf"{_WORD} synonyms?"),
        (Kind.SYNONYM, rf"(?:{_FORMAL}|{_SIMPLE}|{_OTHER}) {_WORD_FOR} {_WORD}"),
    )
]
_LEADING_PARTICLE = re.compile(r"^(?:to be|being|to|an?|the) ", re.IGNORECASE)
_BLANK = re.compile(r"(?<!\w)_{2,}(?!\w)")


@dataclass(frozen=True, slots=True)
class Request:
    kind: Kind
    word: str  # empty for a blank
    sentence: Occurrence | None = None  # with the span of the word or the blank
    register: Register = Register.ANY

    @property
    def understood(self) -> str:
        return {
            Kind.OPPOSITE: f"opposites of “{self.word}”",
            Kind.SYNONYM: f"{self.register or 'other '}words for “{self.word}”",
            Kind.BLANK: "words for the blank",
            Kind.REPLACE: f"words to replace “{self.word}” in that sentence",
        }[self.kind]


def read_request(query: Occurrence, is_known: Callable[[str], object]) -> Request | None:
    """None for a description, even one such as "the side opposite the right angle"."""
    text = query.text
    if (blank := _BLANK.search(text)) and any(map(str.isalpha, text)):
        return Request(Kind.BLANK, "", Occurrence(text, (blank.span(),)))
    for kind, form in _FORMS:
        if found := form.fullmatch(text):
            groups = {name for name, value in found.groupdict().items() if value}
            register = next((one for one in Register if one.name.lower() in groups), Register.ANY)
            for word in (found["word"], _LEADING_PARTICLE.sub("", found["word"])):
                if is_known(word):
                    return Request(kind, word, None, register)
    marked = Occurrence(text, query.spans[:1])
    if marked.spans and is_known(marked.written):
        return Request(Kind.REPLACE, marked.written, marked)
    return None
