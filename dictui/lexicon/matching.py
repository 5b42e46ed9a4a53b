"""Find a word in its sentence, and the dictionary's phrases that it could be a part of."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from dictui.lexicon.entries import CONTENT_POS, Pos
from dictui.lexicon.function_words import FUNCTION_WORDS
from dictui.lexicon.morphology import regular_bases, without_ligatures
from dictui.lexicon.occurrences import Occurrence, Span
from dictui.lexicon.patterns import OPENINGS, Match, Pattern, pattern_of
from dictui.lexicon.store import Lexicon
from dictui.lexicon.tokens import Token, tokens_of

_REACH = 10  # tokens of a phrase on each side of the word
_REACH_CHARACTERS = 30 * _REACH
_MAX_JOINED = 3  # tokens that spell one word, as "ice cream" does "icecream"
_MIN_JOINED_LENGTH = 3  # short neighbours spell a word by chance: "a long" is not "along"


class PhraseMatch(NamedTuple):
    phrase: str  # folded
    occurrence: Occurrence
    match: Match


class Matcher:
    def __init__(self, english: Lexicon) -> None:
        """`english` has the irregular forms."""
        self._english = english
        self.lemmas = lru_cache(maxsize=10_000)(self._lemmas)
        self._starting = lru_cache(maxsize=2_000)(_phrases_starting)

    def locate(
        self, written: str, lemmas: Iterable[str], text: str, marks: Sequence[Span] = ()
    ) -> Occurrence | None:
        """Where a word stands, as it was `written` or in any form of its `lemmas`.

        An occurrence under one of the `marks` comes first. Then a whole token comes before
        tokens that spell it together, the word as written before its other forms, a whole phrase
        before a split one, and an earlier place before a later one. If the word is nowhere, the
        first mark stands for it.
        """
        tokens, wanted = tokens_of(text), list(dict.fromkeys([written, *lemmas]))
        found = [
            ((match.cost, order > 0, match.places), _occurrence(text, tokens, match))
            for order, phrase in enumerate(wanted)
            for match in self._anywhere(pattern_of(phrase), tokens)
        ]
        found.sort(key=lambda pair: pair[0])
        occurrences = [occurrence for _, occurrence in found]
        if not occurrences or (marks and not any(one.overlaps(marks) for one in occurrences)):
            occurrences += (_occurrence(text, tokens, m) for m in self._respelled(wanted, tokens))
        marked = [one for one in occurrences if one.overlaps(marks)]
        if best := marked or occurrences:
            return _without_clitic(best[0], written)
        return Occurrence(text, tuple(marks[:1])) if marks else None

    def phrases_around(self, word: Occurrence, lexicons: Iterable[Lexicon]) -> list[PhraseMatch]:
        """The closest match of each phrase that takes in the word and at least one more."""
        offset = max(0, word.spans[0][0] - _REACH_CHARACTERS)
        tokens = [
            token._replace(start=token.start + offset, end=token.end + offset)
            for token in tokens_of(word.text[offset : word.spans[-1][1] + _REACH_CHARACTERS])
        ]
        own = {n for n, token in enumerate(tokens) if word.overlaps([(token.start, token.end)])}
        if not own:
            return []
        starts = range(max(0, min(own) - _REACH), min(own) + 1)
        found = self._closest(tokens[: max(own) + _REACH + 1], starts, own, lexicons)
        return [
            PhraseMatch(phrase, _occurrence(word.text, tokens, match), match)
            for phrase, match in found.items()
            if len(match.places) > len(own)
        ]

    def phrases_spelled(self, written: str, lexicons: Iterable[Lexicon]) -> list[str]:
        """The phrases that all of a short text is a use of: "look up" for "looked it up"."""
        tokens = tokens_of(written)
        if not 1 < len(tokens) <= _REACH:
            return []
        found = self._closest(tokens, range(1), {len(tokens) - 1}, lexicons)
        # Only a verb and its particle can stand far apart; "red sports car" is no "red car".
        fits = {
            phrase: (match.inserted, match.altered)
            for phrase, match in found.items()
            if not match.inserted or self._is_verb_phrase(phrase, lexicons)
        }
        return [phrase for phrase, fit in fits.items() if fit == min(fits.values())]

    def _closest(
        self, tokens: Sequence[Token], starts: range, own: set[int], lexicons: Iterable[Lexicon]
    ) -> dict[str, Match]:
        """For each phrase, its cheapest match that has the `own` tokens among its words."""
        present = {lemma for token in tokens for lemma in self.lemmas(token.folded)}
        firsts = {lemma for start in starts for lemma in self.lemmas(tokens[start].folded)}
        held = self.lemmas(tokens[max(own)].folded)
        phrases = {
            phrase
            for lexicon in lexicons
            for first in firsts | OPENINGS
            for word in held
            for phrase in self._starting(lexicon, first).get(word, ())
        }
        found = {}
        for phrase in sorted(phrases):
            if (pattern := pattern_of(phrase)).required <= present:
                matches = (m for n in starts for m in pattern.matches(tokens, n, self.lemmas))
                if fitting := [match for match in matches if own.issubset(match.places)]:
                    found[phrase] = min(fitting, key=lambda match: match.cost)
        return found

    def _anywhere(self, pattern: Pattern, tokens: Sequence[Token]) -> Iterator[Match]:
        for start in range(len(tokens)):
            yield from filter(lambda m: m.places, pattern.matches(tokens, start, self.lemmas))

    def _respelled(self, wanted: Collection[str], tokens: Sequence[Token]) -> Iterator[Match]:
        """Matches with spaces added or lost, and parts of a token such as "l'eau"."""
        letters = {"".join(token.folded for token in tokens_of(phrase)) for phrase in wanted}
        is_abbreviation = any("." in phrase for phrase in wanted)
        for start, first in enumerate(tokens):
            if not letters.isdisjoint([*self.lemmas(first.folded), *first.folded.split("'")]):
                yield Match((start,))
            joined = first.folded
            for end in range(start + 1, min(start + _MAX_JOINED, len(tokens))):
                pair = tokens[end - 1 : end + 1]
                is_hyphenated = pair[1].start - pair[0].end == 1 and not pair[1].follows_break
                is_long = min(len(token.folded) for token in pair) >= _MIN_JOINED_LENGTH
                if not (is_abbreviation or (is_hyphenated and is_long)):
                    break
                joined += pair[1].folded
                if not letters.isdisjoint(self.lemmas(joined)):
                    yield Match(tuple(range(start, end + 1)))

    def _lemmas(self, token: str) -> frozenset[str]:
        plain = token.removesuffix("'s").removesuffix("'")
        listed = self._english.irregular_bases([plain])
        # A listed form follows no rule: "bed" is listed so that it is not "be" + "d".
        by_rule = (pos for pos in CONTENT_POS if all(pos is not p for _, p, _ in listed))
        regular = {
            base
            for pos in by_rule
            for base in regular_bases(plain, pos)
            # "corner" is not more corn, and "thing" is no form of "the".
            if pos is not Pos.ADJECTIVE or plain in self._english.inflections(base, pos)
        } - FUNCTION_WORDS
        return frozenset({token, plain, *regular, *(base for _, _, base in listed)})

    @staticmethod
    def _is_verb_phrase(phrase: str, lexicons: Iterable[Lexicon]) -> bool:
        return any(s.synset.pos is Pos.VERB for one in lexicons for s in one.senses([phrase]))


def _phrases_starting(lexicon: Lexicon, first: str) -> dict[str, list[str]]:
    """By each of their words."""
    phrases = defaultdict(list)
    for phrase in lexicon.phrases_starting(first):
        for word in without_ligatures(phrase).split():
            phrases[word.strip(",.;:!?")].append(phrase)
    return phrases


def _occurrence(text: str, tokens: Sequence[Token], match: Match) -> Occurrence:
    """Neighbouring words share a span."""
    spans: list[Span] = []
    for place in match.places:
        start = spans.pop()[0] if place - 1 in match.places else tokens[place].start
        spans.append((start, tokens[place].end))
    return Occurrence(text, tuple(spans))


def _without_clitic(found: Occurrence, written: str) -> Occurrence:
    """The word "bank" in "the bank's doors" ends before the apostrophe."""
    *before, (start, end) = found.spans
    last = found.text[start:end].replace("’", "'").lower()
    if "'" not in written.replace("’", "'"):
        end -= len(last) - len(last.removesuffix("'s").removesuffix("'"))
    return Occurrence(found.text, (*before, (start, end)))
