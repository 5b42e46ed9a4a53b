"""The two ways for a model folder to get its network: from a run, or from another folder."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from tokenizers import Tokenizer

from dictui.model.folder import NETWORK_FILES, TOKENIZER, open_folder

from ..model.unified import Unified
from .graphs import export_graphs


@dataclass(frozen=True)
class Written:
    width: int
    vocabulary: int
    encodes_batches: bool = True


@dataclass(frozen=True)
class NetworkExport:
    model: Unified
    tokenizer: Tokenizer

    def write(self, folder: Path) -> Written:
        export_graphs(self.model.cpu(), folder)
        (folder / TOKENIZER).write_text(self.tokenizer.to_str(), encoding="utf-8")
        return Written(self.model.shape.width, self.model.embeddings.num_embeddings)


@dataclass(frozen=True)
class NetworkCopy:
    source: Path

    def write(self, folder: Path) -> Written:
        manifest = open_folder(self.source).manifest
        for name in NETWORK_FILES:
            shutil.copyfile(self.source / name, folder / name)
        return Written(manifest.width, manifest.vocabulary, manifest.encodes_batches)


Network = NetworkExport | NetworkCopy
