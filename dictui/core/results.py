"""What `define` and `find` answer with. Every score lies in 0..1."""

from dataclasses import dataclass

from dictui.lexicon.entries import Sense
from dictui.lexicon.occurrences import Marked

_WEAK_SCORE = 0.04


@dataclass(frozen=True, slots=True)
class Generated:
    text: str
    score: float
    verified: bool


@dataclass(frozen=True, slots=True)
class Scored:
    sense: Sense
    score: float


@dataclass(frozen=True, slots=True)
class Related:
    antonyms: tuple[str, ...]
    broader: tuple[str, ...]
    narrower: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Definition:
    word: str
    context: str | None
    occurrence: Marked | None  # the context split around the word, if the word is in it
    generated: Generated | None
    senses: tuple[Scored, ...]
    suggestions: tuple[str, ...] = ()  # other spellings, for an unknown word
    is_plain_typo: bool = False
    nearest: tuple[str, ...] = ()  # known words of like meaning, for an unknown word
    is_function_word: bool = False
    has_other_pos: bool = False  # the word is known, but not as the part of speech asked for

    @property
    def is_unknown(self) -> bool:
        return not (self.senses or self.is_function_word or self.has_other_pos)

    @property
    def shown(self) -> Generated | None:
        """The generated text if people should see it: verified, or a guess at an unknown word."""
        if not (self.generated and self.generated.text):
            return None
        if self.is_unknown:
            # Without a sentence, a guess at a plain typo would rest on the slip alone.
            return None if self.is_plain_typo and not self.context else self.generated
        return self.generated if self.generated.verified and not self.is_function_word else None


@dataclass(frozen=True, slots=True)
class Findings:
    query: str
    candidates: tuple[Scored, ...]  # each word once, in the sense that fits best

    @property
    def is_weak(self) -> bool:
        """Whether even the best candidate is unlikely to be the word described."""
        return bool(self.query and self.candidates) and self.candidates[0].score < _WEAK_SCORE
