"""A definition as lines. Here a guess is kept from passing as a fact."""

from collections.abc import Iterator

from dictui.core.dictionary import Dictionary
from dictui.core.results import Candidate, Definition, RankedSense
from dictui.lexicon.entries import DICTUI, WORDNET
from dictui.lexicon.lookup import bare
from dictui.lexicon.morphology import fold, squeeze
from dictui.lexicon.occurrences import Occurrence
from dictui.view.lines import Line, Role, Span, labels, link, links, score_bar

_MAX_EXAMPLES = 2
_MAX_RELATED = 6
_SIDE = 120  # characters of the sentence on each side of the word
_MODEL_WRITTEN = Span(f" ‹{DICTUI}, model-written›", Role.QUIET)


def correction(
    dictionary: Dictionary, definition: Definition, source: str | None
) -> RankedSense | None:
    """The first sense of the word that a plain typo was meant to be."""
    if not definition.is_typo:
        return None
    meant = dictionary.define(definition.suggestions[0], count=1, generate=False, source=source)
    return next(iter(meant.senses), None)


def definition_notices(definition: Definition) -> Iterator[str]:
    """What a person should know besides the answer."""
    word = f"“{definition.word}”"
    if definition.other_pos:
        yield f"{word} is in the dictionary, but only as {' and '.join(definition.other_pos)}"
    elif definition.other_sources:
        yield f"{word} is not in that dictionary; it is in {' and '.join(definition.other_sources)}"
    elif definition.is_unknown:
        yield f"{word} is not in the dictionary"
    if definition.context and not definition.spans:
        yield f"the sentence does not contain {word}, so it serves only as a hint"


def definition_lines(definition: Definition, meant: RankedSense | None) -> list[Line]:
    lines = list(heading_lines(definition, meant))
    for place in range(len(definition.senses)):
        lines += [Line(), *sense_lines(definition, place)]
    return lines


def heading_lines(definition: Definition, meant: RankedSense | None) -> Iterator[Line]:
    """All that comes before the senses. `meant` is the `correction`."""
    if meant:
        best, *others = definition.suggestions
        yield Line((Span("Did you mean "), link(best), Span("?")))
        yield Line(meaning(meant), (Span("    "),))
        if others:
            yield Line(links("Or", tuple(others)))
        return
    if definition.senses or definition.shown:
        yield Line(tuple(_headword(definition)))
        spans = definition.senses[0].spans if definition.senses else definition.spans
        if definition.context and spans:
            yield Line(tuple(_sentence(Occurrence(definition.context, spans))))
    if definition.is_unexplained:
        chance = f"{definition.none_score:.0%}"
        yield Line()
        yield Line((Span(f"Most likely none of these senses fits ({chance}).", Role.GUESS),))
    if shown := definition.shown:
        yield Line()
        if shown.verified:
            yield Line((Span(shown.text),), (Span("Generated  ", Role.GENERATED),))
        else:
            yield Line((Span(shown.text),), (Span("Generated guess  ", Role.GUESS),))
    for title, words in (("Spelled like", definition.suggestions), ("Near", definition.nearest)):
        if words:
            yield Line(links(title, words))


def sense_lines(definition: Definition, place: int) -> Iterator[Line]:
    sense = definition.senses[place]
    lead = score_bar(sense.score) if definition.context else (Span(f"{place + 1:2}. ", Role.QUIET),)
    is_headword = bare(sense.lemma) == bare(definition.word)
    lemma = () if is_headword else (Span(f"{sense.lemma} ", Role.HEADWORD),)
    leading = definition.senses[0]
    sounds_alike = sense.lemma != leading.lemma or sense.pronunciations == leading.pronunciations
    yield Line((*lemma, *(() if sounds_alike else _sounds(sense, "{} ")), *meaning(sense)), lead)

    indent = (Span(" " * sum(len(span.text) for span in lead)),)
    if sense.plain:
        yield Line((Span(sense.plain), _MODEL_WRITTEN), indent)
    for example in sense.examples[:_MAX_EXAMPLES]:
        credit = (_MODEL_WRITTEN,) if example in sense.model_written else ()
        yield Line((Span(f"“{example}”", Role.EXAMPLE), *credit), indent)
    for title, words in related_words(sense):
        if words:
            more = len(words) - _MAX_RELATED
            rest = (Span(f" and {more} more", Role.QUIET),) if more > 0 else ()
            yield Line((*links(title, words[:_MAX_RELATED]), *rest), indent)


def meaning(sense: RankedSense | Candidate, limit: int | None = None) -> tuple[Span, ...]:
    """A sense in one line, with its source unless that is WordNet."""
    gloss = sense.definition
    shown = gloss[:limit] + "…" * (gloss[:limit] != gloss)
    source = _MODEL_WRITTEN if sense.source == DICTUI else Span(f" ‹{sense.source}›", Role.QUIET)
    spans = (Span(sense.pos and f"{sense.pos} ", Role.POS), *labels(sense.labels), Span(shown))
    return spans if sense.source == WORDNET else (*spans, source)


def related_words(sense: RankedSense) -> list[tuple[str, tuple[str, ...]]]:
    return [
        ("synonyms", sense.synonyms),
        ("similar", sense.similar),
        ("antonyms", sense.antonyms),
        ("family", sense.family),
        ("broader", sense.broader),
        ("narrower", sense.narrower),
    ]


def _headword(definition: Definition) -> Iterator[Span]:
    own = [sense for sense in definition.senses if sense.spans in ((), definition.spans)]
    lemmas = dict.fromkeys(sense.lemma for sense in own)
    is_lemma = fold(definition.word) in map(fold, lemmas)  # as "etc." is
    word = definition.word if is_lemma else bare(definition.word)
    yield Span(word, Role.HEADWORD)
    if exact := next((sense for sense in own if squeeze(sense.lemma) == squeeze(word)), None):
        yield from _sounds(exact, "  {}")
        if exact.inflections:
            yield Span(f"  {', '.join(exact.inflections)}", Role.QUIET)
    if bases := [lemma for lemma in lemmas if squeeze(lemma) != squeeze(word)]:
        yield Span(f"  {'also ' if exact else ''}a form of {', '.join(bases)}", Role.QUIET)
        if not exact:
            yield from _sounds(own[0], " {}")


def _sounds(sense: RankedSense, layout: str) -> tuple[Span, ...]:
    sounds = ", ".join(f"/{ipa}/" for ipa in sense.pronunciations[:2])
    return (Span(layout.format(sounds), Role.QUIET),) if sounds else ()


def _sentence(occurrence: Occurrence) -> Iterator[Span]:
    before, *middle, after = occurrence.parts
    yield Span(before if len(before) <= _SIDE else "…" + before[-_SIDE:], Role.EXAMPLE)
    for place, part in enumerate(middle):
        yield Span(part, Role.EXAMPLE if place % 2 else Role.MARKED)
    yield Span(after if len(after) <= _SIDE else after[:_SIDE] + "…", Role.EXAMPLE)
