"""Find all the dictionary's phrases in a sentence in one pass."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache

from dictui.core.sources import Sources
from dictui.lexicon.function_words import FUNCTION_WORDS
from dictui.lexicon.occurrences import Span
from dictui.lexicon.patterns import OPENINGS, pattern_of
from dictui.lexicon.tokens import tokens_of

# A phrase can match a sentence that has other words for these.
_VARIABLE = OPENINGS | FUNCTION_WORDS | {"is", "are", "am", "was", "were", "can", "one"}


class PhraseSearch:
    def __init__(self, sources: Sources) -> None:
        self._lexicons, self._lemmas = sources.lexicons, sources.matcher.lemmas
        self._starting = lru_cache(maxsize=50_000)(self._index)

    def phrases_in(
        self, sentence: str, is_wanted: Callable[[str], bool]
    ) -> Iterator[tuple[str, list[Span]]]:
        """Each use of a folded phrase, with the spans of the phrase's own words."""
        tokens = tokens_of(sentence)
        places = defaultdict(list)
        for place, token in enumerate(tokens):
            for lemma in self._lemmas(token.folded):
                places[lemma].append(place)
        present = {"", *places}
        for first in sorted(places.keys() | OPENINGS):
            index = self._starting(first)
            keys = sorted(index.keys() & present)
            for phrase in (phrase for key in keys for phrase in index[key]):
                pattern = pattern_of(phrase)
                if not (pattern.required <= present and is_wanted(phrase)):
                    continue
                starts = range(len(tokens)) if first in OPENINGS else places[first]
                found = (m for n in starts for m in pattern.matches(tokens, n, self._lemmas))
                for own in dict.fromkeys(match.places for match in found):
                    if len(own) > 1:
                        yield phrase, [(tokens[n].start, tokens[n].end) for n in own]

    def _index(self, first: str) -> dict[str, list[str]]:
        """The phrases that start so, under a further word that each needs, or else under ""."""
        index = defaultdict(list)
        starting = (phrase for one in self._lexicons for phrase in one.phrases_starting(first))
        for phrase in dict.fromkeys(starting):
            fixed = (word for word in phrase.split()[1:] if _is_fixed(word))
            index[max(fixed, key=len, default="")].append(phrase)
        return dict(index)


def _is_fixed(word: str) -> bool:
    return word.isascii() and word.isalpha() and word not in _VARIABLE
