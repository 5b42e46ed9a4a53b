"""Score `define` on what people look up: one word as it stands in a sentence."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from dictui.core.dictionary import Dictionary
from dictui.core.results import Definition
from dictui.lexicon.morphology import words_of
from dictui.lexicon.occurrences import Occurrence

from ..data.cases import IdiomUse, LookUp
from .calibration import calibration


def score_lookups(dictionary: Dictionary, cases: Iterable[LookUp]) -> dict[str, float]:
    by_kind, scored, covered, shown, repeated = defaultdict(list), [], [], [], []
    for case in cases:
        answer = _define(dictionary, case.occurrence, generate=True)
        is_right = any(sense.id in case.ids for sense in answer.senses[:1])
        by_kind[case.kind].append(is_right)
        scored.append((answer.senses[0].score if answer.senses else 0.0, is_right))
        covered.append(any(sense.id in case.ids for sense in answer.senses))
        if is_right:
            shown.append(bool(answer.shown))
            said = set(words_of(answer.shown.text)) if answer.shown else {""}
            repeated.append(said <= set(words_of(answer.senses[0].definition)))
    return {
        "cases": len(scored),
        "right sense is listed": fmean(covered),
        "first sense is right": fmean(is_right for _, is_right in scored),
        **{f"first sense is right, {kind}": fmean(rights) for kind, rights in by_kind.items()},
        **calibration(scored),
        "right, and a definition is shown": _share(shown),
        "right, and it has only the gloss's words": _share(repeated),
    }


def score_idioms(dictionary: Dictionary, uses: Iterable[IdiomUse]) -> dict[str, float]:
    leads: dict[bool, list[bool]] = {True: [], False: []}
    has_entry = {}
    for use in uses:
        ids = {sense.id for sense in dictionary.define(use.idiom, generate=False).senses}
        has_entry[use.idiom] = bool(ids)
        senses = _define(dictionary, use.occurrence, generate=False).senses
        leads[use.is_idiomatic].append(any(sense.id in ids for sense in senses[:1]))
    return {
        "cases": sum(map(len, leads.values())),
        "idioms that have an entry": fmean(has_entry.values()),
        "the idiom leads, idiomatic uses": _share(leads[True]),
        "the idiom leads, literal uses": _share(leads[False]),
    }


def _define(dictionary: Dictionary, word: Occurrence, generate: bool) -> Definition:
    return dictionary.define(word.written, word.text, spans=word.spans, generate=generate)


def _share(flags: Sequence[bool]) -> float:
    return fmean(flags or [False])
