"""Fit all that a manifest holds beside the network, on cases that no index or loss has seen."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from dictui.core.guessing import guess
from dictui.core.requests import Kind
from dictui.core.source import Source
from dictui.core.sources import Sources
from dictui.lexicon.store import BUILT_IN, Lexicon
from dictui.model.manifest import Manifest, RankerWeights
from dictui.model.parts import Model
from dictui.model.ranker import Ranker

from ..data import cases
from ..data.cases import Request
from ..data.entries import Defined, read_english
from ..data.examples import Corpus, Example
from ..data.files import DataFiles
from ..data.splits import Split
from ..training.job import Job
from .network import Choice, Group, fit_ranker
from .sense_choices import SenseChoices
from .word_choices import WordChoices

AnyExample = TypeVar("AnyExample", bound=Example)

_MAX_USES, _MAX_DESCRIPTIONS = 5000, 1500
_GLOSSARY_SIZES = (15, 15, 15, 15, 50, 50, 50, 200, 200, 800, 2500)
_GENERAL_SAMPLE = 8  # a simulated general dictionary has one word in this many
_OFFERED_SHARE = 0.45  # of unknown words; the decoder's score tells these from the rest
_LEAST_UNKNOWN_WORDS = 30
_UNFITTED_THRESHOLD = 0.5


def fit_rankers(model: Model, corpus: Corpus, files: DataFiles, every: int, job: Job) -> Manifest:
    """Take one case in `every`."""
    paths = (path for path in BUILT_IN.values() if path != model.lexicon.path)
    lexicons = [model.lexicon, *map(Lexicon, paths)]
    sources = Sources.of(model, [Source(one, model, model.folder.path) for one in lexicons])
    if not model.lexicon.is_built_in:
        sources = sources.only(model.lexicon.name)
    entries = [e for path in files.dictionaries for e in islice(read_english(path), 0, None, every)]
    with job.stage("Fitting the ranker of senses"):
        sense_ranker = fit_ranker(sense_groups(sources, corpus, files, entries, every), epochs=20)
    # A word to replace has its senses ranked first.
    model.sense_ranker = Ranker(sense_ranker, model.folder.damaged)
    with job.stage("Fitting the ranker of words"):
        word_ranker = fit_ranker(word_groups(sources, corpus, entries, every), epochs=8)
    with job.stage("Fitting the rankers of requests"):
        request_rankers = fit_request_rankers(sources, files, every)
    threshold = guess_threshold(sources, entries)
    return replace(
        model.manifest,
        sense_ranker=sense_ranker,
        word_ranker=word_ranker,
        request_rankers=request_rankers,
        guess_threshold=threshold,
    )


def sense_groups(
    sources: Sources, corpus: Corpus, files: DataFiles, entries: Sequence[Defined], every: int
) -> list[Group]:
    """The shares are those that we expect of real queries, not those of the data.

    A glossary's are lower: its simulated senses are easier than real ones, and a false win is worse
    than a miss. They were chosen on `benchmarks/glossaries.py`.
    """
    choices, is_english = SenseChoices(sources, entries), sources.model.lexicon.is_built_in
    lookups = cases.read_lookups(cases.FITTING_LOOKUPS)[::every] if is_english else []
    idioms = [use for path in files.idioms for use in cases.read_idioms(path, for_fitting=True)]
    surnames = [word for word in corpus.words[2000:30_000:7] if word[1].isalpha()]
    return _groups(
        (0.42, choices.of_lookups(lookups)),
        (0.02, choices.of_lookups(lookups, hidden=True)),
        (0.30, choices.of_running_text(_held_out(corpus.uses, "semcor", _MAX_USES))),
        (0.30, choices.of_running_text(_held_out(corpus.uses, "fragments", _MAX_USES))),
        (0.08, choices.of_idioms(idioms[::every])),
        (0.02, choices.of_names(lookups, [word for _, word, _ in surnames])),
        (0.06, choices.with_general_dictionary(lookups[::2], hidden=False)),
        (0.01, choices.with_general_dictionary(lookups[1::4], hidden=True)),
        (0.30, choices.with_glossary(lookups, fitting=False)),
        (0.005, choices.with_glossary(lookups, fitting=True)),
        (0.002, choices.of_glossary_examples(4000 // every)),
    )


def word_groups(
    sources: Sources, corpus: Corpus, entries: Sequence[Defined], every: int
) -> list[Group]:
    choices, is_english = WordChoices(sources), sources.model.lexicon.is_built_in
    every_kind = cases.read_requests(cases.FITTING_REQUESTS)[::every] if is_english else []
    requests = [one for one in every_kind if one.kind not in list(Kind)]

    def described(source: str) -> list[Request]:
        held_out = _held_out(corpus.descriptions, source, _MAX_DESCRIPTIONS)
        return [Request(source, one.passage[0], (corpus.words[one.word][1],)) for one in held_out]

    general = [one for one in entries if zlib.crc32(one.word.encode()) % _GENERAL_SAMPLE == 0]
    sizes = _GLOSSARY_SIZES[::every] if requests else ()
    glossaries = [choices.with_glossary(requests, size, 1 + 60 // every) for size in sizes]
    return _groups(
        (0.55, choices.of_requests(requests)),
        (0.20, choices.of_requests(described("wiktionary"))),
        (0.75, choices.of_requests(described("fragments"))),
        (0.03, choices.of_gibberish(1 + 200 // every)),
        (0.10, choices.with_general_dictionary(requests[::3], general)),
        (0.02, (choice for fitting, _ in glossaries for choice in fitting)),
        (0.10, (choice for _, others in glossaries for choice in others)),
    )


def fit_request_rankers(sources: Sources, files: DataFiles, every: int) -> dict[str, RankerWeights]:
    """A model of another language has none, and takes every query for a description."""
    if not sources.model.lexicon.is_built_in:
        return {}
    choices, own = WordChoices(sources), cases.read_requests(cases.FITTING_REQUESTS)[::every]
    peoples = [one for path in files.substitutes for one in cases.read_substitutes(path)]
    sample = peoples[:: every + len(peoples) // _MAX_DESCRIPTIONS]
    groups = {
        kind: _groups(*((1.0, choices.of_kind(one, kind)) for one in (own, sample)))
        for kind in Kind
    }
    return {kind.value: fit_ranker(some, epochs=16) for kind, some in groups.items() if some}


def guess_threshold(sources: Sources, entries: Sequence[Defined]) -> float:
    """The decoder's score that lets through its surest guesses at the development words."""
    words = list(cases.unknown_words(entries, Split.DEVELOPMENT, sources.look_up))
    guesses = (guess(sources, one.word, None, one.occurrence, None) for one in words)
    scores = sorted((one.score for one in guesses if one), reverse=True)
    if len(scores) < _LEAST_UNKNOWN_WORDS:
        return _UNFITTED_THRESHOLD
    return round(scores[: round(_OFFERED_SHARE * len(words))][-1], 4)


def _groups(*groups: tuple[float, Iterable[Choice]]) -> list[Group]:
    return [(share, choices) for share, group in groups if (choices := list(group))]


def _held_out(examples: Sequence[AnyExample], source: str, limit: int) -> list[AnyExample]:
    chosen = [example for example in examples if example.held_out and example.source == source]
    return chosen[:: 1 + len(chosen) // limit]
