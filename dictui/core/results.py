"""What `define` and `find` answer with. JSON has the same fields. Every score lies in 0..1."""

from dataclasses import dataclass

from dictui.lexicon.occurrences import Span

Words = tuple[str, ...]

_WEAK_SCORE = 0.04


@dataclass(frozen=True, slots=True)
class Generated:
    text: str
    score: float
    verified: bool


@dataclass(frozen=True, slots=True)
class RankedSense:
    id: str
    lemma: str
    pos: str
    definition: str
    examples: Words
    synonyms: Words
    source: str
    score: float
    labels: Words
    antonyms: Words
    broader: Words
    narrower: Words
    similar: Words
    family: Words
    inflections: Words
    pronunciations: Words  # in IPA
    plain: str  # the definition in easy words, if there is such a wording
    model_written: Words  # those of the texts above that a model wrote for another source's sense
    spans: tuple[Span, ...]  # the words of the context that this sense takes in


@dataclass(frozen=True, slots=True)
class Definition:
    word: str
    context: str | None
    generated: Generated | None
    senses: tuple[RankedSense, ...]
    suggestions: Words = ()  # other spellings, for an unknown word
    nearest: Words = ()  # known words of like meaning, for an unknown word
    spans: tuple[Span, ...] = ()  # where the word is in the context
    none_score: float = 0.0  # the chance that the context has a meaning that is not listed
    is_typo: bool = False  # plainly a slip for the first suggestion
    other_pos: Words = ()  # the parts of speech that it has, if not the one asked for
    other_sources: Words = ()  # the dictionaries that have it, if not the one asked for

    @property
    def is_unknown(self) -> bool:
        return not (self.senses or self.other_pos or self.other_sources)

    @property
    def is_unexplained(self) -> bool:
        """Whether the likeliest meaning is none of the senses."""
        return bool(self.senses) and self.none_score > max(sense.score for sense in self.senses)

    @property
    def shown(self) -> Generated | None:
        """The generated text if people should see it: verified, or a guess at an unknown word."""
        generated = self.generated
        is_fit = generated and generated.text and (generated.verified or self.is_unknown)
        return generated if is_fit else None


@dataclass(frozen=True, slots=True)
class Candidate:
    """A word, in the sense that fits best."""

    word: str
    pos: str
    definition: str
    score: float
    id: str
    source: str
    labels: Words

    @property
    def lemma(self) -> str:
        return self.word


@dataclass(frozen=True, slots=True)
class Findings:
    query: str
    candidates: tuple[Candidate, ...]
    understood: str = ""  # how a request was read, unless as a description

    @property
    def is_weak(self) -> bool:
        """Whether even the best candidate is unlikely to be the word described."""
        return bool(self.query and self.candidates) and self.candidates[0].score < _WEAK_SCORE
