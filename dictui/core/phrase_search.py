"""Find all the dictionary's phrases in a sentence in one pass."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache

from dictui.core.sources import Sources
from dictui.lexicon.occurrences import Span
from dictui.lexicon.patterns import OPENING_SLOTS, pattern_of
from dictui.lexicon.tokens import tokens_of

_SLOTS = OPENING_SLOTS | {"oneself", "yourself"}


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
        for first in sorted(places.keys() | OPENING_SLOTS):
            index = self._starting(first)
            keys = sorted(index.keys() & present)
            for phrase in (phrase for key in keys for phrase in index[key]):
                pattern = pattern_of(phrase)
                if not (pattern.required <= present and is_wanted(phrase)):
                    continue
                starts = range(len(tokens)) if first in OPENING_SLOTS else places[first]
                found = (m for n in starts for m in pattern.matches(tokens, n, self._lemmas))
                for own in dict.fromkeys(match.places for match in found):
                    if len(own) > 1:
                        yield phrase, [(tokens[n].start, tokens[n].end) for n in own]

    def _index(self, first: str) -> dict[str, list[str]]:
        """The phrases that start so, under a further word that each needs, or else under ""."""
        index = defaultdict(list)
        starting = (phrase for one in self._lexicons for phrase in one.phrases_starting(first))
        for phrase in dict.fromkeys(starting):
            fixed = (word for word in phrase.split()[1:] if word.isalpha() and word not in _SLOTS)
            index[max(fixed, key=len, default="")].append(phrase)
        return dict(index)
