"""Score sense choice, and the definitions generated for words in the dictionary."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from dictui.core.dictionary import Dictionary
from dictui.core.results import Definition, RankedSense
from dictui.lexicon.morphology import fold, squeeze
from dictui.lexicon.occurrences import mentions
from dictui.lexicon.store import Lexicon

from .datasets import SenseCase
from .text_metrics import meanings, scores_with_floor


def score_senses(dictionary: Dictionary, cases: Iterable[SenseCase]) -> dict[str, float]:
    first, given, written, answers = [], [], [], []
    lexicon = Lexicon()
    for case in cases:
        word = case.occurrence
        answer = dictionary.define(case.lemma, word.text, case.pos, spans=word.spans)
        unaided = dictionary.define(word.written, word.text, spans=word.spans, generate=False)
        own = lexicon.senses([fold(case.lemma)])
        first.append(any(sense.number == 1 and sense.key in case.keys for sense in own))
        given.append(_leads(answer, case))
        written.append(_leads(unaided, case))
        answers.append((answer, case))
    return {
        "cases": len(first),
        "first sense": fmean(first),
        "right sense, lemma and POS given": fmean(given),
        "right sense, word as written": fmean(written),
        **_score_definitions(answers),
    }


def _leads(answer: Definition, case: SenseCase) -> bool:
    return any(sense.id in case.keys for sense in answer.senses[:1])


def _headwords(case: SenseCase) -> set[str]:
    """The lemma and its form in the sentence, unless that is only a part of a split phrase."""
    lemma, written = fold(case.lemma), fold(case.occurrence.written)
    return {lemma, written} if lemma.count(" ") == written.count(" ") else {lemma}


def _score_definitions(answers: Sequence[tuple[Definition, SenseCase]]) -> dict[str, float]:
    texts, references, verified, circular, verbatim = [], [], [], [], []
    candidates: list[list[RankedSense]] = []
    keys = []
    for answer, case in answers:
        senses = list(answer.senses)
        right = [sense for sense in senses if sense.id in case.keys]
        verified.append(bool(answer.shown and answer.shown.verified))
        if answer.generated and right:
            text = answer.generated.text
            texts.append(text)
            references.append(right[0].definition)
            circular.append(mentions(_headwords(case), text))
            verbatim.append(squeeze(text) == squeeze(senses[0].definition))
            candidates.append(senses)
            keys.append(case.keys)
    glosses = meanings([sense.definition for senses in candidates for sense in senses])
    nearest_is_right = [
        senses[int((own @ vector).argmax())].id in right_keys
        for senses, right_keys, vector, own in zip(
            candidates,
            keys,
            meanings(texts),
            glosses.split(list(map(len, candidates))),
            strict=True,
        )
    ]
    return {
        "verified": fmean(verified),
        "nearest the right gloss": fmean(nearest_is_right),
        "circular": fmean(circular),
        "the whole gloss, word for word": fmean(verbatim),
        **scores_with_floor(texts, references),
    }
