"""Assemble a model folder, and put it in place only once it is whole.

After the graphs, every step runs the exported model, so it is fitted as it will be used.
"""

import hashlib
import json
import shutil
from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dictui.files import move_in
from dictui.lexicon.store import Lexicon
from dictui.model import folder as names
from dictui.model.folder import ModelFolder
from dictui.model.manifest import FORMAT, Manifest
from dictui.model.parts import Model

from ..data.examples import Corpus
from ..data.files import DataFiles
from ..fitting.rankers import fit_rankers
from ..recipes.settings import DictionaryRecipe
from ..training.job import Job
from .indexes import write_indexes
from .network import Network


def export_folder(
    network: Network,
    record: dict[str, Any],
    lexicon: Lexicon,
    corpus: Corpus,
    files: DataFiles,
    recipe: DictionaryRecipe,
    job: Job,
) -> None:
    with TemporaryDirectory(dir=job.out, prefix=".export-", ignore_cleanup_errors=True) as scratch:
        staging = Path(scratch)
        written = network.write(staging)
        if not lexicon.is_built_in:
            shutil.copyfile(lexicon.path, staging / names.OWN_LEXICON)
        manifest = Manifest(FORMAT, training=record, **asdict(written))
        model = Model(ModelFolder(staging, manifest))
        with closing(model.lexicon):  # Windows cannot move an open file
            indexes, codebook = write_indexes(model, corpus, recipe, job.progress)
        manifest = _sealed(replace(manifest, indexes=indexes), staging, codebook)
        model = Model(ModelFolder(staging, manifest))
        with closing(model.lexicon):
            manifest = fit_rankers(model, corpus, files, recipe.record_stride, job)
        (staging / names.MANIFEST).write_text(json.dumps(asdict(manifest)), encoding="utf-8")
        # Without its manifest a folder is refused, so half of two models is never loaded.
        (job.out / names.MANIFEST).unlink(missing_ok=True)
        for path in sorted(staging.iterdir(), key=lambda path: path.name == names.MANIFEST):
            move_in(path, job.out / path.name)


def _sealed(manifest: Manifest, folder: Path, codebook: bytes) -> Manifest:
    """With what identifies the folder's files."""
    digest = hashlib.sha256(codebook)
    for name in (names.TOKENIZER, names.EMBEDDINGS, names.ENCODER):
        digest.update((folder / name).read_bytes())
    paths = [path for path in sorted(folder.iterdir()) if path.name != names.OWN_LEXICON]
    return replace(
        manifest,
        identity=digest.hexdigest()[:8],
        sizes={path.name: path.stat().st_size for path in paths},
        checksums={path.name: names.checksum(path) for path in paths},
    )
