"""From a word as it is written to its lemmas and senses, and back to its forms."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache, partial

from dictui.lexicon.entries import CONTENT_POS, Pos, Sense
from dictui.lexicon.function_words import FUNCTION_WORDS
from dictui.lexicon.morphology import (
    fold,
    regular_bases,
    regular_forms,
    squeeze,
    without_ligatures,
    words_of,
)
from dictui.lexicon.store import Lexicon

# Symbols such as those of "C++" and "#1" belong to the word; quotes and stops do not.
_INSIDE_PUNCTUATION = re.compile(r"[#$&@]?\w(?:.*\w)?(?:\+\+?|[#%])?")
_SYMBOL = re.compile(r"[#$%&+@]")
_DASH = re.compile(r"\s*(?:[—―]|--|…|\.\.\.)+\s*|\s+[-–]\s+")
_OPTIONAL_OPENING = re.compile(r"(?:to be|to|be|an?|the) (?=\S+ )")
_ELISION = re.compile(r"^(?:[cdjlmnst]|qu|dell|all)'(?=[aeiouyh])")  # in French and Italian
_MIN_STEM, _MAX_STEM = 3, 24


def look_up(lexicon: Lexicon, written: str, others: Sequence[Lexicon] = ()) -> list[Sense]:
    """The senses of every lemma that `written` can be a form of.

    The first lexicon's irregular forms serve the `others` too, and their own serve only them.
    Each lexicon gives the closest of the spellings that it has.
    """
    spellings, readings = _spellings(written), cache(partial(bases, lexicon))

    def in_one(one: Lexicon, forms: Iterable[str]) -> list[Sense]:
        for form in forms:
            own = {(base, pos) for _, pos, base in one.irregular_bases([form])}
            if senses := _fitting(one, form, readings(form) | own, own):
                return senses
        return []

    found = [in_one(one, spellings) for one in (lexicon, *others)]
    word = bare(spellings[0])
    # Without its punctuation, "we'll" would be "well", and "C++" would be "C".
    if not (word in FUNCTION_WORDS or _SYMBOL.search(word) or (any(found) and "'" in word)):
        for place, one in enumerate((lexicon, *others)):
            if not found[place]:
                variants = one.spelled_with(squeeze(word))
                found[place] = in_one(one, [v for v in variants if _is_variant(v, any(found))])
    return [sense for senses in found for sense in senses]


def bare(written: str) -> str:
    """A word without the punctuation that was pasted around it."""
    return found[0] if (found := _INSIDE_PUNCTUATION.search(written)) else ""


def trimmed(written: str) -> str:
    """The same, but with any sign that may be the word's own, as in ".NET" and "-ness"."""
    return written.lstrip("\"'“‘([").rstrip("\"'”’)],;:!?.")


def first_of_dashed(written: str) -> str:
    """Of words that a dash joins, as in "sand—a", the first that is not a function word."""
    parts = [part for part in _DASH.split(written) if bare(part)]
    if len(parts) < 2:
        return written
    return next((part for part in parts if bare(fold(part)) not in FUNCTION_WORDS), parts[0])


def bases(lexicon: Lexicon, form: str) -> set[tuple[str, Pos]]:
    """What a folded word or phrase could be an inflection of. Most are not real words."""
    words = form.split()
    irregular = lexicon.irregular_bases({form, *words})
    readings = {(base, pos) for listed, pos, base in irregular if listed == form}
    for place, word in enumerate(words):
        for pos in CONTENT_POS:
            # A listed form follows no rule: "bed" is listed so that it is not "be" + "d".
            listed = [base for f, p, base in irregular if (f, p) == (word, pos)]
            for base in listed or regular_bases(word, pos):
                readings.add((" ".join([*words[:place], base, *words[place + 1 :]]), pos))
    return readings


def inflections(lexicon: Lexicon, lemma: str, parts_of_speech: Collection[Pos]) -> set[str]:
    """A folded word or phrase and every form that it could take."""
    words = lemma.split()
    forms = {lemma, *lexicon.irregular_forms(lemma)}
    for place, word in enumerate(words):
        regular = (form for pos in parts_of_speech for form in regular_forms(word, pos))
        for form in (*regular, *lexicon.irregular_forms(word)):
            forms.add(" ".join([*words[:place], form, *words[place + 1 :]]))
    return forms


def all_forms(lexicon: Lexicon, written: str, senses: Sequence[Sense]) -> set[str]:
    """Every form of a word and of the lemmas in its `senses`, as plain words and spaces."""
    lemmas: dict[str, set[Pos]] = {}
    for sense in senses:
        lemmas.setdefault(fold(sense.lemma), set()).add(sense.synset.pos)
    forms = {written}
    for lemma, parts_of_speech in (
        lemmas or {" ".join(words_of(written)): set(CONTENT_POS)}
    ).items():
        forms |= inflections(lexicon, lemma, parts_of_speech)
    return {" ".join(words_of(form)) for form in forms} - {""}


def stems(lexicon: Lexicon, word: str) -> list[str]:
    """The known words that a longer word seems to be built from: "crown" in "decrown"."""
    spans: dict[str, range] = {}
    for start in range(len(word)):
        for end in range(start + _MIN_STEM, min(len(word), start + _MAX_STEM) + 1):
            piece = word[start:end]
            # A suffix may have taken the stem's last "e" or "y", or turned its "y" into "i".
            altered = [piece + "e", piece.removesuffix("i") + "y"] if end < len(word) else []
            for stem in [piece, *altered] if len(piece) > _MIN_STEM else [piece]:
                spans.setdefault(stem, range(start, end))
    known = lexicon.word_ids(spans.keys() - {word})
    longest = sorted(known, key=lambda stem: (-len(spans[stem]), known[stem]))
    head = [stem for stem in longest if spans[stem].start == 0][:1]
    tail = [stem for stem in longest if head and spans[stem].start >= spans[head[0]].stop][:1]
    return list(dict.fromkeys(longest[:1] + head + tail))


def _fitting(
    lexicon: Lexicon,
    form: str,
    readings: Collection[tuple[str, Pos]],
    irregular: Collection[tuple[str, Pos]],
) -> list[Sense]:
    def fits(sense: Sense) -> bool:
        lemma, pos = fold(sense.lemma), sense.synset.pos
        if lemma == form or not pos:
            return True
        # "roma" is no plural of ROM, and "was" is none of WA.
        if sense.lemma.isupper() and ((lemma, pos) in irregular or len(lemma) < 3):
            return form == f"{lemma}s" and not lexicon.irregular_bases([form])
        return not {(lemma, pos), (lemma, Pos.UNSTATED)}.isdisjoint(readings)

    return list(filter(fits, lexicon.senses({form} | {base for base, _ in readings})))


def _is_variant(spelling: str, is_known: bool) -> bool:
    """Spacing may always differ. Other signs may only if the word is otherwise unknown."""
    return not _SYMBOL.search(spelling) and (not is_known or spelling.replace(" ", "").isalnum())


def _spellings(written: str) -> list[str]:
    """Ever looser readings of what was typed or pasted."""
    folded = fold(written)
    word = bare(folded)
    if word in FUNCTION_WORDS:
        return [folded, word]
    # Abbreviations keep their last full stop, even when more punctuation follows.
    stopped = word + "." if f"{word}." in folded and "." in word else word
    plain = without_ligatures(word)
    shortened = plain[opening.end() :] if (opening := _OPTIONAL_OPENING.match(plain)) else plain
    closer = [folded, trimmed(folded), stopped, word, plain, plain.removesuffix("'s"), shortened]
    return list(dict.fromkeys([*closer, _ELISION.sub("", word)]))
