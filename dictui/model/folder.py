"""Open a model folder, and check that its files are the ones that its manifest names."""

import json
import os
import zlib
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

from dictui.errors import DataError
from dictui.lexicon.store import Lexicon
from dictui.model.manifest import FORMAT, Manifest
from dictui.model.migrations import from_format_3

MANIFEST = "manifest.json"
TOKENIZER = "tokenizer.json"
ENCODER = "encoder.onnx"
DECODER = "decoder.onnx"
EMBEDDINGS = "embeddings.bin"  # int8 [width, vocabulary], then a float32 scale for each piece
WORD_INDEX = "words.faiss"  # row i is word i; only the commonest words have one
NETWORK_FILES = (TOKENIZER, ENCODER, DECODER, EMBEDDINGS)
OWN_LEXICON = "lexicon.sqlite"  # only if the model was trained on another than WordNet
# What follows the stem in the names of an index's files. Before format 4 there was only the last.
USES, ARRAYS, MEANINGS = INDEX_SUFFIXES = (".uses.faiss", ".npz", ".faiss")

_SAMPLES, _SAMPLE_SIZE = 64, 256
_REMEDY = "point --model at a folder that `dictui train` made, or reinstall dictui"


@dataclass(frozen=True)
class ModelFolder:
    path: Path
    manifest: Manifest

    @cached_property
    def lexicon(self) -> Lexicon:
        own = self.path / OWN_LEXICON
        return Lexicon(own, _REMEDY) if own.exists() else Lexicon()

    def damaged(self, cause: object) -> DataError:
        return _damaged(self.path, cause)


def open_folder(path: Path | None) -> ModelFolder:
    """Check a model folder: the one given, else DICTUI_MODEL's, else the shipped one."""
    path = path or Path(os.environ.get("DICTUI_MODEL") or shipped())
    try:
        fields = json.loads((path / MANIFEST).read_bytes())
        if fields["format"] > FORMAT:
            raise DataError(f"the model in {path} is from a newer dictui; upgrade dictui")
        manifest = Manifest.of(from_format_3(fields) if fields["format"] <= 3 else fields)
        for name in dict.fromkeys([*NETWORK_FILES, WORD_INDEX, *manifest.sizes]):
            if (path / name).stat().st_size != manifest.sizes[name]:
                raise _damaged(path, f"{name} has the wrong size")
        for name, expected in manifest.checksums.items():
            if checksum(path / name) != expected:
                raise _damaged(path, f"{name} is damaged, or from another model")
    except (OSError, ValueError, TypeError, KeyError, AttributeError) as error:
        raise _damaged(path, error) from error
    return ModelFolder(path, manifest)


def checksum(path: Path) -> int:
    """Of evenly spread samples. Reading all of a model would slow every command by a tenth."""
    size, crc = path.stat().st_size, 0
    with path.open("rb", buffering=0) as file:
        for sample in range(_SAMPLES):
            file.seek(size * sample // _SAMPLES)
            crc = zlib.crc32(file.read(_SAMPLE_SIZE), crc)
    return crc


def shipped() -> Path:
    # The package is elsewhere in an editable install, and importlib.resources is slow to import.
    spec = find_spec("dictui.assets")
    return Path(spec.origin).parent if spec and spec.origin else Path("assets")


def _damaged(path: Path, cause: object) -> DataError:
    reason = str(cause).partition("\n")[0]
    return DataError(f"cannot load the model in {path} ({reason}); {_REMEDY}")
