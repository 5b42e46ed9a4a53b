"""Define a word: rank its senses for the sentence, and generate a definition of that use."""

from dataclasses import replace
from typing import TYPE_CHECKING

from dictui.core.articles import Articles
from dictui.core.offence import may_offer, may_offer_word
from dictui.core.queries import DefineQuery
from dictui.core.readings import Reading, readings_of
from dictui.core.results import Definition, Generated
from dictui.core.senses import Scored, rank_alone, rank_in_context
from dictui.core.sources import Sources
from dictui.errors import InputError
from dictui.lexicon.entries import Sense
from dictui.lexicon.lookup import bare, first_of_dashed
from dictui.lexicon.morphology import fold
from dictui.lexicon.occurrences import Occurrence

if TYPE_CHECKING:
    from dictui.lexicon.spelling import Spellings

_NEAREST_COUNT = 5
_NOTHING_GENERATED = Generated("", 0.0, verified=False)


def define(sources: Sources, query: DefineQuery) -> Definition:
    word, senses = _look_up(sources, query.word)
    lemmas = [sense.lemma for sense in senses]
    found = query.context and sources.matcher.locate(word, lemmas, query.context, query.spans)
    occurrence = found or None
    ranked = _rank(
        sources, word, occurrence, readings_of(sources, senses, occurrence, query.pos), query
    )
    listed = ranked[: query.count]
    articles = Articles(sources, [scored.reading.sense for scored in listed], query.offensive)
    definition = Definition(
        query.word,
        query.context,
        _NOTHING_GENERATED if query.generate else None,
        tuple(map(articles.of, listed)),
        spans=occurrence.spans if occurrence else (),
        none_score=max(0.0, 1 - sum(scored.score for scored in ranked)) if query.context else 0.0,
    )
    if ranked:
        if not query.generate:
            return definition
        from dictui.core.generation import define_sense  # loads the model's libraries

        generated = define_sense(sources, word, [scored.reading.sense for scored in ranked])
        is_verified = generated.verified and (bool(query.sense) or not definition.is_unexplained)
        return replace(definition, generated=replace(generated, verified=is_verified))
    if senses:
        return replace(definition, other_pos=tuple({s.synset.pos.value: 0 for s in senses}))
    if elsewhere := sources.everywhere().look_up(word):
        return replace(definition, other_sources=tuple({s.source: 0 for s in elsewhere}))
    return _of_unknown(sources, word, occurrence, query, definition)


def _look_up(sources: Sources, written: str) -> tuple[str, list[Sense]]:
    """The word that is meant, and its senses."""
    if senses := sources.look_up(written):
        return written, senses
    if not bare(fold(written)):
        raise InputError("there is no word to define; give one with letters or digits")
    word = first_of_dashed(written)
    return word, sources.look_up(word) if word != written else []


def _rank(
    sources: Sources,
    word: str,
    occurrence: Occurrence | None,
    readings: list[Reading],
    query: DefineQuery,
) -> list[Scored]:
    if query.context and readings:
        use = occurrence or _with_hint(word, query.context)
        located = [replace(one, spans=one.spans or use.spans) for one in readings]
        ranked = rank_in_context(sources, use, located, is_pos_given=bool(query.pos))
        if not occurrence:
            ranked = [Scored(replace(one, spans=()), score) for one, score in ranked]
    else:
        ranked = rank_alone(sources, word, readings)
    if not query.sense or query.sense in (scored.reading.sense.key for scored in ranked):
        return sorted(ranked, key=lambda scored: scored.reading.sense.key != query.sense)
    # The sense may have been left out as another's duplicate.
    if chosen := [sense for sense in sources.look_up(word) if sense.key == query.sense]:
        return [Scored(Reading(chosen[0]), 0.0), *ranked]
    raise InputError(f"“{word}” has no sense {query.sense[:80]}; give an id from its senses")


def _with_hint(word: str, hint: str) -> Occurrence:
    return Occurrence(f"{word} : {hint}", ((0, len(word)),))


def _of_unknown(
    sources: Sources,
    word: str,
    occurrence: Occurrence | None,
    query: DefineQuery,
    definition: Definition,
) -> Definition:
    spellings = _suggest(sources, bare(fold(word)), query.offensive)
    definition = replace(definition, suggestions=spellings.suggestions, is_typo=spellings.is_typo)
    if not query.generate or spellings.is_typo:
        return definition
    from dictui.core.guessing import guess

    if not (generated := guess(sources, word, query.pos, occurrence, query.context)):
        return definition
    use = occurrence or _with_hint(word, query.context or "")
    return replace(definition, generated=generated, nearest=_nearest(sources, use, query.offensive))


def _suggest(sources: Sources, folded: str, offensive: bool) -> "Spellings":
    from dictui.lexicon.spelling import suggest  # a word that is found never needs it

    def is_offered(other: str) -> bool:
        return bool(sources.look_up(other)) if offensive else may_offer_word(sources, other)

    return suggest(folded, sources.model.lexicon, sources.lexicons, is_offered)


def _nearest(sources: Sources, use: Occurrence, offensive: bool) -> tuple[str, ...]:
    source = sources.in_use[0]
    if not source.index:
        return ()
    synsets, _ = source.index.meanings.nearest(
        sources.model.encoder.embed(use.parts), 4 * _NEAREST_COUNT
    )
    senses = source.lexicon.senses_at(source.columns.first_senses(synsets).tolist())
    words = (sense.lemma for sense in senses if offensive or may_offer(sources, sense))
    return tuple(dict.fromkeys(words))[:_NEAREST_COUNT]
