"""Fit a ranker's weights to choices among candidates."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from dictui.model.manifest import RankerWeights
from dictui.model.ranker import Features, feature_table

_HIDDEN_WIDTH = 32
_BATCH = 64
_LEARNING_RATE = 1e-2
_WEIGHT_DECAY = 0.1  # of the hidden path, so that what few cases show stays near linear


@dataclass(frozen=True)
class Choice:
    """If no candidate is right, "none of these" is."""

    names: tuple[str, ...]
    table: Tensor  # [candidates, features]
    is_right: Tensor  # [candidates]

    @classmethod
    def of(cls, features: Features, is_right: Sequence[bool] | NDArray[np.bool_]) -> "Choice":
        table = feature_table(features, names := tuple(features), len(is_right))
        return cls(names, torch.from_numpy(table), torch.tensor(is_right, dtype=torch.bool))


Group = tuple[float, Sequence[Choice]]  # choices of one kind, and their share of real queries


def fit_ranker(groups: Sequence[Group], epochs: int) -> RankerWeights:
    choices = [choice for _, group in groups for choice in group]
    shares = torch.tensor([share / len(group) for share, group in groups for _ in group])
    shares /= shares.mean()
    sample = torch.cat([choice.table for choice in choices[:: 1 + len(choices) // 4000]])
    spread, mean = sample.std(dim=0).clamp(min=0.05), sample.mean(dim=0)

    torch.manual_seed(0)
    hidden = nn.Linear(len(mean), _HIDDEN_WIDTH)
    output, direct = nn.Linear(_HIDDEN_WIDTH, 1, bias=False), nn.Linear(len(mean), 1)
    nn.init.zeros_(direct.weight)
    decayed = {"params": [hidden.weight, output.weight], "weight_decay": _WEIGHT_DECAY}
    free = {"params": [hidden.bias, *direct.parameters()], "weight_decay": 0.0}
    optimizer = torch.optim.AdamW([decayed, free], lr=_LEARNING_RATE)
    batches = [rows for _ in range(epochs) for rows in torch.randperm(len(choices)).split(_BATCH)]
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, len(batches))
    for rows in batches:
        batch = [choices[row] for row in rows.tolist()]
        features = (torch.cat([choice.table for choice in batch]) - mean) / spread
        logits = (output(hidden(features).relu()) + direct(features))[:, 0]
        optimizer.zero_grad()
        torch.autograd.backward((_negative_log_likelihood(logits, batch) * shares[rows]).mean())
        optimizer.step()
        schedule.step()

    # The runtime gives raw features, so the scaling goes into the weights.
    into_hidden, into_direct = hidden.weight / spread, direct.weight[0] / spread
    arrays = (into_hidden.T, hidden.bias - into_hidden @ mean, output.weight[0], into_direct)
    matrix, hidden_bias, out, weights = (
        a.detach().double().round(decimals=5).tolist() for a in arrays
    )
    bias = (direct.bias - into_direct @ mean).item()
    return RankerWeights(list(choices[0].names), matrix, hidden_bias, out, weights, bias)


def _negative_log_likelihood(logits: Tensor, batch: Sequence[Choice]) -> Tensor:
    """Of all the right answers together, beside a logit of zero for "none of these"."""
    owners = torch.repeat_interleave(torch.tensor([len(choice.table) for choice in batch]))
    is_right = pad_sequence([choice.is_right for choice in batch], batch_first=True)
    is_present = torch.arange(is_right.shape[1]) < owners.bincount()[:, None]
    padded = torch.full(is_right.shape, -torch.inf).masked_scatter(is_present, logits)
    padded = nn.functional.pad(padded, (0, 1))
    is_answer = torch.cat([is_right, ~is_right.any(dim=1, keepdim=True)], dim=1)
    return padded.logsumexp(dim=1) - padded.masked_fill(~is_answer, -torch.inf).logsumexp(dim=1)
