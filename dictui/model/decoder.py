"""Write definitions from the shared space, by beam search with a key-value cache."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from dictui.lexicon.occurrences import mentions
from dictui.model.encoder import Encoder, Encoding
from dictui.model.folder import DECODER, ModelFolder
from dictui.model.graphs import Floats, open_graph
from dictui.model.passages import END, MAX_DEFINITION_PIECES, UNKNOWN, piece_id

_REPEAT = 3  # no run of this many pieces may come twice, if repeats are forbidden
_SPACE_AFTER = re.compile(r"(?<=[(\[/$-]) |(?<=\d[.,]) (?=\d)|(?<=\b[a-z]\.) (?=[a-z] ?\.)")
_SPACE_BEFORE = re.compile(r" (?=[)\]/%,.;:?!-])")
_APOSTROPHE = re.compile(r" ?' ?(?=(?:s|t|re|ve|ll|d|clock)\b)")
# In French and Italian: "l'eau", "qu'il", "dell'acqua".
_ELISION = re.compile(r"(?<!' )\b([cdjlmnst]|\w*qu|(?:da|de|ne|su)ll|un) ' (?=[aeiouyhœ])")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")
_QUOTED = re.compile(r"""(?<!\w)(['"]) ?(.+?) ?\1(?!\w)""")


@dataclass(frozen=True, slots=True)
class Search:
    beams: int
    allow_repeats: bool
    margin: float  # a beam this far behind the best, in log probability, is dropped
    by_mean: bool = False  # rank drafts by their mean piece, as the papers do, not by their sum


@dataclass(frozen=True, slots=True)
class Draft:
    text: str
    log_probabilities: tuple[float, ...]  # of each piece, and of the end
    is_ended: bool  # false if it was cut off at the length limit


@dataclass(frozen=True, slots=True)
class _Beam:
    score: float
    pieces: tuple[int, ...] = ()
    log_probabilities: tuple[float, ...] = ()
    parent: int = 0  # its row in the last step's cache


class BeamSearch:
    """The search itself. `step` is the decoder's graph, or in evaluation its torch original."""

    def __init__(
        self,
        step: Callable[..., Sequence[NDArray[Any]]],
        embeddings: Callable[[Sequence[int]], Floats],
        empty_caches: Sequence[Floats],
        tokenizer: Tokenizer,
        text: Callable[[list[int]], str],
    ) -> None:
        self._step, self._embeddings, self._empty_caches = step, embeddings, empty_caches
        self._tokenizer, self._text = tokenizer, text
        self._end, self._unknown = (piece_id(tokenizer, name) for name in (END, UNKNOWN))

    def search(self, prefix: Floats, banned: Collection[str], search: Search) -> list[Draft]:
        """Definitions that contain none of the `banned` folded words and phrases, best first."""
        endings = self._banned_endings(banned)
        beams = [_Beam(0.0)]
        finished: list[tuple[float, Draft]] = []
        embedded, caches = prefix[None], list(self._empty_caches)
        for length in range(1, MAX_DEFINITION_PIECES + 1):
            parents = np.array([beam.parent for beam in beams], dtype=np.int64)
            pieces, log_probabilities, *caches = self._step(embedded, parents, *caches)
            options = zip(beams, pieces.tolist(), log_probabilities.tolist(), strict=True)
            grown = [
                longer
                for row, (beam, ids, odds) in enumerate(options)
                for longer in self._grow(beam, row, zip(ids, odds, strict=True), endings, search)
            ]
            grown.sort(key=lambda beam: -beam.score)
            beams = []
            for beam in grown:
                is_behind = beams and beam.score < beams[0].score - search.margin
                if is_behind or len(beams) == search.beams:
                    break
                is_ended = beam.pieces[-1] == self._end
                if not is_ended and length < MAX_DEFINITION_PIECES:
                    beams.append(beam)
                # Pieces can spell a word in more ways than the one that was banned.
                elif (text := self._text(list(beam.pieces))) and not mentions(banned, text):
                    score = beam.score / length if search.by_mean else beam.score
                    finished.append((score, Draft(text, beam.log_probabilities, is_ended)))
            finished.sort(key=lambda scored: -scored[0])
            if not beams or _is_settled(finished, beams[0], search):
                break
            embedded = self._embeddings([beam.pieces[-1] for beam in beams])[:, None]
        return [draft for _, draft in finished[: search.beams]]

    def _grow(
        self,
        beam: _Beam,
        row: int,
        options: Iterator[tuple[int, float]],
        endings: dict[int, list[tuple[int, ...]]],
        search: Search,
    ) -> Iterator[_Beam]:
        said = beam.pieces
        runs = () if search.allow_repeats else set(_runs(said))
        for piece, log_probability in options:
            pieces = (*said, piece)
            is_banned = any(pieces[-len(ending) :] == ending for ending in endings.get(piece, ()))
            if not (is_banned or pieces[-_REPEAT:] in runs or pieces == (self._end,)):
                score = beam.score + log_probability
                yield _Beam(score, pieces, (*beam.log_probabilities, log_probability), row)

    def _banned_endings(self, banned: Collection[str]) -> dict[int, list[tuple[int, ...]]]:
        """Runs of pieces that may not be completed, by their last piece."""
        endings: dict[int, list[tuple[int, ...]]] = {self._unknown: [(self._unknown,)]}
        for spelling in {*banned, *(form.replace(" ", "-") for form in banned)}:
            if ids := tuple(self._tokenizer.encode(spelling, add_special_tokens=False).ids):
                endings.setdefault(ids[-1], []).append(ids)
        return endings


class Decoder(BeamSearch):
    def __init__(self, folder: ModelFolder, encoder: Encoder) -> None:
        graph, tokenizer = open_graph(folder, DECODER), encoder.tokenizer
        names = [given.name for given in graph.get_inputs()]
        _, _, *caches = graph.get_inputs()
        _, heads, _, head_width = caches[0].shape
        empty = np.zeros((1, heads, 0, head_width), dtype=np.float32)

        def step(*inputs: NDArray[Any]) -> Any:
            return graph.run(None, dict(zip(names, inputs, strict=True)))

        def text(pieces: list[int]) -> str:
            names = map(tokenizer.id_to_token, pieces)
            return join_pieces(" ".join(name for name in names if name and name != END))

        super().__init__(step, encoder.table, [empty] * len(caches), tokenizer, text)

    def write(self, encoding: Encoding, banned: Collection[str], search: Search) -> list[Draft]:
        return self.search(encoding.prefix, banned, search)


def join_pieces(spaced: str) -> str:
    """Undo the tokenizer's splitting of words and of the punctuation between them."""
    text = spaced.replace(" ##", "").removeprefix("##").translate(_STRAIGHT)
    text = _APOSTROPHE.sub("'", _ELISION.sub(r"\1'", text))
    text = _SPACE_AFTER.sub("", _SPACE_BEFORE.sub("", text))
    return _QUOTED.sub(r"\1\2\1", text).replace("s ' ", "s' ")


def _is_settled(finished: Sequence[tuple[float, Draft]], best: _Beam, search: Search) -> bool:
    """A sum only falls as a beam grows. A mean can rise, so that search takes a beam's worth."""
    if search.by_mean:
        return len(finished) >= search.beams and finished[0][0] > best.score / len(best.pieces)
    return bool(finished) and finished[0][0] > best.score


def _runs(pieces: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    return zip(*(pieces[start:] for start in range(_REPEAT)), strict=False)
