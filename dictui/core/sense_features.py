"""The evidence for each reading of a word in its sentence. The export fits the ranker on it."""

import math
import re
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dictui.core.readings import Reading
from dictui.core.sources import Sources
from dictui.lexicon.entries import CONTENT_POS, UNRATED, UNUSUAL, Pos
from dictui.lexicon.function_words import FUNCTION_WORDS
from dictui.lexicon.morphology import WORD, fold
from dictui.lexicon.occurrences import Marked, Occurrence
from dictui.model import passages
from dictui.model.graphs import Floats
from dictui.model.ranker import Features

_TITLE = re.compile(r"\b(?:Mrs?|Ms|Miss|Dr|Sir|Lord|Lady|Prof|St|Capt|Aunt|Uncle)\.? $")
_SENTENCE_START = re.compile(r"(?:^|[.!?:] |[\"“‘(] ?)$")
_DETERMINER = re.compile(r"\b(?:an?|the|my|your|his|its|our|their|no|every) $", re.IGNORECASE)
_BEFORE_VERB = re.compile(
    r"\b(?:to|i|we|they|he|she|will|would|can|could|should|must) $|n['’]t $", re.I
)
_LOOK_BACK = 12  # characters


def sense_features(
    sources: Sources, word: Occurrence, readings: Sequence[Reading], is_pos_given: bool
) -> Features:
    rows = [_of_reading(sources, word, reading) for reading in readings]
    facts = {name: np.array([row[name] for row in rows], dtype=np.float32) for name in rows[0]}
    is_own = facts["phrase"] == 0
    return {
        **facts,
        **_similarities(sources, word, readings, is_own, facts["added"] == 1),
        "lemma frequency lead": _lead(facts["lemma frequency"], is_own),
        "commonness lead": _lead(facts["commonness"], is_own),
        "readings": math.log(len(readings)),
        "has own senses": is_own.any(),
        "pos given": is_pos_given,
        "sentence length": math.log(min(len(word.text), 300)),
    }


def _similarities(
    sources: Sources,
    word: Occurrence,
    readings: Sequence[Reading],
    is_own: NDArray[np.bool_],
    is_added: NDArray[np.bool_],
) -> dict[str, Any]:
    """The model reads a word in its usual meaning, so its surroundings are also read without it."""
    encoder = sources.model.encoder
    meanings, uses = sources.vectors([reading.sense for reading in readings])
    spans = dict.fromkeys([word.spans, *(reading.spans for reading in readings)])
    embedded = {one: encoder.embed(Occurrence(word.text, one).parts) for one in spans}
    marked = np.array([embedded[reading.spans] for reading in readings])
    around = encoder.embed(passages.of_surroundings(_own_surroundings(word)))
    has_uses = uses.any(axis=1)
    cosine, subject = (marked * meanings).sum(axis=1), meanings @ around
    # A sense with no example is taken to be as like its uses as its meaning suggests.
    use = np.where(has_uses, (marked * uses).sum(axis=1), cosine)
    use_subject = np.where(has_uses, uses @ around, subject)
    pos = np.array([reading.sense.synset.pos.code for reading in readings])
    best_of_pos = np.where(pos[:, None] == pos, cosine, -1).max(axis=1)
    return {
        "cosine": cosine,
        "cosine lead": _lead(cosine, is_own),
        "cosine lead of pos": best_of_pos - cosine.max(),
        "word cosine": meanings @ embedded[word.spans],
        "surroundings": subject,
        "surroundings lead": _lead(subject, is_own),
        "surroundings lead if added": _lead(subject, ~is_added) * is_added,
        "has examples": has_uses,
        "example cosine": use,
        "example cosine lead": _lead(use, is_own),
        "example surroundings": use_subject,
        "example surroundings lead": _lead(use_subject, is_own),
        "word is like surroundings": embedded[word.spans] @ around,
    }


def _own_surroundings(word: Occurrence) -> Marked:
    """Where the word comes again nearby, the half of the text between is about that use."""
    before, *middle, after = word.parts
    again = re.compile(rf"(?<!\w){re.escape(word.written)}(?!\w)", re.IGNORECASE)
    if len(earlier := again.split(before)) > 1:
        before = earlier[-1][len(earlier[-1]) // 2 :].partition(" ")[2]
    if len(later := again.split(after)) > 1:
        after = later[0][: len(later[0]) // 2].rpartition(" ")[0]
    return (before, *middle, after)


def _lead(values: Floats, among: NDArray[np.bool_]) -> Floats:
    """How far each value is above the best of some, or of all if those are none."""
    leads: Floats = values - (values[among] if among.any() else values).max()
    return leads


def _of_reading(sources: Sources, word: Occurrence, reading: Reading) -> dict[str, float]:
    sense, match, written = reading.sense, reading.phrase, word.written
    source, pos, lemma = sources.of_sense(sense), sense.synset.pos, fold(sense.lemma)
    start = reading.spans[0][0]
    before = word.text[max(0, start - _LOOK_BACK) : start]
    has_title = written[:1].isupper() and bool(_TITLE.search(before))
    is_capitalised = has_title or (written[:1].isupper() and not _SENTENCE_START.search(before))
    own_words = WORD.findall(lemma)
    return {
        **source.traits,
        "commonness": math.log1p(sense.count + 1 / sense.number),
        "sense number": math.log(sense.number),
        "usual": 0.0 if sense.usual in (UNRATED, UNUSUAL) else 1 / sense.usual,
        "unusual": sense.usual == UNUSUAL,
        "unrated": sense.usual == UNRATED,
        "lemma frequency": sources.english.zipf(lemma),
        "place among synonyms": math.log1p(sense.synset.lemmas.index(sense.lemma)),
        "dated": sense.is_dated,
        "offensive": sense.is_offensive,
        "labelled": bool(sense.labels),
        "uninflected": not match.inflected if match else lemma == fold(written),
        "name in lower case": written.islower() and sense.is_name and not source.is_added,
        "name with capital": is_capitalised and sense.is_name,
        "word with capital": is_capitalised and not sense.is_name,
        "after title": has_title,
        "function word as content word": (
            not match and fold(written) in FUNCTION_WORDS and pos in CONTENT_POS[:3]
        ),
        "noun": pos is Pos.NOUN,
        "verb": pos is Pos.VERB,
        "adjective": pos is Pos.ADJECTIVE,
        "verb after determiner": pos is Pos.VERB and bool(_DETERMINER.search(before)),
        "not verb where one is due": pos is not Pos.VERB and bool(_BEFORE_VERB.search(before)),
        "phrase": bool(match),
        "phrase words": math.log(len(own_words)) if match else 0.0,
        "phrase content words": sum(w not in FUNCTION_WORDS for w in own_words) if match else 0.0,
        "phrase words inserted": math.log1p(match.inserted) if match else 0.0,
        "phrase altered": match.altered if match else 0.0,
    }
