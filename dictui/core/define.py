"""Define a word: rank its senses for the sentence, and generate a definition of that use."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from dictui.core.queries import MAX_SENTENCE, MAX_WORD, clean
from dictui.core.results import Definition
from dictui.core.senses import rank_alone, rank_in_context
from dictui.errors import InputError
from dictui.lexicon.entries import Pos
from dictui.lexicon.function_words import FUNCTION_WORDS
from dictui.lexicon.lookup import all_forms, bare, look_up
from dictui.lexicon.morphology import fold
from dictui.lexicon.occurrences import Marked, locate
from dictui.lexicon.store import Lexicon
from dictui.model import passages
from dictui.model.parts import Model

if TYPE_CHECKING:
    from dictui.lexicon.spelling import Speller

_NEAREST_COUNT = 5


class Definer:
    def __init__(self, lexicon: Lexicon, model: Model) -> None:
        self._lexicon, self._model = lexicon, model

    def define(
        self, word: str, context: str | None, pos: Pos | None, generate: bool, lead: str | None
    ) -> Definition:
        word = clean(word, "word", MAX_WORD)
        context = clean(context or "", "sentence", MAX_SENTENCE) or None
        folded = bare(fold(word))
        if not folded:
            raise InputError("there is no word to define; give one with letters or digits")

        entry = look_up(self._lexicon, word)
        senses = [sense for sense in entry if pos in (None, sense.synset.pos)]
        forms = all_forms(self._lexicon, word, entry) if context or generate else set()
        occurrence = locate(word, forms, context) if context else None
        use = occurrence or (passages.of_hint(word, context) if context else passages.of_word(word))
        if context and senses:
            ranked = rank_in_context(self._model, use, senses)
        else:
            ranked = rank_alone(word, senses)
        ranked = tuple(sorted(ranked, key=lambda scored: scored.sense.key != lead))

        generated = None
        if generate:
            from dictui.core import generation  # loads the model's libraries

            if ranked:
                in_order = [scored.sense for scored in ranked]
                generated = generation.define_sense(self._lexicon, self._model, in_order, forms)
            else:
                around = occurrence or ((context,) if context else ())
                generated = generation.guess(self._lexicon, self._model, folded, pos, around, forms)

        definition = Definition(
            word,
            context,
            occurrence,
            generated,
            ranked,
            is_function_word=folded in FUNCTION_WORDS and not (word.isupper() and senses),
            has_other_pos=bool(entry) and not senses,
        )
        if not definition.is_unknown:
            return definition
        spellings = self._speller.suggest(folded)
        return replace(
            definition,
            suggestions=spellings.suggestions,
            is_plain_typo=spellings.is_plain_typo,
            nearest=self._nearest(use) if generate else (),
        )

    @cached_property
    def _speller(self) -> "Speller":
        from dictui.lexicon.spelling import Speller  # a word that is found never needs it

        return Speller(self._lexicon)

    def _nearest(self, use: Marked) -> tuple[str, ...]:
        point = self._model.encoder.read(use).point
        rows, _ = self._model.senses.nearest(point, 4 * _NEAREST_COUNT)
        senses = self._lexicon.first_senses(rows.tolist())
        words = (sense.lemma for sense in senses if not sense.is_offensive)
        return tuple(dict.fromkeys(words))[:_NEAREST_COUNT]
