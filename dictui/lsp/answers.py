"""What the server says of a word: its meaning, and words to put in its place."""

import re

from dictui.core.dictionary import Dictionary
from dictui.core.results import Definition
from dictui.lexicon.morphology import fold
from dictui.lexicon.occurrences import Occurrence
from dictui.view.entry import correction, definition_lines
from dictui.view.lines import Line, Role, Span

_SENSES = 3
_REPLACEMENTS = 8
_VOWELS = "aeiouæɑɒɔəɚɛɜɝɪʊʌ"
_PUNCTUATION = re.compile(r"[\\`*_\[\]<>&~|$#]|\A[-+=]|(?<=\d)[.)](?= |\Z)")
_EMPHASIS = {Role.HEADWORD: "**", Role.MARKED: "**", Role.GUESS: "**", Role.POS: "*"}


def meaning(dictionary: Dictionary, sentence: Occurrence, as_markdown: bool) -> str:
    """Empty if there is nothing to say."""
    definition = _define(dictionary, sentence)
    lines = definition_lines(definition, correction(dictionary, definition, None))
    if not as_markdown:
        return "\n".join(map(str, lines))
    return "\n".join(map(_markdown, lines))


def replacements(dictionary: Dictionary, sentence: Occurrence) -> list[str]:
    """Best first, in the word's own form and case."""
    written = sentence.written
    if not dictionary.has(written):
        words = list(_define(dictionary, sentence).suggestions)
    elif (found := dictionary.find(sentence.text, _REPLACEMENTS, spans=sentence.spans)).understood:
        words = [candidate.word for candidate in found.candidates]
    else:  # an exported model need not rank replacements
        senses = _define(dictionary, sentence).senses[:1]
        words = [word for s in senses if fold(s.lemma) == fold(written) for word in s.synonyms]
    return [_in_case_of(written, word) for word in words[:_REPLACEMENTS]]


def article_for(dictionary: Dictionary, word: str, before: str) -> str:
    """The indefinite one, by the word's sound and in the case of the one that stood `before`."""
    senses = dictionary.define(word.split()[0], count=1, generate=False).senses
    sounds = [ipa.lstrip("ˈˌ") for sense in senses for ipa in sense.pronunciations]
    return before[0] + "n" * ([*sounds, word.lower()][0][0] in _VOWELS)


def _define(dictionary: Dictionary, sentence: Occurrence) -> Definition:
    return dictionary.define(sentence.written, sentence.text, spans=sentence.spans, count=_SENSES)


def _in_case_of(written: str, word: str) -> str:
    if written.isupper() and len(written) > 1:
        return word.upper()
    return word[0].upper() + word[1:] if written[0].isupper() else word


def _markdown(line: Line) -> str:
    """Two spaces end a line within its paragraph."""
    spans = (span for span in (*line.lead, *line.body) if span.role is not Role.SCORE)
    text = "".join(map(_emphasized, spans)).strip()
    return text and f"{text}  "


def _emphasized(span: Span) -> str:
    escaped, mark = _PUNCTUATION.sub(r"\\\g<0>", span.text), _EMPHASIS.get(span.role, "")
    inner = escaped.strip()
    return escaped.replace(inner, f"{mark}{inner}{mark}", 1) if inner else escaped
