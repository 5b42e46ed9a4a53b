"""Split a free-text article into senses, by the habits that most dictionaries share."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from dictui.formats.grammar import Marks, grammar_marks, leading_marks, word_class
from dictui.formats.headings import head_of
from dictui.formats.markup import Line, Role
from dictui.formats.records import Entry, LeftOut, Record, Sound
from dictui.lexicon.entries import Pos
from dictui.lexicon.morphology import fold

_NUMBER = re.compile(r"\(?(?P<number>[1-9][0-9]?)(?P<style>[.)>°])(?: +|$)")
_ASIDE = re.compile(r"\[(?:[^\[\]]|\[[^\[\]]*\])*\]|\([^()]*\)")
# The headings of parts that define nothing, folded.
_SECTIONS = re.compile(
    r"(?:etymolog|pronunciation|prononciation|historique|remarque|synonym|antonym|usage note"
    r"|supplement|reference|anagram|translation|derived term|related term|see also)"
)
_OPENING = 15  # characters by which a sense is known again


@dataclass
class _Draft:
    """A sense, as far as it has been read."""

    pos: Pos
    labels: list[str]
    depth: int = 0  # 0 if it is not numbered or in a list
    style: str = ""  # what follows its number
    parts: list[str] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)
    synonyms: list[str] = field(default_factory=list)
    marks: str = ""  # what was taken for marks, which is the definition if no other follows

    def add(self, text: str) -> None:
        if self.parts and re.search(r"\w-$", self.parts[-1][-2:]):
            self.parts[-1] += text  # a line was broken at a hyphen
        else:
            self.parts.append(text)


def entries_of(keys: Sequence[str], lines: Sequence[Line]) -> Iterator[Record]:
    """A number, a list's item or a part of speech starts a sense. Other lines go on with it."""
    head = head_of(keys, lines)
    yield from head.records
    article = _Article(head.words[0], head.pos, head.body)
    drafts = article.senses()
    yield from article.records
    for draft in drafts:
        yield Entry(
            tuple(head.words),
            draft.pos,
            " ".join(draft.parts),
            tuple(draft.examples),
            tuple(dict.fromkeys(draft.labels)),
            tuple(draft.synonyms),
        )
    if not drafts:
        yield LeftOut("article", "with no definition", head.words[0])


class _Article:
    def __init__(self, word: str, pos: Pos | None, lines: Sequence[Line]) -> None:
        self.records: list[Record] = []
        self._word, self._has_own_pos = word, pos is not None
        self._group = _Draft(pos or Pos.UNSTATED, [])  # what the numbered senses inherit
        self._drafts = [self._group]
        self._numbers: dict[str, int] = {}  # the last of each style
        self._step = 0  # the last number of a list within a sense
        self._in_section = False
        self._is_lettered = any(line.text.startswith("b. ") for line in lines)
        filled = [
            (line, not n or not lines[n - 1].text)
            for n, line in enumerate(lines)
            if line != Line("")
        ]
        for n, (line, opens_paragraph) in enumerate(filled, 1):
            self._read(line, opens_paragraph, filled[n][0] if n < len(filled) else None)

    def senses(self) -> list[_Draft]:
        for draft, following in zip(self._drafts, [*self._drafts[1:], None], strict=True):
            is_preface = following and following.depth and not draft.depth
            if is_preface and _ASIDE.fullmatch(" ".join(draft.parts)):
                self.records.append(LeftOut("note", "on origin or usage", self._word))
                draft.parts = []
            elif not draft.parts and draft.marks and _is_whole(draft, following):
                draft.parts, draft.labels = [draft.marks], []
            if not draft.parts and following:
                following.examples[:0] = draft.examples
                following.synonyms[:0] = draft.synonyms
        return [draft for draft in self._drafts if draft.parts]

    def _read(self, line: Line, opens_paragraph: bool, following: Line | None) -> None:
        draft, text = self._drafts[-1], line.text
        if line.role is Role.HEADING and _SECTIONS.match(fold(text)):
            self._in_section = True
            self.records.append(LeftOut("section", "on origin, usage or other words", self._word))
        elif self._is_grammar(line, following):
            self._in_section = False
            marks = grammar_marks(text, self._word)
            self._take(marks, text, starts_group=bool(draft.parts))
            if marks.rest:
                self.records.append(LeftOut("note", "on origin or usage", self._word))
        elif self._in_section and line.role is not Role.HEADING:
            return
        elif line.role is Role.MEDIA:
            self.records.append(LeftOut("file", "of pictures or sound", self._word))
        elif line.role is Role.SOUND:
            self.records.append(Sound(self._word, text.strip("/[] ")))
        elif line.role is Role.EXAMPLE:
            draft.examples.append(text)
        elif line.role is Role.SYNONYM:
            draft.synonyms.append(text)
        else:
            self._in_section = False
            self._read_text(self._open_sense(line, opens_paragraph))

    def _is_grammar(self, line: Line, following: Line | None) -> bool:
        """A word class is one only if a definition follows: "verb" translates "verbe"."""
        if line.role is Role.GRAMMAR:
            return bool(line.text)
        if not following or line.role not in (Role.TEXT, Role.ITALIC, Role.HEADING):
            return False
        draft = self._drafts[-1]
        number = _NUMBER.match(following.text)
        opens_list = following.role is Role.ITEM or bool(number and number["number"] == "1")
        if line.role is Role.ITALIC and not self._in_section and len(self._drafts) == 1:
            is_first = not draft.parts and not draft.marks
            marks = grammar_marks(line.text, self._word)
            if is_first and (opens_list or marks.sounds or marks.pos is not None):
                return True
        if self._has_own_pos or word_class(line.text) is None:
            return False
        if line.role is not Role.TEXT or opens_list:
            return True
        # Within a sense, a wrapped line may be just "noun." or "article".
        is_word = line.text.isalpha() and len(line.text) > 1
        is_clear = is_word and line.text.lower() not in ("name", "article", "character", "symbol")
        return is_clear and not (draft.depth and not draft.parts and number)

    def _open_sense(self, line: Line, opens_paragraph: bool) -> str:
        """Start a sense if the line does, and give the text after any number."""
        draft = self._drafts[-1]
        if line.role is Role.ITEM:
            is_inside = draft.parts and 0 < draft.depth < line.depth
            if is_inside and not word_class(draft.parts[0]):  # a translation, or a finer point
                draft.parts[-1] += ";" * draft.parts[-1][-1].isalnum()
            else:
                self._start(line.depth)
            return line.text
        if not (found := _NUMBER.match(line.text)):
            return line.text
        number, style = int(found["number"]), found["style"]
        last = self._numbers.get(style, 0)
        introduced = bool(draft.parts) and draft.parts[-1].endswith(":")
        if number == self._step + 1 and (self._step or introduced):
            self._step = number
            return line.text
        # A wrapped line can start with a number too, but then it is out of sequence.
        is_free = opens_paragraph or not draft.parts
        if number != last + 1 and not (is_free and (number == 1 or number > last > 0)):
            return line.text
        if number == 1 < last:
            self._drop_summary(last, line.text[found.end() :])
        self._numbers[style], self._step = number, 0
        self._start(1, style)
        return line.text[found.end() :]

    def _drop_summary(self, count: int, opening: str) -> None:
        """A long article may list its senses in brief, and then give them again in full."""
        first = self._drafts[-count:][0]
        if first.depth and first.parts and first.parts[0][:_OPENING] in opening:
            del self._drafts[-count:]
            self.records.append(LeftOut("summary", "of senses that follow in full", self._word))

    def _start(self, depth: int, style: str = "") -> None:
        last = self._drafts[-1]
        if last.depth and (last.depth < depth or last.style != style):
            if len(last.parts) == 1 and (pos := word_class(last.parts[0])):
                last.pos, last.parts = pos, []  # "1. noun", and then "1) ..."
            if not last.parts:
                self._group = last
        self._drafts.append(_Draft(self._group.pos, [*self._group.labels], depth, style))

    def _read_text(self, text: str) -> None:
        draft = self._drafts[-1]
        if text and not draft.parts:
            marks = leading_marks(text, self._is_lettered)
            if self._has_own_pos and marks.pos is not None:
                marks = Marks(rest=text)
            self._take(marks, text.removesuffix(marks.rest).strip())
            text = marks.rest
            if not draft.depth and text.startswith("1. "):
                self._read_text(self._open_sense(Line(text), opens_paragraph=True))
                return
        elif text and _starts_with_class(text) and draft.parts[-1].endswith((".", ";")):
            marks = leading_marks(text)
            self._take(marks, "", starts_group=True)
            draft, text = self._drafts[-1], marks.rest
        if text:
            draft.add(text)

    def _take(self, marks: Marks, text: str, starts_group: bool = False) -> None:
        if starts_group:
            self._group = _Draft(Pos.UNSTATED, [])
            self._drafts.append(self._group)
            self._numbers.clear()
        draft = self._drafts[-1]
        self.records += [Sound(self._word, sound) for sound in marks.sounds]
        draft.pos = draft.pos if marks.pos is None else marks.pos
        draft.labels += marks.labels
        if not marks.sounds:
            draft.marks = f"{draft.marks} {text}".strip()


def _starts_with_class(text: str) -> bool:
    return bool(re.match(r"(?:n|v[ti]?|adj|adv)\. \S", text))


def _is_whole(draft: _Draft, following: _Draft | None) -> bool:
    """Whether a draft with only marks was a sense, and not the heading of those that follow."""
    if following is None:
        return True
    return bool(draft.depth) and (draft.depth, draft.style) == (following.depth, following.style)
