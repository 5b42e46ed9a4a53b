"""Gather all that is shown about each ranked sense."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from dictui.core.offence import harmless_examples, is_avoided
from dictui.core.results import RankedSense, Words
from dictui.core.senses import Scored
from dictui.core.sources import Sources
from dictui.lexicon.entries import OFFENSIVE_LABELS, Pos, Pronunciation, Sense
from dictui.lexicon.morphology import fold, words_of
from dictui.lexicon.store import Lexicon

_BORROWED_SYNONYMS = 6
_STEM = 4  # letters by which an example is seen to hold its word


class Articles:
    """For one query's senses. It reads each lexicon's relations and labels once."""

    def __init__(self, sources: Sources, senses: Sequence[Sense], offensive: bool) -> None:
        self._sources, self._offensive = sources, offensive
        self._relations = defaultdict(list)
        self._is_offensive: dict[tuple[str, str], dict[int, bool]] = defaultdict(dict)
        for name in {sense.source for sense in senses}:
            lexicon, own = sources.by_name[name].lexicon, [s for s in senses if s.source == name]
            for synset, *relation in lexicon.relations({sense.synset.id for sense in own}):
                self._relations[name, synset].append(relation)
        synonyms = {fold(word) for sense in senses for word in sense.synonyms}
        for source in sources.by_name.values():
            for word, synset, labels in source.lexicon.labels_of(synonyms):
                self._is_offensive[source.name, word][synset] = bool(OFFENSIVE_LABELS & {*labels})

    def of(self, scored: Scored) -> RankedSense:
        sense, english = scored.reading.sense, self._sources.english
        synset, lemma = sense.synset, fold(sense.lemma)
        examples, forms = self._examples(sense), english.inflections(lemma, synset.pos)
        is_verb = synset.pos is Pos.VERB  # "put" is its own past; a mass noun has no plural
        written = [synset.plain, *(text for text in examples if text in sense.sentences)]
        synonyms = self._offered(w for w in sense.synonyms if self._is_fit_synonym(sense, w))
        similar = self._related(sense, "similar")
        if not synonyms:  # "happy" stands alone in its synset
            synonyms, similar = similar[:_BORROWED_SYNONYMS], similar[_BORROWED_SYNONYMS:]
        return RankedSense(
            id=sense.key,
            lemma=sense.lemma,
            pos=synset.pos.value,
            definition=synset.gloss,
            examples=examples,
            synonyms=synonyms,
            source=sense.source,
            score=scored.score,
            labels=sense.labels,
            antonyms=self._related(sense, "antonym"),
            broader=self._related(sense, "broader"),
            narrower=self._related(sense, "narrower"),
            similar=similar,
            family=self._related(sense, "family"),
            inflections=tuple(
                form for form in dict.fromkeys(forms) if form and (form != lemma or is_verb)
            ),
            pronunciations=_pronunciations(self._sources.of_sense(sense).lexicon, english, sense),
            plain=synset.plain,
            model_written=tuple(filter(None, written)),
            spans=scored.reading.spans,
        )

    def _examples(self, sense: Sense) -> Words:
        """Those that hold the word itself come first, and of those the source's own."""
        examples = [*sense.synset.examples, *sense.sentences]
        if not self._offensive:
            examples = harmless_examples(self._sources, sense, examples)
        stems = [word[: max(_STEM, len(word) - 2)] for word in words_of(sense.lemma)]

        def lacks_word(text: str) -> bool:
            padded = f" {fold(text)}"
            return text not in sense.sentences and not all(f" {stem}" in padded for stem in stems)

        return tuple(sorted(examples, key=lacks_word))

    def _related(self, sense: Sense, wanted: str) -> Words:
        rows = self._relations[sense.source, sense.synset.id]
        words = (
            word for kind, lemma, word in rows if kind == wanted and lemma in ("", sense.lemma)
        )
        return self._offered(word for word in words if word != sense.lemma)

    def _offered(self, words: Iterable[str]) -> Words:
        unique = dict.fromkeys(words)
        return tuple(w for w in unique if self._offensive or not is_avoided(self._sources, w))

    def _is_fit_synonym(self, sense: Sense, word: str) -> bool:
        """A synonym that has no sense in this synset could be meant in any of its senses."""
        if self._offensive:
            return True
        own = self._is_offensive[sense.source, fold(word)]
        if sense.synset.id in own:
            return not own[sense.synset.id]
        flags = [
            f
            for name in self._sources.by_name
            for f in self._is_offensive[name, fold(word)].values()
        ]
        return not sense.is_offensive and 3 * sum(flags) < max(len(flags), 1)


def _pronunciations(lexicon: Lexicon, english: Lexicon, sense: Sense) -> Words:
    """The sense's own if it has one, else those that its dictionary gives, else the American."""
    sounds = english.pronunciations(fold(sense.key)) or lexicon.pronunciations(fold(sense.lemma))
    given = [sound for sound in sounds if not sound.rhyme]
    return tuple(dict.fromkeys(sound.ipa for sound in given or _for_pos(sounds, sense)))


def _for_pos(sounds: Sequence[Pronunciation], sense: Sense) -> Sequence[Pronunciation]:
    """Where the stress can move, as in "record" and "estimate", a verb has it later."""
    if len(sounds) < 2 or len({sound.syllables for sound in sounds}) > 1:
        return sounds
    lengths = [len(sound.rhyme.split()) for sound in sounds]
    wanted = min(lengths) if sense.synset.pos is Pos.VERB else max(lengths)
    return [sound for sound, length in zip(sounds, lengths, strict=True) if length == wanted]
