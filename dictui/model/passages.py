"""How senses, descriptions and uses of words are written for the encoder.

The trainer and the runtime both write through these functions, so a change here is a change of
the model format. A passage with a marked part stands for that word; any other, for a definition.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from dictui.errors import DataError
from dictui.lexicon.entries import Pos, Synset
from dictui.lexicon.occurrences import Marked

if TYPE_CHECKING:
    from tokenizers import Tokenizer

START, END, PAD, UNKNOWN = "[CLS]", "[SEP]", "[PAD]", "[UNK]"
MAX_PIECES = 128
MAX_DEFINITION_PIECES = 56
_WORD_PIECES = 14  # of each marked part
_SIDE_PIECES = 32  # of the context on each side of a marked part
_MAX_SYNONYMS = 5
_MAX_GLOSS = 505  # characters, as in WordNet's longest; more would crowd out the lemmas


@dataclass(frozen=True, slots=True)
class Pieces:
    ids: list[int]
    marks: list[int]  # 1 for the pieces of the word


def of_synset(synset: Synset) -> Marked:
    lemmas = ", ".join(synset.lemmas[:_MAX_SYNONYMS])
    return (f"{synset.gloss[:_MAX_GLOSS]} | {synset.pos} {lemmas} | {synset.genus}",)


def of_description(text: str) -> Marked:
    return (text,)


def of_word(word: str) -> Marked:
    return ("", word, "")


def of_hint(word: str, hint: str) -> Marked:
    """A word with a context that does not contain it."""
    return ("", word, f" : {hint}")


def of_surroundings(context: Marked) -> Marked:
    """A sentence without its marked word. It reads as a description of the subject at hand."""
    return tuple("" if place % 2 else part for place, part in enumerate(context))


def of_blank(context: Marked) -> Marked:
    """A sentence with a gap where its marked word was. It stands for the word that would fit."""
    return (context[0], "_", "".join(context[2::2]))


def of_unknown(word: str, stems: Sequence[str], pos: Pos | None, context: Marked) -> Marked:
    """A word to define from its spelling, the known words in it, and its context if any."""
    before, *rest = context or ("",)
    # The empty marked part keeps the stems apart from the context, which may be trimmed.
    return ("", word, f" | {', '.join(stems)} | {pos or ''} |", "", before, *rest)


def split_into_pieces(tokenizer: "Tokenizer", passages: Sequence[Marked]) -> list[Pieces]:
    """Tokenize, keeping a window around the marked word however long the context is."""
    texts = [part for passage in passages for part in passage]
    encodings = iter(tokenizer.encode_batch_fast(texts, add_special_tokens=False))
    start, end = piece_id(tokenizer, START), piece_id(tokenizer, END)
    results = []
    for passage in passages:
        ids, marks = [start], [0]
        for place in range(len(passage)):
            kept = _window(next(encodings).ids, place, len(passage))
            ids += kept
            marks += [place % 2] * len(kept)
        results.append(Pieces([*ids[: MAX_PIECES - 1], end], [*marks[: MAX_PIECES - 1], 0]))
    return results


def piece_id(tokenizer: "Tokenizer", piece: str) -> int:
    if (found := tokenizer.token_to_id(piece)) is None:
        raise DataError(f"the model's tokenizer has no {piece}; use one in BERT's style")
    return found


def _window(ids: list[int], place: int, parts: int) -> list[int]:
    if parts == 1:
        return ids
    if place % 2:
        return ids[:_WORD_PIECES]
    if place == 0:
        return ids[-_SIDE_PIECES:]
    if place == parts - 1 or len(ids) <= _SIDE_PIECES:
        return ids[:_SIDE_PIECES]
    return ids[: _SIDE_PIECES // 4] + ids[-_SIDE_PIECES * 3 // 4 :]
