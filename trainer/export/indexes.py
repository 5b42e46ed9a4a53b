"""Place every synset and common word in the shared space, and write the FAISS indexes."""

from collections.abc import Callable
from pathlib import Path

import faiss
import torch

from ..data.tensors import Tensors
from ..model.unified import Unified
from ..training.batches import points_of

_TRAINING_POINTS = 4096  # each dimension has only 16 levels to learn
_CHUNK = 8192


def export_index(
    model: Unified, data: Tensors, passages: range, path: Path, advance: Callable[[int], None]
) -> None:
    """Four bits a dimension, in the layout that FAISS scans with SIMD."""
    chunks = []
    for rows in torch.arange(passages.start, passages.stop, device=data.device).split(_CHUNK):
        chunks.append(points_of(model, data, rows).cpu())
        advance(len(rows))
    points = torch.cat(chunks).numpy()
    width = points.shape[1]
    index = faiss.index_factory(width, f"PQ{width}x4fs", faiss.METRIC_INNER_PRODUCT)
    index.train(points[:: max(1, len(points) // _TRAINING_POINTS)])
    index.add(points)
    path.write_bytes(faiss.serialize_index(index).tobytes())
