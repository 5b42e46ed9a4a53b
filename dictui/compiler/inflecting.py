"""The inflected forms that an entry shows, and those that only its own sentences tell of."""

from collections.abc import Iterable, Iterator

import lemminflect
import wordfreq

from dictui.compiler.text_files import OwnEntry
from dictui.lexicon.entries import Inflections, Pos
from dictui.lexicon.morphology import fold, regular_bases

# Each part of speech as lemminflect names it, and the Penn tags of its forms.
_TAGS = {
    Pos.NOUN: ("NOUN", Inflections(s_form="NNS")),
    Pos.VERB: ("VERB", Inflections("VBZ", "VBD", "VBN", "VBG")),
    Pos.ADJECTIVE: ("ADJ", Inflections(comparative="JJR", superlative="JJS")),
}
_MIN_FORM_SHARE = 0.01  # of its lemma's frequency; people do write "informations", but seldom


def inflection_rows(lemmas: Iterable[tuple[str, Pos]]) -> Iterator[tuple[str, Pos, str]]:
    for lemma, pos in dict.fromkeys(lemmas):
        is_plain_word = lemma.isalpha() and lemma.islower() and lemma.isascii()
        if pos in _TAGS and is_plain_word and any(forms := _inflections(lemma, pos)):
            yield lemma, pos, "\n".join(forms)


def irregular_forms(entries: Iterable[OwnEntry]) -> Iterator[tuple[str, Pos, str]]:
    """Those that our entries' sentences show and no rule gives, such as "doxxed" and "resold"."""
    for entry in entries:
        lemma = fold(entry.lemma)
        for form in (fold(use.written) for use in entry.wording.uses):
            is_regular = form == lemma or lemma in regular_bases(form, entry.pos)
            is_word = form.isalpha() and lemma.isalpha()
            if entry.pos in (Pos.NOUN, Pos.VERB) and is_word and not is_regular:
                yield form, entry.pos, lemma


def _inflections(lemma: str, pos: Pos) -> Inflections:
    name, tags = _TAGS[pos]
    forms = lemminflect.getAllInflections(lemma, name)
    if not forms and pos is not Pos.ADJECTIVE and _frequency(lemma):
        forms = lemminflect.getAllInflectionsOOV(lemma, name)
    forms.setdefault("VBN", forms.get("VBD", ()))
    firsts = [next(iter(forms.get(tag, ())), "") for tag in tags]
    if pos is Pos.VERB:
        return Inflections(*firsts)
    # A listed plural or comparative may be one that only a rule allows.
    least = _MIN_FORM_SHARE * _frequency(lemma) * (pos is Pos.NOUN)
    return Inflections(*(form if form and _frequency(form) > least else "" for form in firsts))


def _frequency(word: str) -> float:
    frequency: float = wordfreq.get_frequency_dict("en").get(word, 0.0)
    return frequency
