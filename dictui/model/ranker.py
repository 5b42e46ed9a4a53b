"""Turn each candidate's features into its probability."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dictui.errors import DataError
from dictui.model.graphs import Floats
from dictui.model.manifest import RankerWeights

Features = Mapping[str, Any]  # by name, a value for each candidate or one for all


class Ranker:
    """It reads the features that it was fitted on, by name, so a new one breaks no export."""

    def __init__(self, weights: RankerWeights, damaged: Callable[[object], DataError]) -> None:
        self._names, self._bias, self._damaged = weights.features, weights.bias, damaged
        arrays = (weights.hidden, weights.hidden_bias, weights.output, weights.direct)
        try:
            self._layers = [np.array(array, dtype=np.float32) for array in arrays]
            self._logits(np.zeros((1, len(self._names)), dtype=np.float32))
        except (ValueError, TypeError) as error:
            raise damaged("a ranker is malformed") from error

    def probabilities(self, features: Features, count: int) -> NDArray[np.float64]:
        """They sum to less than 1: the rest is the chance that no candidate is right."""
        try:
            table = feature_table(features, self._names, count)
        except KeyError as error:
            raise self._damaged(f"its ranker needs {error}, which a newer dictui has") from error
        logits = np.zeros(count + 1)
        logits[:-1] = self._logits(table)
        odds = np.exp(logits - logits.max())
        return np.asarray(odds[:-1] / odds.sum(), dtype=np.float64)

    def _logits(self, table: Floats) -> Floats:
        hidden, hidden_bias, output, direct = self._layers
        activations = np.maximum(table @ hidden + hidden_bias, 0)
        return np.asarray(activations @ output + table @ direct + self._bias, dtype=np.float32)


def feature_table(features: Features, names: Sequence[str], count: int) -> Floats:
    """[candidates, features]"""
    table = np.empty((len(names), count), dtype=np.float32)
    for row, name in enumerate(names):
        table[row] = features[name]
    return table.T
