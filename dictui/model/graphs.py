"""Open a model's ONNX graphs and the embedding table that they share."""

from collections.abc import Sequence

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from dictui.model.folder import EMBEDDINGS, ModelFolder

Floats = NDArray[np.float32]


def open_graph(folder: ModelFolder, name: str) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()  # Windows ignores the variable that the package sets
    options = onnxruntime.SessionOptions()
    # The matrices are too small to share between threads, and the export has fused what it can.
    options.intra_op_num_threads = 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.enable_mem_pattern = False  # it would keep a plan for each input shape
    options.log_severity_level = 4
    try:
        return onnxruntime.InferenceSession(
            str(folder.path / name), options, providers=["CPUExecutionProvider"]
        )
    except Exception as error:  # ONNX Runtime's errors have no narrower base
        raise folder.damaged(error) from error


class EmbeddingTable:
    """The tied table, mapped from disk. The decoder's graph multiplies by the same bytes."""

    def __init__(self, folder: ModelFolder) -> None:
        width, vocabulary = folder.manifest.width, folder.manifest.vocabulary
        data = np.asarray(np.memmap(folder.path / EMBEDDINGS, dtype=np.int8, mode="r"))
        if len(data) != (width + 4) * vocabulary:
            raise folder.damaged(f"{EMBEDDINGS} has another shape")
        self._table = data[: width * vocabulary].reshape(width, vocabulary)
        self._scales = data[width * vocabulary :].view("<f4")

    def __call__(self, ids: Sequence[int]) -> Floats:
        """[pieces, width]"""
        vectors: Floats = self._table.take(ids, axis=1).T * self._scales.take(ids)[:, None]
        return vectors
