"""Keep a run's corpus in its folder, so that resuming does not read all the data again."""

import hashlib
import marshal
from collections.abc import Iterator, Sequence
from dataclasses import fields
from operator import attrgetter
from pathlib import Path
from typing import Any

from dictui.files import replacing
from dictui.lexicon.entries import Pos
from dictui.lexicon.store import Lexicon

from ..training.processes import rank
from .corpus import build_corpus, build_own_corpus
from .examples import Corpus, DecoderExample, Description, Use
from .files import DataFiles

CORPUS = "corpus.cache"
_POOLS = {
    "descriptions": Description,
    "uses": Use,
    "rewordings": DecoderExample,
    "guesses": DecoderExample,
}


def cached_corpus(
    lexicons: Sequence[Lexicon], files: DataFiles, every: int, folder: Path
) -> tuple[Corpus, str]:
    """The corpus, and a hash of all that it is made from."""
    digest = hashlib.sha256(f"{every} {marshal.version}".encode())
    for path in _inputs(lexicons, files):
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    origin, cache = digest.hexdigest(), folder / CORPUS
    try:
        saved_origin, plain = marshal.loads(cache.read_bytes())
        if saved_origin == origin:
            return _from_plain(plain), origin
    except (OSError, ValueError, EOFError, TypeError):
        pass  # it is made again
    if lexicons[0].is_built_in:
        corpus = build_corpus(lexicons, files, every)
    else:
        corpus = build_own_corpus(lexicons[0], every)
    if rank() == 0:
        with replacing(cache) as draft:
            draft.write_bytes(marshal.dumps((origin, _as_plain(corpus))))
    return corpus, origin


def _inputs(lexicons: Sequence[Lexicon], files: DataFiles) -> Iterator[Path]:
    yield Path(__file__).with_name("corpus.py")  # a new release may build another corpus
    yield from (lexicon.path for lexicon in lexicons)
    for path in (*files.semcor, *files.tagged, *files.dictionaries):
        yield from sorted(filter(Path.is_file, path.rglob("*"))) or [path]


def _as_plain(corpus: Corpus) -> dict[str, Any]:
    """Only lists, strings and numbers, so that loading it runs no code."""
    plain = vars(corpus) | {"synset_pos": [pos.value for pos in corpus.synset_pos]}
    for name, kind in _POOLS.items():
        values = attrgetter(*(f.name + ".value" * (f.type is Pos) for f in fields(kind)))
        plain[name] = list(map(values, plain[name]))
    return plain


def _from_plain(plain: dict[str, Any]) -> Corpus:
    plain["synset_pos"] = list(map(Pos, plain["synset_pos"]))
    plain["descriptions"] = [(*row, Pos(pos), id) for *row, pos, id in plain["descriptions"]]
    for name, kind in _POOLS.items():
        plain[name] = [kind(*row) for row in plain[name]]
    return Corpus(**plain)
