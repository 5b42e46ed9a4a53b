"""Find a word in its sentence, in whatever form it has there."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate, pairwise

from dictui.lexicon.morphology import WORD, fold, words_of

Span = tuple[int, int]
Marked = tuple[str, ...]  # a text in parts; the second, fourth and so on are the word

_ASTERISKS = re.compile(r"\*{1,3}([^*\s](?:[^*]*[^*\s])?)\*{1,3}")
_COMPOUND = re.compile(rf"{WORD.pattern}(?:[-'’]{WORD.pattern})*")
_MAX_GAP = 4  # words between a verb and its particle, as in "gave the whole thing up"


def locate(written: str, forms: Collection[str], sentence: str) -> Marked | None:
    """Split a sentence around the word, or return None if none of its `forms` is there.

    Asterisks decide which occurrence is meant. Otherwise the word as `written` comes before its
    other forms, a whole phrase before a split one, and an earlier place before a later one.
    """
    sentence, starred = _take_asterisks(sentence)
    found = list(_occurrences(" ".join(words_of(written)), forms, sentence))
    if starred:
        found = [spans for spans in found if _overlap(spans, starred)] or [starred[:1]]
    if not found:
        return None
    cuts = [0, *(edge for span in found[0] for edge in span), len(sentence)]
    return tuple(sentence[start:end] for start, end in pairwise(cuts))


def word_spans(sentence: str) -> tuple[str, list[Span]]:
    """The sentence without its asterisks, and where each word is, hyphens and all."""
    plain, _ = _take_asterisks(sentence)
    return plain, [word.span() for word in _COMPOUND.finditer(plain)]


def mentions(forms: Collection[str], text: str) -> bool:
    """Whether any of these folded words or phrases stands in the text."""
    padded = f" {' '.join(words_of(text))} "
    return any(f" {form} " in padded for form in forms)


def _take_asterisks(sentence: str) -> tuple[str, list[Span]]:
    parts = _ASTERISKS.split(sentence)
    ends = list(accumulate(map(len, parts)))
    return "".join(parts), list(zip(ends[:-1:2], ends[1::2], strict=True))


def _occurrences(written: str, forms: Collection[str], sentence: str) -> Iterator[list[Span]]:
    tokens = list(WORD.finditer(sentence))
    words = [fold(token[0]) for token in tokens]
    longest = max((form.count(" ") for form in forms), default=0) + 2
    # Spaces are ignored, so that "icecream" and "ice cream" find each other.
    for wanted in ({written.replace(" ", "")}, {form.replace(" ", "") for form in forms}):
        for start in range(len(words)):
            for end in range(start + 1, min(start + longest, len(words)) + 1):
                if "".join(words[start:end]) in wanted and _is_whole(words[start:end], forms):
                    yield [(tokens[start].start(), tokens[end - 1].end())]
    phrases = sorted(form.split() for form in forms if " " in form)
    for gap in range(1, _MAX_GAP + 1):
        for start, word in enumerate(words):
            resume = start + 1 + gap
            for first, *rest in phrases:
                if word == first and words[resume : resume + len(rest)] == rest:
                    last = tokens[resume + len(rest) - 1]
                    yield [tokens[start].span(), (tokens[resume].start(), last.end())]


def _is_whole(words: Sequence[str], forms: Collection[str]) -> bool:
    """Short neighbours spell a word by chance: "a long" is not "along"."""
    return len(words) == 1 or " ".join(words) in forms or min(map(len, words)) > 2


def _overlap(spans: Sequence[Span], others: Sequence[Span]) -> bool:
    return any(start < stop and begin < end for start, end in spans for begin, stop in others)
