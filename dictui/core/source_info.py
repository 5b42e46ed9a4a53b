"""What there is to say of each dictionary, damaged or not."""

from dataclasses import dataclass
from pathlib import Path

from dictui.core.source import Source
from dictui.errors import DataError
from dictui.home import home
from dictui.lexicon.store import Lexicon
from dictui.library.paths import beside, index_files
from dictui.model.parts import Model


@dataclass(frozen=True, slots=True)
class SourceInfo:
    name: str
    words: int = 0
    senses: int = 0
    bytes: int = 0  # on disk, with this model's index
    language: str = ""  # of the definitions
    origin: str = ""
    readable: bool = False  # by this model
    indexed: bool = False
    fault: str | None = None


def source_infos(model: Model) -> list[SourceInfo]:
    return [_info(model.lexicon, model), *(_opened(path, model) for path in beside(model, home()))]


def _opened(path: Path, model: Model) -> SourceInfo:
    try:
        return _info(Lexicon(path), model)
    except DataError as error:
        return SourceInfo(path.stem, fault=str(error))


def _info(lexicon: Lexicon, model: Model) -> SourceInfo:
    source = Source(lexicon, model, home())
    files = [lexicon.path, *(index_files(source.index_stem) if source.index_stem else ())]
    return SourceInfo(
        source.name,
        lexicon.count("word"),
        lexicon.count("sense"),
        sum(file.stat().st_size for file in files if file.exists()),
        lexicon.about.language,
        lexicon.about.origin,
        source.is_readable,
        source.is_indexed,
    )
