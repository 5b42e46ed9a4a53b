"""Match a dictionary's phrase to a sentence: inflected, with slots filled and words between."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from dictui.lexicon.tokens import Token, tokens_of

Lemmas = Callable[[str], Collection[str]]  # all that a token could be a form of, itself included

_OBJECT_SLOTS = frozenset({"someone", "somebody", "something", "somewhere"})
_OWNER_SLOTS = frozenset({"one's", "someone's", "somebody's", "something's", "your", "their"})
_SELF_SLOTS = frozenset({"oneself", "yourself"})
_POSSESSIVES = frozenset({"my", "your", "his", "her", "its", "our", "their", "whose", "thy"})
_ARTICLES = frozenset({"a", "an", "the"})
# A phrase's word may be any other of its group.
_GROUPS = (
    frozenset({"a", "an"}),
    frozenset({"is", "are", "am", "was", "were"}),
    frozenset({"can", "could"}),
)
_SUBJECTS = frozenset({"i", "you", "he", "she", "it", "we", "they"})
_PARTICLES = frozenset(
    """about across after ahead along apart around aside away back by down forth forward in into
    off on out over round through to together under up upon with for from of""".split()  # noqa: SIM905
)
_VARIABLE = _SELF_SLOTS.union(*_GROUPS, {"not", "one"})
_MAX_OBJECT = 5  # words in a slot, or between a verb and its particle
_MAX_OWNER = 3
_MAX_INSERTED = 2  # words anywhere else, as in "made up her *own* mind"
_SLOTS = _OBJECT_SLOTS | _OWNER_SLOTS | _ARTICLES
OPENINGS = _SLOTS | {"not"}  # a phrase that begins with one can match where that word is absent


class Match(NamedTuple):
    places: tuple[int, ...]  # of the tokens that are the phrase's own words
    inserted: int = 0  # words between them that fill no slot
    altered: int = 0  # articles and objects that are missing or replaced
    inflected: int = 0

    @property
    def cost(self) -> tuple[int, int]:
        return self.inserted + self.altered, self.inflected


@dataclass(frozen=True, slots=True)
class Pattern:
    tokens: tuple[Token, ...]
    required: frozenset[str]  # the words that every match has in some form
    has_slots: bool

    def matches(self, text: Sequence[Token], start: int, lemmas: Lemmas) -> Iterator[Match]:
        """Every way to match from the token at `start`."""
        return self._continue(0, text, start, lemmas, Match(()))

    def _continue(
        self, item: int, text: Sequence[Token], place: int, lemmas: Lemmas, match: Match
    ) -> Iterator[Match]:
        if item == len(self.tokens):
            yield match
            return
        word, may_cross = self.tokens[item].folded, item == 0 or self.tokens[item].follows_break
        # A passive has no object: "she was taken to task".
        if self.has_slots and (word in _ARTICLES or word in _OBJECT_SLOTS):
            without = match._replace(altered=match.altered + 1)
            yield from self._continue(item + 1, text, place, lemmas, without)
        for end in range(place, min(place + self._reach(item, match) + 1, len(text))):
            token = text[end]
            if token.follows_break and not (may_cross and end == place):
                return
            if taken := self._take(word, token.folded, end, end - place, lemmas, match):
                yield from self._continue(item + 1, text, end + 1, lemmas, taken)

    def _reach(self, item: int, match: Match) -> int:
        """How many tokens may come before the one that this item ends on."""
        word = self.tokens[item].folded
        if self.has_slots and word in _OBJECT_SLOTS:
            return _MAX_OBJECT - 1
        if self.has_slots and word in _OWNER_SLOTS:
            return _MAX_OWNER - 1
        if not match.places:
            return 0
        room = _MAX_OBJECT if item == 1 and word in _PARTICLES else _MAX_INSERTED
        return max(0, room - match.inserted)

    def _take(
        self, word: str, token: str, place: int, skipped: int, lemmas: Lemmas, match: Match
    ) -> Match | None:
        """The match with this token as the item's last, if it can be."""
        if self.has_slots and word in _OBJECT_SLOTS:
            return match
        if self.has_slots and word in _OWNER_SLOTS:
            return match if token in _POSSESSIVES or token.endswith(("'s", "s'")) else None
        is_same = (
            token == word
            or any(token in group and word in group for group in _GROUPS)
            or (word == "not" and token.endswith(("n't", "never")))
            or (word == "one" and len(self.tokens) > 3 and token in _SUBJECTS)
            or (word in _SELF_SLOTS and token.endswith(("self", "selves")))
        )
        if not (is_same or word in lemmas(token)):
            return None
        inflected = match.inflected + (not is_same)
        return Match((*match.places, place), match.inserted + skipped, match.altered, inflected)


@lru_cache(maxsize=4_000)
def pattern_of(phrase: str) -> Pattern:
    tokens = tokens_of(phrase)
    words = frozenset(token.folded for token in tokens)
    fixed = words - _SLOTS
    # "something else" and "the cloud" would match their one other word wherever it stood.
    has_owner = not words.isdisjoint(_OWNER_SLOTS)
    if len(fixed) + has_owner < 2:
        return Pattern(tuple(tokens), words - _VARIABLE, has_slots=False)
    while tokens[0].folded in _OBJECT_SLOTS:
        del tokens[0]
    while tokens[-1].folded in _OBJECT_SLOTS:
        del tokens[-1]
    return Pattern(tuple(tokens), fixed - _VARIABLE, has_slots=True)
