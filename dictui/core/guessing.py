"""Guess at a word that has no entry, where there are grounds for a guess."""

import re

from dictui.core.generation import as_generated
from dictui.core.offence import is_avoided
from dictui.core.results import Generated
from dictui.core.sources import Sources
from dictui.lexicon.entries import Pos
from dictui.lexicon.function_words import FUNCTION_WORDS
from dictui.lexicon.lookup import all_forms, bare, stems
from dictui.lexicon.morphology import fold, words_of
from dictui.lexicon.occurrences import Marked, Occurrence
from dictui.model import passages
from dictui.model.decoder import Search
from dictui.model.parts import Model

_GUESSING = Search(beams=5, allow_repeats=False, margin=8.0)
_LETTERS = re.compile(r"[^\W\d_]{2,}(?:[- ][^\W\d_]+){0,2}")
_SENTENCE_START = re.compile(r"(?:^|[.!?:] |[\"“‘(])$")
# Our own entries cover the real words that are this common, so the rest are names and noise.
_NAME_ZIPF = 2.4
_MIN_STEM_SHARE = 0.5  # of the word's letters
_SENSITIVE = re.compile(
    r"\b(?:\w*sex\w*|vagin\w*|vulva|penis\w*|breasts?|genital\w*|testicl\w*|anus|anal|buttocks"
    r"|masturbat\w*|ejaculat\w*|semen|orgasm\w*|intercourse|prostitut\w*|promiscu\w*|porn\w*"
    r"|erotic\w*|rap(?:e|ist)|gay|lesbian\w*|effeminate|f(?:a?eces|ecal)|excrement|defecat\w*"
    r"|jew\w*|muslim\w*|blacks|black (?:person|people|man|woman)|racis\w*|stupid\w*|idiot\w*"
    r"|foolish|contemptible|despicable|ugly|unattractive|worthless|derogatory|offensive)\b"
)


def guess(
    sources: Sources, written: str, pos: Pos | None, occurrence: Occurrence | None, hint: str | None
) -> Generated | None:
    model, word = sources.model, bare(fold(written))
    parts = stems(model.lexicon, word)
    if _is_name(sources, written, occurrence) or not _has_grounds(word, parts):
        return None
    generated = draft_guess(model, word, pos, occurrence.parts if occurrence else (hint or "",))
    is_sure = generated.score >= model.manifest.guess_threshold
    is_real = model.lexicon.in_use(words := words_of(generated.text)).issuperset(words)
    if not (generated.text and is_sure and is_real) or is_avoided(sources, generated.text):
        return None
    # The word's parts must bear out a guess that could hurt, as those of "ecosexual" do.
    stated = " ".join([*parts, *(s.synset.gloss for p in parts for s in sources.look_up(p)[:1])])
    return generated if _SENSITIVE.search(stated) or not _SENSITIVE.search(generated.text) else None


def draft_guess(model: Model, word: str, pos: Pos | None, context: Marked) -> Generated:
    """The decoder's definition of a folded word, from its parts and its sentence."""
    passage = passages.of_unknown(word, stems(model.lexicon, word), pos, context)
    banned = all_forms(model.lexicon, word, ())
    drafts = model.decoder.write(model.encoder.read(passage), banned, _GUESSING)
    # The decoder can spell out words that do not exist; a draft without any is the better guess.
    real = model.lexicon.in_use(word for draft in drafts for word in words_of(draft.text))
    drafts.sort(key=lambda draft: not real.issuperset(words_of(draft.text)))
    return as_generated(drafts, "", verified=False)


def _is_name(sources: Sources, written: str, occurrence: Occurrence | None) -> bool:
    if sources.english.zipf(bare(fold(written))) >= _NAME_ZIPF:
        return True
    if not occurrence:
        return not bare(written).islower()
    opens_sentence = _SENTENCE_START.search(occurrence.parts[0][-3:])
    return not occurrence.written.islower() and not (opens_sentence and bare(written).islower())


def _has_grounds(word: str, parts: list[str]) -> bool:
    """Whether it is spelled as a word is, and is largely made of known ones."""
    words = word.split()
    is_fragment = len(words) > 1 and not FUNCTION_WORDS.isdisjoint([words[0], words[-1]])
    longest = max(map(len, parts), default=0)
    is_built = longest > 3 and sum(map(len, parts)) >= _MIN_STEM_SHARE * len(word)
    return bool(_LETTERS.fullmatch(word)) and is_built and not is_fragment
