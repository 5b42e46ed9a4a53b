"""A FAISS index of embeddings in the shared space."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import faiss
import numpy as np
from numpy.typing import NDArray

from dictui.errors import DataError
from dictui.model.graphs import Floats

# An index larger than this is split into cells, and a short search reads only the nearest.
_MAX_FLAT = 50_000
_CELLS, _CELLS_READ = 256, 32
_SHORT_SEARCH = 500  # rows


class Index:
    def __init__(self, index: Any) -> None:
        self._index, self._has_cells = index, hasattr(index, "nprobe")
        if self._has_cells:
            index.fine_quantizer = index.pq  # FAISS does not restore it, and would crash without it

    @classmethod
    def load(cls, path: Path, damaged: Callable[[object], DataError]) -> "Index":
        try:
            with path.open("rb") as file:  # FAISS cannot open every path that Python can
                return cls(faiss.read_index(faiss.PyCallbackIOReader(file.read)))
        except (OSError, RuntimeError, MemoryError) as error:
            raise damaged(error) from error

    @classmethod
    def fitted(cls, sample: Floats) -> "Index":
        """An empty one, with a codebook of four bits a dimension that suits the sample."""
        width = sample.shape[1]
        index = faiss.index_factory(width, f"PQ{width}x4fs", faiss.METRIC_INNER_PRODUCT)
        index.train(sample)
        return cls(index)

    @property
    def size(self) -> int:
        return int(self._index.ntotal)

    @property
    def codebook(self) -> bytes:
        return bytes(faiss.vector_to_array(self._index.pq.centroids).tobytes())

    def nearest(self, query: Floats, count: int) -> tuple[NDArray[np.int64], Floats]:
        """The nearest rows and their cosines, nearest first."""
        faiss.omp_set_num_threads(1)  # the setting is each thread's own; one query cannot use more
        cells = _CELLS_READ if count <= _SHORT_SEARCH else _CELLS
        options = faiss.SearchParametersIVF(nprobe=cells) if self._has_cells else None
        cosines, rows = self._index.search(query[None], min(count, self.size), params=options)
        return rows[rows >= 0], cosines[rows >= 0]

    def vectors(self, rows: Sequence[int] | NDArray[np.intp]) -> Floats:
        vectors: Floats = self._index.reconstruct_batch(np.asarray(rows, dtype=np.int64))
        return vectors

    def emptied(self, size: int = 0) -> "Index":
        """A new index with this one's codebook. `size` is how many rows a search will face."""
        width = self._index.d
        if size <= _MAX_FLAT:
            flat = faiss.IndexPQ(width, width, 4, faiss.METRIC_INNER_PRODUCT)
            flat.pq, flat.is_trained = self._index.pq, True
            return Index(faiss.IndexPQFastScan(flat))
        index = faiss.index_factory(width, f"IVF{_CELLS},PQ{width}x4fs", faiss.METRIC_INNER_PRODUCT)
        cells = faiss.Kmeans(width, _CELLS, niter=8, spherical=True, min_points_per_centroid=1)
        cells.train(self._index.reconstruct_batch(np.arange(0, self.size, 1 + self.size // 20_000)))
        index.quantizer.add(cells.centroids)
        index.pq, index.is_trained = self._index.pq, True
        index.make_direct_map()
        return Index(index)

    def add(self, embeddings: Floats) -> None:
        faiss.omp_set_num_threads(1)
        if len(embeddings):  # FAISS crashes on none
            self._index.add(embeddings)

    def save(self, path: Path) -> None:
        with path.open("wb") as file:  # through Python, so that a full disk is an OSError
            faiss.write_index(self._index, faiss.PyCallbackIOWriter(file.write))
