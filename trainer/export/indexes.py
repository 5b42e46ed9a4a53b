"""Place every synset and common word in the shared space, and write the FAISS indexes."""

from pathlib import Path

import faiss
import torch
from rich.progress import Progress
from torch import Tensor

from ..data.tensors import Tensors
from ..model.unified import Unified
from ..training.batches import points_of
from .nudging import nudge, sense_contests, use_contests, word_contests

_TRAINING_POINTS = 4096  # each dimension has only 16 levels to learn
_MAX_USES = 16  # of one synset
_CHUNK = 8192


def index_points(
    model: Unified, data: Tensors, word_count: int, progress: Progress
) -> tuple[Tensor, Tensor]:
    """Points for the synsets and for the commonest words, fitted to the training examples."""
    descriptions, uses = data.descriptions.trained(), _some_of_each_sense(data)
    passages = [
        torch.arange(data.synset_count, device=data.device),
        torch.arange(word_count, device=data.device) + data.synset_count,
        descriptions + data.descriptions.first_passage,
        uses + data.uses.first_passage,
    ]
    chunks = progress.track(torch.cat(passages).split(_CHUNK), description="Indexing")
    points = torch.cat([points_of(model, data, chunk) for chunk in chunks])
    senses, words, described, used = points.split(list(map(len, passages)))
    contests = sense_contests(data, senses, descriptions, described)
    contests += use_contests(data, uses, used)
    return nudge(senses, contests), nudge(words, word_contests(data, words, descriptions, described))


def write_index(points: Tensor, path: Path) -> None:
    """Four bits a dimension, in the layout that FAISS scans with SIMD."""
    vectors, width = points.cpu().numpy(), points.shape[1]
    index = faiss.index_factory(width, f"PQ{width}x4fs", faiss.METRIC_INNER_PRODUCT)
    index.train(vectors[:: max(1, len(vectors) // _TRAINING_POINTS)])
    index.add(vectors)
    path.write_bytes(faiss.serialize_index(index).tobytes())


def _some_of_each_sense(data: Tensors) -> Tensor:
    """Uses, thinned so that the commonest senses cost no more than others."""
    torch.manual_seed(0)
    uses = data.uses.trained()
    synsets = data.used_synset[uses]
    keys = torch.rand(len(uses), device=data.device) * synsets.bincount()[synsets]
    return uses[keys < _MAX_USES]
