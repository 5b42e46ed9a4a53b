"""Score `find` as the reverse-dictionary papers do."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean, median, pstdev

from dictui.core.dictionary import Dictionary
from dictui.lexicon.morphology import fold
from dictui.lexicon.occurrences import read_asterisks

from ..data.cases import Request
from .calibration import calibration

_LISTED = 100
_LAST_RANK = 1000


def score_reverse(dictionary: Dictionary, cases: Iterable[tuple[str, str]]) -> dict[str, float]:
    ranked = [_rank(dictionary, description, [word]) for description, word in cases]
    scored = [(score, rank == 0) for rank, score in ranked]
    return {
        "cases": len(ranked),
        **rank_scores([rank for rank, _ in ranked]),
        **calibration(scored),
    }


def score_requests(dictionary: Dictionary, cases: Iterable[Request]) -> dict[str, float]:
    by_kind = defaultdict(list)
    for case in cases:
        by_kind[case.kind].append(_rank(dictionary, case.text, case.answers)[0])
    return {
        "cases": sum(map(len, by_kind.values())),
        **{
            f"accuracy at {k}, {kind}": fmean(rank < k for rank in ranks)
            for kind, ranks in by_kind.items()
            for k in (1, 10)
        },
    }


def score_substitutes(dictionary: Dictionary, cases: Iterable[Request]) -> dict[str, float]:
    """People gave lemmas, so any form of one is good."""
    good = []
    for case in cases:
        query = read_asterisks(case.text)
        found = dictionary.find(query.text, 1, spans=query.spans).candidates
        senses = (s for one in found for s in dictionary.define(one.word, generate=False).senses)
        good.append(not set(map(fold, case.answers)).isdisjoint(fold(s.lemma) for s in senses))
    return {"cases": len(good), "first substitute is good": fmean(good)}


def rank_scores(ranks: Sequence[int]) -> dict[str, float]:
    """Ranks start at 0."""
    return {
        **{f"accuracy at {k}": fmean(rank < k for rank in ranks) for k in (1, 10, _LISTED)},
        "median rank": float(median(ranks)),
        "rank deviation": pstdev(rank if rank <= _LISTED else _LAST_RANK for rank in ranks),
        "real rank deviation": pstdev(ranks),
    }


def _rank(dictionary: Dictionary, description: str, answers: Sequence[str]) -> tuple[int, float]:
    """That of the first right answer, from 0, and the score of the first word."""
    wanted, query = set(map(fold, answers)), read_asterisks(description)
    for count in (_LISTED, _LAST_RANK):
        found = dictionary.find(query.text, count, spans=query.spans).candidates
        for rank, candidate in enumerate(found):
            if fold(candidate.word) in wanted:
                return rank, found[0].score
    return _LAST_RANK, found[0].score if found else 0.0
