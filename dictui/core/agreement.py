"""Put a found word in the form that its place in a sentence needs."""

from dictui.core.requests import Request
from dictui.core.sources import Sources
from dictui.lexicon.entries import Pos, Sense
from dictui.lexicon.morphology import fold, words_of


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_BASE_AFTER = _words("to will would can could shall should may might must do does did t ll please")
_HAVE = _words("have has had having ve d")
_BE = _words("am is are was were be been being re m got get felt")
_GERUND_AFTER = _words("of for by without after before from in on at about kept keep keeps stop")
_SKIPPED = _words("not never just always already still also soon often then")
_DETERMINERS = _words("a an the my your his her its our their this that some")
_PLURAL_AFTER = _words("many several few these those both two three four five ten various")
_PAST = _words("was were had did could would said went came took made saw")


def in_form(sources: Sources, sense: Sense, request: Request) -> str:
    """Only a phrase's verb, or its last noun, changes."""
    if not request.sentence:
        return sense.lemma
    pos, words = sense.synset.pos, sense.lemma.split(" ")
    before, _, after = map(words_of, request.sentence.parts)
    if request.word:
        form = _form_of(sources, fold(request.word).split()[0], pos, before)
    else:
        form = _verb_form(before, after) if pos is Pos.VERB else _noun_form(before, after)
    place = 0 if pos is Pos.VERB else -1
    if form and (inflected := getattr(sources.english.inflections(words[place], pos), form)):
        words[place] = inflected
    elif form in ("comparative", "superlative"):
        words.insert(0, "more" if form == "comparative" else "most")
    return " ".join(words)


def _form_of(sources: Sources, written: str, pos: Pos, before: list[str]) -> str:
    """The name of the inflection that a word has, as this part of speech."""
    forms = [
        name
        for lemma in sources.matcher.lemmas(written)
        for name, form in sources.english.inflections(lemma, pos)._asdict().items()
        if form == written != lemma
    ]
    is_participle = "past_participle" in forms and _previous(before) in _HAVE | _BE
    return "past_participle" if is_participle else min(forms, key=len, default="")


def _verb_form(before: list[str], after: list[str]) -> str:
    previous = _previous(before)
    if previous in _BASE_AFTER or not previous:
        return ""
    if previous in _BE:
        return "present_participle" if _DETERMINERS.intersection(after[:1]) else "past_participle"
    if previous in _HAVE:
        return "past_participle"
    if previous in _GERUND_AFTER:
        return "present_participle"
    is_present = not {"is", "are", "has", "does"}.isdisjoint([*before, *after])
    if not is_present or not _PAST.isdisjoint([*before, *after]):
        return "past"
    return "" if previous in ("i", "you", "we", "they") or previous.endswith("s") else "s_form"


def _noun_form(before: list[str], after: list[str]) -> str:
    is_plural = _PLURAL_AFTER.intersection(before[-2:]) or after[:1] in (["are"], ["were"])
    return "s_form" if is_plural and before[-1:] not in (["a"], ["an"]) else ""


def _previous(before: list[str]) -> str:
    """The last word that is no adverb."""
    return next((w for w in reversed(before) if w not in _SKIPPED and not w.endswith("ly")), "")
