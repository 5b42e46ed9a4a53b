"""A FAISS index of points in the shared space."""

from collections.abc import Sequence
from typing import Any

import faiss
import numpy as np
from numpy.typing import NDArray

from dictui.model.folder import ModelFolder
from dictui.model.graphs import Floats


class Index:
    def __init__(self, folder: ModelFolder, name: str) -> None:
        try:
            self._index: Any = faiss.read_index(str(folder.path / name))
        except RuntimeError as error:
            raise folder.damaged(error) from error
        self.size: int = self._index.ntotal

    def nearest(self, point: Floats, count: int) -> tuple[NDArray[np.int64], Floats]:
        """The nearest rows and their cosines, nearest first."""
        faiss.omp_set_num_threads(1)  # the setting is each thread's own; one query cannot use more
        cosines, rows = self._index.search(point[None], min(count, self.size))
        return rows[0], cosines[0]

    def cosines(self, point: Floats, rows: Sequence[int]) -> Floats:
        vectors: Floats = self._index.reconstruct_batch(np.asarray(rows, dtype=np.int64))
        return vectors @ point
